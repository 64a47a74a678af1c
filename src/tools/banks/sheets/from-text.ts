/** CSV, copied cells, or a typed list, as a sheet. The separator is the one that makes most sense of it. */
import Papa from 'papaparse';
import { bestSeparator, clamp } from '../../../core/model/index.js';
import { MOST_ROWS, tooManyQuestions } from '../entry.js';
import { headedLayout } from './columns.js';
import { guessedLayout } from './guess.js';
import { filledIn, type Row, type Sheet } from '../../sheets/index.js';

const BETWEEN_CELLS = ['\t', ';', '|', ','];
/** A line of a list is parted at the first of these. Of two that fit as well, the earlier holds. */
const IN_A_LIST = ['\t', ' - ', ' – ', ' — ', '->', '→', '=', ';', '|', ':', '：', '–', '—', ','];
const SAMPLE = 50_000;

/** Typed text may only begin with a quote, as in `"Hola" means`, or have a space before one. */
function withSoundQuotes(text: string, separator: string): string {
  const cell = new RegExp(
    `(?<=^|[${separator}]) *(?:("[^"]*(?:""[^"]*)*") *(?=[${separator}]|$)|("[^${separator}\\n]*))`,
    'gm',
  );
  return text.replace(
    cell,
    (_, sound?: string, stray?: string) => sound ?? `"${(stray ?? '').replaceAll('"', '""')}"`,
  );
}

function split(text: string, separator: string, mostRows = Infinity): Sheet {
  const rows: Row[] = [];
  let number = 0;
  const add = (written: readonly string[]): void => {
    const cells = written.map((cell) => cell.trim());
    number++;
    // The line under the header of a Markdown table.
    const isRule = separator === '|' && cells.every((cell) => /^[-:]*$/.test(cell));
    if (cells.some(Boolean) && !isRule && rows.push({ number, cells }) > mostRows)
      throw tooManyQuestions();
  };
  if (BETWEEN_CELLS.includes(separator)) {
    Papa.parse<string[]>(withSoundQuotes(text, separator), {
      delimiter: separator,
      newline: '\n',
      step: ({ data }) => add(data),
    });
  } else {
    for (const line of text.split('\n')) {
      const at = line.indexOf(separator, 1);
      add(at < 0 ? [line] : [line.slice(0, at), line.slice(at + separator.length)]);
    }
  }
  return { rows, separator };
}

/** The share of rows that have several cells. A title does not count against a short list. */
function fullnessOf({ rows }: Sheet): number {
  const isFull = (row: Row): boolean => filledIn(row).length > 1;
  const body = rows.slice(clamp(rows.findIndex(isFull), 0, 2));
  return body.filter(isFull).length / Math.max(body.length, rows.length / 2, 1);
}

/** Headings count most, then a table, and then a list by how many of its lines it parts. */
function fitOf(sheet: Sheet): number {
  const { separator = '', rows } = sheet;
  const tableRank = BETWEEN_CELLS.includes(separator)
    ? 1 - BETWEEN_CELLS.indexOf(separator) / 10
    : 0;
  if (headedLayout(sheet)) return 4 + tableRank;
  const fullness = fullnessOf(sheet);
  const roles = tableRank && fullness > 0.5 ? (guessedLayout(sheet)?.roles ?? []) : undefined;
  const isKeyed = roles?.includes('choice') && roles.includes('right');
  if (roles && (separator === '\t' || isKeyed)) return 2 + tableRank;
  // One line with a comma in it is a sentence.
  return fullness > 0.6 && (rows.length > 1 || separator !== ',') ? fullness : 0;
}

/** Undefined for text that is no table or list. */
export function sheetOfText(text: string): Sheet | undefined {
  const sample = text.trimStart().slice(0, SAMPLE);
  const separator = bestSeparator((each) => fitOf(split(sample, each)), IN_A_LIST);
  return separator === undefined ? undefined : split(text, separator, MOST_ROWS);
}
