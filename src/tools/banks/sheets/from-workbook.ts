/** An XLSX file's sheets, with each cell as Excel shows it. */
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { ContentError, messageOf } from '../../../core/model/index.js';
import { MOST_ROWS, bankTooLarge, MAX_BANK_BYTES, tooManyQuestions } from '../entry.js';
import type { Remark } from '../../sheets/index.js';
import { scripted } from '../scripts.js';
import { placeOf, type Sheet } from '../../sheets/index.js';

/** A cell with something in it, past row 99,999 or column ZZ. The reader would fill in all up to it. */
const FAR_CELL = /<(?:\w+:)?c [^<>]*\br="([A-Z]{3}\d+|[A-Z]+\d{6,})"[^<>/]*>/;
const NUMBER_CELL =
  /(<c [^<>]*\bs="(\d+)"[^<>]*>(?:<f[^<>]*(?:\/>|>[^<>]*<\/f>))?<v>)([^<>]+)(?=<\/v>)/g;
const SCRIPT_RUN = /(<vertAlign val="(su[bp])\w+" ?\/>(?:<[^t][^<>]*>){0,20}<t[^<>]*>)([^<>&]*)/g;

/** Without the noise of binary fractions. */
const shown = (number: number): string => String(Number(number.toPrecision(15)));

/** The cell styles that show 0.25 as 25%. */
function percentStyles(styles: string): Set<number> {
  const own = Array.from(
    styles.matchAll(/<numFmt numFmtId="(\d+)" formatCode="[\d#.,]+ ?%"/g),
    ([, id]) => id,
  );
  const cellStyles = styles
    .slice(styles.indexOf('<cellXfs'), styles.indexOf('</cellXfs>'))
    .split('<xf ')
    .slice(1);
  const isPercent = (style: string): boolean =>
    ['9', '10', ...own].includes(/numFmtId="(\d+)"/.exec(style)?.[1] ?? '');
  return new Set(cellStyles.flatMap((style, at) => (isPercent(style) ? at : [])));
}

/** The reader gives bare values, in which 25% would be 0.25 and 10² would be 102. */
function asShown(xml: string, percents: ReadonlySet<number>): string {
  const [, far] = FAR_CELL.exec(xml) ?? [];
  if (far)
    throw new ContentError(
      `The workbook has something in cell ${far}, far past any question. Delete it.`,
    );
  return xml
    .replace(
      SCRIPT_RUN,
      (_, start: string, kind: 'sub' | 'sup', text: string) => start + scripted(kind, text),
    )
    .replace(NUMBER_CELL, (whole, start: string, style: string, value: string) =>
      percents.has(Number(style)) && !/ t="(?!n")/.test(start)
        ? `${start}${shown(Number(value) * 100)}%`
        : whole,
    );
}

/** The sizes are added up before anything is unpacked. */
function unpack(bytes: Uint8Array): { parts: Record<string, Uint8Array>; hasPictures: boolean } {
  const names: string[] = [];
  let size = 0;
  unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if ((size += originalSize) > MAX_BANK_BYTES) throw bankTooLarge('Unpacked, the file is');
      names.push(name);
      return false;
    },
  });
  if (!names.includes('xl/workbook.xml'))
    throw new ContentError(
      'This is not an Excel workbook. Save a sheet as XLSX or CSV, or copy the questions and paste them.',
    );
  const parts = unzipSync(bytes, { filter: ({ name }) => /\.(xml|rels)$/.test(name) });
  return { parts, hasPictures: names.some((name) => name.startsWith('xl/media/')) };
}

async function read(bytes: Uint8Array): Promise<{ sheets: Sheet[]; notes: Remark[] }> {
  const { parts, hasPictures } = unpack(bytes);
  const percents = percentStyles(strFromU8(parts['xl/styles.xml'] ?? new Uint8Array()));
  for (const [name, part] of Object.entries(parts))
    if (/worksheets|sharedStrings/.test(name))
      parts[name] = strToU8(asShown(strFromU8(part), percents));
  const parseNumber = (value: string): string =>
    value.endsWith('%') ? value : shown(Number(value));
  const tables = (await readWorkbook(zipSync(parts, { level: 0 }), { parseNumber })).filter(
    ({ data }) => data.length > 0,
  );

  const notes: Remark[] = hasPictures
    ? [
        {
          place: 'The workbook',
          reason: 'Its pictures are left out. Add them to the questions in the editor.',
        },
      ]
    : [];
  const sheets = tables.map(({ sheet, data }): Sheet => {
    const name = tables.length > 1 ? sheet : undefined;
    const rows = data.flatMap((values: readonly unknown[], at) => {
      const row = { number: at + 1, cells: values.map(textOf) };
      const date = values.find((value) => value instanceof Object);
      const reason = `A cell is a date, and came over as ${textOf(date)}. If 1/2 or the like was typed there, mend it.`;
      if (date) notes.push({ place: placeOf({ name, rows: [] }, row), reason });
      return row.cells.some(Boolean) ? row : [];
    });
    if (rows.length > MOST_ROWS) throw tooManyQuestions();
    return { name, rows };
  });
  return { sheets, notes };
}

function textOf(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'string')
    return value.replace(/\r\n?/g, '\n').replaceAll('\u00A0', ' ').trim();
  if (value === null || value === undefined) return '';
  const [day = '', time = ''] = JSON.stringify(value).slice(1, 17).split('T');
  // A time of day is stored as one on Excel's day 0.
  return day < '1900' ? time : time === '00:00' ? day : `${day} ${time}`;
}

export const isZip = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 0) < 9;

export async function sheetsOfWorkbook(bytes: Uint8Array): ReturnType<typeof read> {
  try {
    return await read(bytes);
  } catch (error) {
    if (error instanceof ContentError) throw error;
    throw new ContentError(
      `The workbook is damaged (${messageOf(error)}). Open it, and save it again as XLSX or CSV.`,
    );
  }
}
