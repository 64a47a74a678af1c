/** Reads content with the game's own reader, so that no package is made of what a pupil could not open. */
import { cleanText, finish, onlyCommonIn, type Reading } from '../src/core/model/index.js';
import { readWhole as readRoom } from '../src/elements/cozy-room/content/read-whole.js';
import { readContent as readPictures } from '../src/elements/memory-sketcher/content/read.js';

type Parse = (text: string, options: { warn(message: string): void }) => unknown;

const entries = import.meta.glob<{ parse?: Parse }>('../src/elements/*/authoring.ts', {
  eager: true,
});

/** Throws what the tag would show, and gives the faults that it would open in spite of. */
export async function faultsIn(
  tag: string,
  bytes: Uint8Array,
  fetchFile: (address: string) => Promise<Uint8Array>,
): Promise<string[]> {
  const faults: string[] = [];
  const warn = (message: string): void => void faults.push(message);
  const text = cleanText(bytes, { warn });
  if (onlyCommonIn(text)) return faults;
  const reading: Reading = {
    inSlices: (job) => Promise.resolve(finish(job)),
    fetchText: async (address) => cleanText(await fetchFile(address)),
  };
  if (tag === 'cozy-room') readRoom(text).warnings?.forEach(warn);
  else if (tag === 'memory-sketcher') (await readPictures(text, reading)).warnings?.forEach(warn);
  else entries[`../src/elements/${tag}/authoring.ts`]?.parse?.(text, { warn });
  return faults;
}
