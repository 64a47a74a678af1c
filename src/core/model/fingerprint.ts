/**
 * A 53-bit hash of a text, as a short word. Saves name levels by it, so its results must never
 * change.
 */
export function fingerprintOf(text: string): string {
  return (hash(text, 0x811c9dc5) * 2 ** 21 + (hash(text, 0x2f0b4c47) >>> 11)).toString(36);
}

export function hash(text: string, basis: number): number {
  return mix(absorb(basis, text) + text.length);
}

/** A hash's state after more text. */
export function absorb(before: number, text: string): number {
  let state = before;
  for (let index = 0; index < text.length; index++) state = mix(state ^ text.charCodeAt(index));
  return state;
}

export function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return (twice ^ (twice >>> 16)) >>> 0;
}
