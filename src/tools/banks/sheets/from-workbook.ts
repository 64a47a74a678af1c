/** An XLSX file's sheets, with each cell as Excel shows it, and their pictures. */
import { strToU8, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { ContentError, quote } from '../../../core/model/index.js';
import { placeOf, type Remark, type Row, type Sheet } from '../../sheets/index.js';
import { MOST_ROWS, tooManyQuestions } from '../entry.js';
import { bareText, childOf, descendants, tagsIn } from '../html-tree.js';
import type { Zip } from '../zip.js';
import { asShown, DATE, formatsIn, PART_DATE } from './shown.js';

export const WORKBOOK = 'xl/workbook.xml';
/** A cell with something in it, past row 99,999 or column ZZ. The reader would fill in all up to it. */
const FAR_CELL = /<(?:\w+:)?c [^<>]*\br="([A-Z]{3}\d+|[A-Z]+\d{6,})"[^<>/]*>/;

interface Placed {
  readonly row: number;
  readonly column: number;
  /** Undefined for a chart, a shape, or a kind that browsers do not show. */
  readonly image: string | undefined;
}

/** Each belongs to the cell that its top left corner is in. */
function picturesOver(zip: Zip, part: string): Placed[] {
  const drawings = [...zip.linksOf(part).values()].filter((name) =>
    /drawings\/[^/]*\.xml$/.test(name),
  );
  return drawings.flatMap((drawing) => {
    const links = zip.linksOf(drawing);
    return descendants(zip.xml(drawing), 'wsDr')
      .flatMap(tagsIn)
      .map((anchor) => {
        const [row = 0, column = 0] = ['row', 'col'].map((name) =>
          Number(bareText(childOf(childOf(anchor, 'from'), name) ?? '')),
        );
        const id = descendants(anchor, 'blip')[0]?.attributes['r:embed'] ?? '';
        return { row: row + 1, column, image: zip.picture(links.get(id)) };
      });
  });
}

/** Those that were placed in a cell. Each `vm` is a position among the values, which name a link. */
function picturesInCells(zip: Zip, part: string): Placed[] {
  const cells = [...zip.text(part).matchAll(/<c r="([A-Z])(\d+)"[^<>]* vm="(\d+)"/g)];
  if (cells.length === 0) return [];
  const list = 'xl/richData/richValueRel.xml';
  const [links, ids] = [zip.linksOf(list), descendants(zip.xml(list), 'rel')];
  const values = descendants(zip.xml('xl/richData/rdrichvalue.xml'), 'rv');
  const blocks = descendants(zip.xml('xl/metadata.xml'), 'rvb');
  return cells.map(([, column = 'A', row, position]) => {
    const value = values[Number(blocks[Number(position) - 1]?.attributes.i)];
    const id = ids[Number.parseInt(bareText(childOf(value, 'v') ?? ''))]?.attributes['r:id'] ?? '';
    return {
      row: Number(row),
      column: column.charCodeAt(0) - 65,
      image: zip.picture(links.get(id)),
    };
  });
}

function textOf(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (typeof value === 'string')
    return value.replace(/\r\n?/g, '\n').replaceAll('\u00A0', ' ').trim();
  if (value instanceof Date) return DATE + value.toISOString().slice(0, 10);
  return typeof value === 'number' ? String(value) : '';
}

function rowOf(number: number, written: readonly string[], placed: readonly Placed[]): Row {
  const cells = written.map((cell, at) =>
    cell.startsWith('#') && placed.some(({ column }) => column === at)
      ? ''
      : cell.replace(DATE, '').replace(PART_DATE, ''),
  );
  const date = cells.find((_, at) => written[at]?.startsWith(PART_DATE));
  const pictures = placed.flatMap(({ column, image }) => (image ? { column, image } : []));
  const doubt =
    pictures.length < placed.length
      ? 'Its chart, shape or picture is of a kind that cannot come over.'
      : date &&
        `Excel has the date ${quote(date)} in it, where 1/2 or the like may have been typed.`;
  return { number, cells, pictures, doubt };
}

export async function sheetsOfWorkbook(zip: Zip): Promise<{ sheets: Sheet[]; notes: Remark[] }> {
  const workbook = zip.xml(WORKBOOK);
  const formats = formatsIn(zip.xml('xl/styles.xml'));
  const isFrom1904 = /^(1|true)$/.test(
    descendants(workbook, 'workbookPr')[0]?.attributes.date1904 ?? '',
  );
  const parts = [...zip.files]
    .filter(([name]) => /\.(xml|rels)$/.test(name))
    .map(([name, bytes]): [string, Uint8Array] => {
      if (!/worksheets|sharedStrings/.test(name)) return [name, bytes];
      const xml = zip.text(name);
      const [, far] = FAR_CELL.exec(xml) ?? [];
      if (!far) return [name, strToU8(asShown(xml, formats, isFrom1904))];
      throw new ContentError(
        `The workbook has something in cell ${far}, far past any question. Delete it.`,
      );
    });
  const all = await readWorkbook(zipSync(Object.fromEntries(parts), { level: 0 }));
  const tables = all.filter(({ data }) => data.length > 0);

  const [links, listed] = [zip.linksOf(WORKBOOK), descendants(workbook, 'sheet')];
  const notes: Remark[] = [];
  const sheets = tables.map(({ sheet, data }): Sheet => {
    const name = tables.length > 1 ? sheet : undefined;
    const id = listed.find(({ attributes }) => attributes.name === sheet)?.attributes['r:id'];
    const part = links.get(id ?? '') ?? '';
    const placed = [...picturesOver(zip, part), ...picturesInCells(zip, part)];
    const rows = data.flatMap((values: readonly unknown[], at) => {
      const written = values.map(textOf);
      if (!written.some(Boolean)) return [];
      const row = rowOf(
        at + 1,
        written,
        placed.filter(({ row }) => row === at + 1),
      );
      const date = written.find((cell) => cell.startsWith(DATE))?.slice(1);
      const reason = `A cell is a date, and came over as ${date ?? ''}. If 1/2 or the like was typed there, mend it.`;
      if (date) notes.push({ place: placeOf({ name, rows: [] }, row), reason });
      return row;
    });
    if (rows.length > MOST_ROWS) throw tooManyQuestions();
    for (const { row, image } of placed)
      if (image && !rows.some(({ number }) => number === row))
        notes.push({
          place: placeOf({ name, rows: [] }, { number: row, cells: [] }),
          reason: 'Its picture is beside no question, and is left out.',
        });
    return { name, rows };
  });
  return { sheets, notes };
}
