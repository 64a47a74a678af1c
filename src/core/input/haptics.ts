/** A short buzz, where the device has one. */
export function vibrate(pattern: VibratePattern): void {
  const { userActivation } = navigator as Partial<Navigator>;
  // Before the first tap, browsers refuse with an error in the host's console.
  if ('vibrate' in navigator && userActivation?.hasBeenActive !== false) navigator.vibrate(pattern);
}
