/** Levels as JSON: `{ "levels": [{ "name", "grid" }] }`, or any inner part of that alone. */
import { COMMON_FIELDS } from '../common-fields.js';
import type { Place } from '../content-error.js';
import type { Grid } from '../grid.js';
import { readFields, readList, readString, readText } from '../json-fields.js';
import { isList, isObject, type Json } from '../json.js';
import { levelPlace } from '../level-place.js';
import { checkBulk, splitRows } from './cells.js';
import { cellPlace, checkLevelCount, toGrid, type GridFormat, type GridLevel } from './format.js';
import { splitLines } from './from-text.js';

export function readJsonLevels(content: Json, format: GridFormat, warnings: string[]): GridLevel[] {
  const entries = findLevels(content, warnings);
  checkLevelCount(entries.length, format);
  return entries.map((entry, index) => {
    const names = [
      ...(entry === content ? COMMON_FIELDS : ['name']),
      'grid',
      'date',
      ...(format.properties ?? []),
    ];
    const unnamed = levelPlace(index, undefined);
    const fields = readFields(isObject(entry) ? entry : { grid: entry }, names, unnamed, warnings);
    const { name: typedName, grid, ...properties } = fields;
    const name = typedName === undefined ? undefined : readText(typedName, [...unnamed, 'name']);
    const place = levelPlace(index, name);
    return { ...(name && { name }), grid: readGrid(grid, format, place), properties, place };
  });
}

function findLevels(content: Json, warnings: string[]): readonly Json[] {
  if (isList(content))
    return content.some(isWholeLevel) || content.length === 0 ? content : [content];
  const { levels, grid } = readFields(content, ['levels', 'grid'], ['content']);
  if (levels === undefined && grid !== undefined) return [content];
  readFields(content, ['levels', ...COMMON_FIELDS], ['content'], warnings);
  return readList(levels, ['levels'], Infinity);
}

/** Tells a list of levels from one level's list of rows. */
function isWholeLevel(entry: Json): boolean {
  if (!isList(entry)) return isObject(entry);
  return (
    entry.length > 0 &&
    entry.every((row) => isList(row) || (typeof row === 'string' && row.trim().length > 1))
  );
}

/** A grid as one string, a list of rows, or a list of lists of tiles. */
export function readGrid(value: Json | undefined, format: GridFormat, place: Place): Grid {
  const rows =
    typeof value === 'string' ? splitLines(value) : readList(value, [...place, 'grid'], Infinity);
  if (rows.every((row) => typeof row === 'string')) {
    return toGrid(splitRows(rows, format, place), format, place);
  }
  checkBulk(
    rows.map((row) => (isList(row) || typeof row === 'string' ? row : [])),
    format,
    place,
  );
  const cells = rows.map((row, y) => {
    const rowPlace = [...place, `row ${y + 1}`];
    if (!isList(row)) return splitRows([readString(row, rowPlace)], format, place).flat();
    return row.map((cell, x) => readString(cell, cellPlace(place, { x, y })));
  });
  return toGrid(cells, format, place);
}
