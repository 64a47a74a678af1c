/** Levels as text: rows on lines or between `|`, levels between blank lines or `||`. */
import { ContentError, quote, type Place } from '../content-error.js';
import { levelPlace } from '../level-place.js';
import { findSeparator, LONGEST_ROW, splitRow, splitRows, unquote } from './cells.js';
import {
  checkLevelCount,
  commonWidth,
  toGrid,
  toTile,
  type GridFormat,
  type GridLevel,
} from './format.js';

/** More than the most levels of the largest size can take. */
const MOST_LINES = 30_000;

/** One level's lines, sorted into rows and `key: value` pairs. */
interface LevelBlock {
  rows: string[];
  properties: Record<string, string>;
}

/** Yields each level, and undefined wherever the reading may be interrupted. */
export function readTextLevels(text: string, format: GridFormat): GridLevel[] {
  const sorted = splitBlocks(text).flatMap((lines) => toBlocks(lines, format));
  const blocks = attachHeadings(sorted.map((block) => withUnmarkedName(block, format)));
  checkLevelCount(blocks.length, format);
  return blocks.map((block, index) => {
    const { name, ...properties } = block.properties;
    const place = levelPlace(index, name);
    const grid = toGrid(splitRows(block.rows, format, place), format, place);
    return { ...(name && { name }), grid, properties, place, isParted: blocks.length > 1 };
  });
}

/** The rows of a single level that has no name, such as a JSON `grid` given as one string. */
export function splitLines(text: string): string[] {
  return splitBlocks(text).flat();
}

function toLines(text: string): string[] {
  const plain = text.replace(/\n[ \n]+\n/g, '\n\n');
  const lines: string[] = [];
  for (const line of plain.split('\n', MOST_LINES + 1)) {
    const parts = line.split('|', 2 * MOST_LINES);
    // A bar at either end of a line adds nothing to the line break beside it.
    if (parts.length > 1 && parts.at(-1)?.trim() === '') parts.pop();
    if (parts.length > 1 && parts[0]?.trim() === '') parts.shift();
    for (const part of parts) lines.push(part);
    if (lines.length > MOST_LINES)
      throw new ContentError(`There are more lines than the limit of ${MOST_LINES}.`);
  }
  return lines;
}

function splitBlocks(text: string): string[][] {
  const lines = toLines(text);
  const sheetWidth = tabSheetWidth(lines);
  const blocks: string[][] = [[]];
  for (const line of lines) {
    const isRow =
      line.trim() !== '' || (sheetWidth !== undefined && cellsOf(line).length === sheetWidth);
    if (isRow) blocks.at(-1)?.push(line);
    else blocks.push([]);
  }
  return blocks.filter((block) => block.some((line) => line.trim() !== ''));
}

/** In a sheet saved with tabs, a line of nothing but tabs is a row of floor and not a blank line. */
function tabSheetWidth(lines: readonly string[]): number | undefined {
  const tabbed = lines.filter((line) => line.includes('\t') && line.trim() !== '');
  if (findSeparator(tabbed) !== '\t') return undefined;
  return commonWidth(tabbed.map(cellsOf));
}

function cellsOf(line: string): string[] {
  return line.split('\t', LONGEST_ROW + 1);
}

function toBlocks(lines: readonly string[], format: GridFormat): LevelBlock[] {
  const keys = ['name', 'date', ...(format.properties ?? [])];
  let block: LevelBlock = { rows: [], properties: {} };
  const blocks = [block];
  for (const line of lines) {
    const [, typedKey = '', value = ''] = /^([a-z]+) *:(.*)$/i.exec(asSentence(line)) ?? [];
    const key = typedKey.toLowerCase();
    if (!keys.includes(key)) {
      block.rows.push(line);
      continue;
    }
    if (key in block.properties || (key === 'name' && block.rows.length > 0)) {
      block = { rows: [], properties: {} };
      blocks.push(block);
    }
    block.properties[key] = unquote(value.replace(/^\s*[,;]/, ''));
  }
  return blocks;
}

/** A line of words without the empty cells and quotes that a spreadsheet puts round it. */
function asSentence(line: string): string {
  const end = line.search(/[^\s,;][\s,;]*$/) + 1;
  return unquote(line.slice(0, end).replace(/^[\s,;]+/, ''));
}

function withUnmarkedName(block: LevelBlock, format: GridFormat): LevelBlock {
  const [first, ...rows] = block.rows;
  if (first === undefined || 'name' in block.properties) return block;
  // As much as a level can be is enough to tell by.
  const [sample = '', ...others] = block.rows
    .slice(0, format.maxSide + 2)
    .map((line) => line.slice(0, LONGEST_ROW));
  if (!isName(sample, others, format)) return block;
  const name = asSentence(first);
  if (rows[0] !== undefined && asSentence(rows[0]) === '') {
    throw new ContentError(
      `this can be read two ways: the empty row under it could be floor, or a gap. Remove that row, or write "name: " before the name to keep it.`,
      [quote(name)],
    );
  }
  return { rows, properties: { ...block.properties, name } };
}

/** Whether a first line cannot be a row. A row with a slip in it is still a row, to be refused. */
function isName(line: string, rows: readonly string[], format: GridFormat): boolean {
  const separator = findSeparator(rows.length > 0 ? rows : [line]);
  const cells = splitRow(line, separator);
  const fits = cells.length === commonWidth(rows.map((row) => splitRow(row, separator)));
  const strangers = cells.filter((cell) => toTile(cell, format) === undefined);
  if (fits && strangers.length === 0) return false;

  // Words are made of letters, and rows mostly of the other tiles.
  const characters = splitRow(line.replace(/[,;"]/g, ''), undefined);
  const digitsAreTiles = rows.length === 0 || rows.some((row) => /\d/.test(row));
  const marks = characters.filter(
    (character) =>
      toTile(character, format) !== undefined &&
      !/[a-z]/i.test(character) &&
      (digitsAreTiles || !/\d/.test(character)),
  );
  if (marks.length * 2 >= characters.length) return false;
  if (rows.length === 0) return characters.filter((each) => !toTile(each, format)).length > 1;
  const hasOneSlip = fits && strangers.length === 1 && strangers[0]?.length === 1;
  return !(hasOneSlip && (marks.length > 0 || separator !== undefined));
}

/** A name or property that a blank line parts from its rows still belongs to them. */
function attachHeadings(blocks: readonly LevelBlock[]): LevelBlock[] {
  const levels: LevelBlock[] = [];
  let heading: LevelBlock['properties'] | undefined;
  for (const { rows, properties } of blocks) {
    // Two names in a row at the very top are the file's title and the first level's name.
    if (heading && 'name' in properties && levels.length > 0) throw noRows(heading, levels.length);
    heading = { ...heading, ...properties };
    if (rows.length === 0) continue;
    levels.push({ rows, properties: heading });
    heading = undefined;
  }
  if (heading) throw noRows(heading, levels.length);
  return levels;
}

function noRows(heading: LevelBlock['properties'], index: number): ContentError {
  const place: Place = levelPlace(index, undefined);
  const [line = ''] = Object.values(heading);
  return new ContentError(`${quote(line)} is not a row of tiles, and no rows follow it.`, place);
}
