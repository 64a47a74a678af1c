import type { Job } from '../model/index.js';
import { SAMPLE_RATE, synthesise } from './synth.js';
import type { Track } from './track.js';

/** A synthesised track as Howler takes it. A `data:` URL needs no source in the page's CSP. */
export interface Recording {
  readonly url: string;
  /** The part to play, in milliseconds. */
  readonly sprite: [start: number, length: number, loop: boolean];
}

/** The browser's resampler smears a file's two ends, so a loop runs between copies of its edges. */
const LOOP_MARGIN = SAMPLE_RATE / 10;
const HEADER_BYTES = 44;
/** A multiple of three, so that the pieces' base64 can be joined. */
const BYTES_A_PIECE = 3 * 4096;

export function* record(track: Track): Job<Recording> {
  const samples = yield* synthesise(track);
  const isLoop = track.loopSeconds !== undefined;
  const margin = isLoop ? LOOP_MARGIN : 0;
  const bytes = yield* toWav(samples, margin);
  let url = 'data:audio/wav;base64,';
  for (let start = 0; start < bytes.length; start += BYTES_A_PIECE) {
    url += btoa(String.fromCharCode(...bytes.subarray(start, start + BYTES_A_PIECE)));
    yield;
  }
  const toMs = (count: number): number => (count / SAMPLE_RATE) * 1000;
  return { url, sprite: [toMs(margin), toMs(samples.length), isLoop] };
}

/** 16-bit mono PCM. */
function* toWav(samples: Float32Array, margin: number): Job<Uint8Array> {
  const count = samples.length + 2 * margin;
  const bytes = new Uint8Array(HEADER_BYTES + count * 2);
  const file = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode('RIFF    WAVEfmt '));
  bytes.set(new TextEncoder().encode('data'), 36);
  file.setUint32(4, bytes.length - 8, true);
  file.setUint32(16, 16, true); // The size of the format block
  file.setUint16(20, 1, true); // PCM
  file.setUint16(22, 1, true); // Channels
  file.setUint32(24, SAMPLE_RATE, true);
  file.setUint32(28, SAMPLE_RATE * 2, true); // Bytes a second
  file.setUint16(32, 2, true); // Bytes a sample
  file.setUint16(34, 16, true); // Bits a sample
  file.setUint32(40, count * 2, true);
  for (let index = 0; index < count; index++) {
    const sample = samples.at((index - margin) % samples.length) ?? 0;
    file.setInt16(HEADER_BYTES + index * 2, Math.round(sample * 0x7fff), true);
    if (index % 65_536 === 0) yield;
  }
  return bytes;
}
