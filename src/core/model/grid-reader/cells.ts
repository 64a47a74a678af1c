/** Splits one level's rows into cells, however they were typed or saved. */
import { ContentError, type Place } from '../content-error.js';
import { bestSeparator } from '../separator.js';
import { FLOOR, toTile, type GridFormat } from './format.js';

type Rows = string[][];

/** More characters than any row needs, in any way of writing it. */
export const LONGEST_ROW = 2000;
const MOST_CHARACTERS_A_TILE = 32;

/** Refuses what is far too large for a level, before the work of splitting it. */
export function checkBulk(
  rows: readonly ArrayLike<unknown>[],
  { maxSide }: GridFormat,
  place: Place,
): void {
  const limit = `and the limit is ${maxSide} × ${maxSide}.`;
  if (rows.length > 4 * maxSide)
    throw new ContentError(`it has ${rows.length} rows, ${limit}`, place);
  let spare = maxSide ** 2 * MOST_CHARACTERS_A_TILE;
  rows.forEach((row, y) => {
    const { length } = typeof row === 'string' ? row.trim() : row;
    if (length <= LONGEST_ROW && (spare -= length) >= 0) return;
    throw new ContentError(`it is ${length} long, ${limit}`, [...place, `row ${y + 1}`]);
  });
}

export function splitRows(lines: readonly string[], format: GridFormat, place: Place): Rows {
  checkBulk(lines, format, place);
  const separator = findSeparator(lines);
  const rows = lines.map((line) => splitRow(line, separator));
  const writesFloor = rows.flat().some((cell) => cell !== '' && toTile(cell, format) === FLOOR);
  if (separator === undefined) {
    lines.forEach((line, y) => {
      checkSpaces(line, writesFloor, [...place, `row ${y + 1}`]);
    });
    return rows;
  }
  // Only an author who writes floor as "." can have meant something else by an empty margin.
  if (!writesFloor) return rows;
  const trimmed = separator === '\t' ? withoutIndentation(rows) : rows;
  checkMargins(trimmed, place);
  return trimmed;
}

export function findSeparator(lines: readonly string[]): string | undefined {
  const isIn = (separator: string): boolean =>
    separator === '\t' ? isTabSeparated(lines) : lines.some((line) => line.includes(separator));
  return bestSeparator((separator) => Number(isIn(separator)), [',', ';', '\t']);
}

/** Tabs that only indent or trail a row separate nothing, unless each row holds a single tile. */
function isTabSeparated(lines: readonly string[]): boolean {
  const trimmed = lines.map((line) => line.trim());
  if (trimmed.some((line) => line.includes('\t'))) return true;
  return lines.some((line) => line.includes('\t')) && trimmed.every((line) => line.length <= 1);
}

export function splitRow(line: string, separator: string | undefined): string[] {
  if (separator === undefined)
    return Array.from(unquote(line).replaceAll('…', '...').replace(/\s/g, ''));
  return line.split(separator, LONGEST_ROW + 1).map(unquote);
}

export function unquote(cell: string): string {
  return cell.trim().replace(/^"(.*)"$/, (_, inner: string) => inner.replaceAll('""', '"').trim());
}

function checkSpaces(line: string, writesFloor: boolean, place: Place): void {
  const row = line.trim();
  if (!row.includes(' ')) return;
  const separatesEveryTile = row.split(/ +/).every((word) => word.length === 1);
  if (separatesEveryTile && (writesFloor || !row.includes('  '))) return;
  throw new ContentError(
    'this can be read two ways: a space could be floor, or a gap between tiles. Write "." for floor.',
    place,
  );
}

function withoutIndentation(rows: Rows): Rows {
  const trimmed = rows.map((cells) => cells.join('\t').trim().split('\t'));
  const width = trimmed[0]?.length;
  const isFull = trimmed.every((cells) => cells.length === width && !cells.includes(''));
  return isFull ? trimmed : rows;
}

function checkMargins(rows: Rows, place: Place): void {
  // In a level of one row, every empty cell at an end would be a whole column.
  if (rows.length < 2) return;
  const margins = {
    'first row': rows[0] ?? [],
    'last row': rows.at(-1) ?? [],
    'first column': rows.map((cells) => cells[0]),
    'last column': rows.map((cells) => cells.at(-1)),
  };
  for (const [margin, cells] of Object.entries(margins)) {
    if (cells.some((cell) => cell !== '')) continue;
    throw new ContentError(
      `this can be read two ways: its empty ${margin} could be floor, or a margin. Fill it with "." or remove it.`,
      place,
    );
  }
}
