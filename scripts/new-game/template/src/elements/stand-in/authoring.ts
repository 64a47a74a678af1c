/** `game-tags/stand-in/rules`: for level authors' scripts. It needs no DOM. */
import { parseWith, type ParseOptions } from '../../core/model/index.js';
import { readContent } from './content/read.js';
import type { TrackLevel } from './rules/index.js';

export { levels } from './content/levels.js';

/** Reads levels as the tag does, from text or a file's bytes. Throws what the tag would show. */
export function parse(
  text: string | Uint8Array,
  options?: ParseOptions,
): { levels: readonly TrackLevel[] } {
  return parseWith(readContent, text, options);
}
