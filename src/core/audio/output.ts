/** The only import of Howler. It is a chunk of its own, fetched after the first frame. */
import { Howl, Howler } from 'howler';
import type { InSlices } from '../model/index.js';
import { record, type Recording } from './recording.js';
import type { Track } from './track.js';

// Howler's own unlocking listens on the host's document.
Howler.autoUnlock = false;

export const SPRITE = 'sound';

const recordings = new WeakMap<() => Track, Promise<Recording>>();

/** Howler's own record of the context. Until that says `running`, it queues each play for later. */
const howler = Howler as typeof Howler & { state: string };

/** Creates or resumes the audio context. Browsers allow that during a gesture, or after one. */
export async function resumeAudio(): Promise<void> {
  Howler.volume();
  if (!Howler.usingWebAudio || isAudible()) return;
  // Howler would resume it only for a play, which it would queue.
  await Howler.ctx.resume();
  howler.state = 'running';
}

/** What is played into a suspended context would all sound at once when it resumes. */
export function isAudible(): boolean {
  return howler.state === 'running' && Howler.ctx.state === 'running';
}

export async function prepare(compose: () => Track, inSlices: InSlices): Promise<Howl> {
  const recording = recordings.get(compose) ?? inSlices(record(compose()));
  recordings.set(compose, recording);
  const { url, sprite } = await recording;
  return new Promise((resolve, reject) => {
    const howl = new Howl({ src: [url], format: ['wav'], sprite: { [SPRITE]: sprite } });
    // Another tag may have decoded the same sound already.
    if (howl.state() === 'loaded') resolve(howl);
    howl.once('load', () => resolve(howl));
    howl.once('loaderror', () => reject(new Error('A sound could not be decoded.')));
  });
}
