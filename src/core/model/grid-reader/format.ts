import { ContentError, quote, type Place } from '../content-error.js';
import type { Cell, Grid } from '../grid.js';
import type { Json } from '../json.js';
import type { Text } from '../text.js';

export const FLOOR = '.';

/** What one game's levels may hold. */
export interface GridFormat {
  /** Every tile, in upper case. `.` is what an empty spreadsheet cell becomes. */
  tiles: string;
  /** Other characters that stand for tiles. */
  aliases?: Readonly<Record<string, string>>;
  /** What a level may have beside its name and date, as a `key: value` line or a JSON field. */
  properties?: readonly string[];
  maxSide: number;
  maxLevels: number;
}

/** A level whose shape and tiles are sound. Whether it can be played is for its game to check. */
export interface GridLevel {
  name?: Text;
  date?: string;
  grid: Grid;
  properties: Readonly<Partial<Record<string, Json>>>;
  /** For messages about this level. */
  place: Place;
  /** It is one of several in a text, so a stray blank line may have cut it short. */
  isParted?: boolean;
}

export function cellPlace(level: Place, cell: Cell): Place {
  return [...level, `row ${cell.y + 1}`, `column ${cell.x + 1}`];
}

export function checkLevelCount(count: number, format: GridFormat): void {
  if (count === 0) throw new ContentError('The content has no levels.');
  if (count > format.maxLevels) {
    throw new ContentError(`There are ${count} levels, and the limit is ${format.maxLevels}.`);
  }
}

/** The tile that an author's cell stands for, if any. */
export function toTile(cell: string, format: GridFormat): string | undefined {
  if (cell === '') return FLOOR;
  if (cell.length === 1 && format.tiles.includes(cell)) return cell;
  // Full-width characters, and whole numbers as data tools write them: 1.0, 1.00E+00.
  const plain = cell.normalize('NFKC').replace(/^(\d)(\.0+)?(e\+0+)?$/i, '$1');
  if (plain.length > 1) return undefined;
  const tile = format.aliases?.[plain] ?? plain.replace(/[a-z]/, (letter) => letter.toUpperCase());
  return format.tiles.includes(tile) ? tile : undefined;
}

export function toGrid(
  rows: readonly (readonly string[])[],
  format: GridFormat,
  place: Place,
): Grid {
  const { maxSide } = format;
  const width = commonWidth(rows);
  if (width === 0) throw new ContentError('it has no rows.', place);
  if (width > maxSide || rows.length > maxSide) {
    const problem = `it is ${width} × ${rows.length}, and the limit is ${maxSide} × ${maxSide}.`;
    throw new ContentError(problem, place);
  }
  return rows.map((cells, y) => {
    const tiles = cells.map((cell, x) => {
      const tile = toTile(cell, format);
      if (tile !== undefined) return tile;
      const problem = `unknown tile ${quote(cell)}. Use one of: ${Array.from(format.tiles).join(' ')}`;
      throw new ContentError(problem, cellPlace(place, { x, y }));
    });
    if (tiles.length === width) return tiles.join('');
    const model = rows.findIndex((row) => row.length === width) + 1;
    const problem = `ragged rows: this one has ${tiles.length} tiles, but row ${model} has ${width}.`;
    throw new ContentError(problem, [...place, `row ${y + 1}`]);
  });
}

/** The width that most rows have, so that the odd one out gets the blame. */
export function commonWidth(rows: readonly (readonly string[])[]): number {
  const votes = new Map<number, number>();
  for (const { length } of rows) votes.set(length, (votes.get(length) ?? 0) + 1);
  return [...votes].sort(([, first], [, second]) => second - first)[0]?.[0] ?? 0;
}
