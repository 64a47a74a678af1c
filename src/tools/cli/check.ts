/** Reads content with the game's own reader, so that nothing is handed out that a player could not open. */
import { cleanText, finish, onlyCommonIn, type ParseOptions } from '../../core/model/index.js';
import { readWhole } from '../../elements/cozy-room/content/read-whole.js';
import { readContent as readPictures } from '../../elements/memory-sketcher/content/read.js';
import { fetchFile } from './files.js';

const ENTRIES = import.meta.glob<{ parse?: (text: string, options: ParseOptions) => unknown }>(
  '../../elements/*/authoring.ts',
  { eager: true },
);

/** Throws what the tag would show, and gives the faults that it would open in spite of. */
export async function faultsIn(
  tag: string,
  bytes: Uint8Array,
  base: string,
): Promise<readonly string[]> {
  const text = cleanText(bytes);
  if (onlyCommonIn(text)) return [];
  if (tag === 'cozy-room') return readWhole(text, base).warnings ?? [];
  if (tag === 'memory-sketcher') {
    const { warnings = [] } = await readPictures(text, {
      inSlices: async (job) => Promise.resolve(finish(job)),
      fetchText: async (address) => cleanText(await fetchFile(address, base)),
    });
    return warnings;
  }
  const faults: string[] = [];
  ENTRIES[`../../elements/${tag}/authoring.ts`]?.parse?.(text, {
    warn: (fault) => faults.push(fault),
  });
  return faults;
}
