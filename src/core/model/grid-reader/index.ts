import { ContentError } from '../content-error.js';
import { findTiles, type Cell } from '../grid.js';
import { looksLikeJson, readCommonFields } from '../json-fields.js';
import { parseJson } from '../json-syntax.js';
import type { Job } from '../job.js';
import { isObject } from '../json.js';
import type { Strings } from '../text.js';
import { cellPlace, type GridFormat, type GridLevel } from './format.js';
import { readJsonLevels } from './from-json.js';
import { readTextLevels } from './from-text.js';

export { cellPlace, type GridFormat, type GridLevel } from './format.js';
export { readGrid } from './from-json.js';

/** Reads a grid game's levels from text or JSON that `cleanText` has been over. */
export function* readGridLevels(
  text: string,
  format: GridFormat,
): Job<{ levels: GridLevel[]; strings: Strings }> {
  const content = looksLikeJson(text) ? parseJson(text) : undefined;
  const { strings } = readCommonFields(isObject(content) ? content : {});
  const levels: GridLevel[] = [];
  for (const level of content === undefined
    ? readTextLevels(text, format)
    : readJsonLevels(content, format)) {
    levels.push(level);
    yield;
  }
  return { levels, strings };
}

/** The cell of a tile that a level must have exactly once. `noun` is what messages call it. */
export function findOnly(
  level: Pick<GridLevel, 'grid' | 'place'>,
  tile: string,
  noun: string,
): Cell {
  const [first, second] = findTiles(level.grid, tile);
  if (!first) throw new ContentError(`it has no ${noun} (${tile}).`, level.place);
  if (!second) return first;
  const problem = `a second ${noun} (${tile}); a level has one. A blank line parts two levels.`;
  throw new ContentError(problem, cellPlace(level.place, second));
}
