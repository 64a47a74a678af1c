export const HIGH_BASIS = 0x811c9dc5;
export const LOW_BASIS = 0x2f0b4c47;

/**
 * A 53-bit hash of a text, as a short word. Saves name levels by it, so its results must never
 * change.
 */
export function fingerprintOf(text: string): string {
  return toWord(hash(text, HIGH_BASIS), hash(text, LOW_BASIS));
}

export function toWord(high: number, low: number): string {
  return (high * 2 ** 21 + (low >>> 11)).toString(36);
}

export function hash(text: string, basis: number): number {
  return mix(stir(basis, text) + text.length);
}

export function stir(state: number, text: string): number {
  for (let index = 0; index < text.length; index++) state = mix(state ^ text.charCodeAt(index));
  return state;
}

export function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return (twice ^ (twice >>> 16)) >>> 0;
}
