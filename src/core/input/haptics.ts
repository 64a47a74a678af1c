/** A short buzz, where the device has one. */
export function vibrate(pattern: VibratePattern): void {
  const device = navigator as Partial<Navigator>;
  // Before the first tap, browsers refuse with an error in the host's console.
  if (device.userActivation?.hasBeenActive !== false) device.vibrate?.(pattern);
}
