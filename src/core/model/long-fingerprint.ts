import { mix } from './fingerprint.js';
import type { Job } from './job.js';

/**
 * `fingerprintOf` the pieces joined, a piece at a time. It repeats that function's fixed numbers,
 * as the shell carries that file and has no bytes to spare for sharing them.
 */
export function* fingerprinting(pieces: Iterable<string>): Job<string> {
  let [high, low, length] = [0x811c9dc5, 0x2f0b4c47, 0];
  for (const piece of pieces) {
    for (let index = 0; index < piece.length; index++) {
      high = mix(high ^ piece.charCodeAt(index));
      low = mix(low ^ piece.charCodeAt(index));
    }
    length += piece.length;
    yield;
  }
  return (mix(high + length) * 2 ** 21 + (mix(low + length) >>> 11)).toString(36);
}
