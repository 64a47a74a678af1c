import { HIGH_BASIS, LOW_BASIS, mix, stir, toWord } from './fingerprint.js';
import type { Job } from './job.js';

/** `fingerprintOf` the pieces joined, a piece at a time. It is apart, so that the shell does not carry it. */
export function* fingerprinting(pieces: Iterable<string>): Job<string> {
  let [high, low, length] = [HIGH_BASIS, LOW_BASIS, 0];
  for (const piece of pieces) {
    high = stir(high, piece);
    low = stir(low, piece);
    length += piece.length;
    yield;
  }
  return toWord(mix(high + length), mix(low + length));
}
