/** CSV, copied cells, or a typed list, as a sheet. The separator is the one that makes most sense of it. */
import Papa from 'papaparse';
import { tooManyQuestions } from '../entry.js';
import { headedLayout } from './columns.js';
import { guessedLayout } from './guess.js';
import { filledIn, MOST_ROWS, type Row, type Sheet } from './sheet.js';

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

function separatorOf(sample: string): string | undefined {
  const tables = BETWEEN_CELLS.map((separator) => split(sample, separator));
  const lists = IN_A_LIST.map((separator) => split(sample, separator));
  const headed = [...tables, ...lists].find(headedLayout);
  if (headed) return headed.separator;
  // A title does not count against a short list.
  const fitOf = ({ rows }: Sheet): number => {
    const body = rows.slice(
      Math.min(
        2,
        Math.max(
          0,
          rows.findIndex((row) => filledIn(row).length > 1),
        ),
      ),
    );
    return (
      body.filter((row) => filledIn(row).length > 1).length /
      Math.max(body.length, rows.length / 2, 1)
    );
  };
  const isKeyed = (sheet: Sheet): boolean => {
    const roles = guessedLayout(sheet)?.roles ?? [];
    return roles.includes('choice') && roles.includes('right');
  };
  const table = tables.find(
    (sheet) => fitOf(sheet) > 0.5 && (sheet.separator === '\t' || isKeyed(sheet)),
  );
  const [best] = lists
    .map((sheet) => ({ ...sheet, fit: fitOf(sheet) }))
    .sort((a, b) => b.fit - a.fit);
  // One line with a comma in it is a sentence.
  const isList = best && best.fit > 0.6 && (best.rows.length > 1 || best.separator !== ',');
  return table?.separator ?? (isList ? best.separator : undefined);
}

/** Undefined for text that is no table or list. */
export function sheetOfText(written: string): Sheet | undefined {
  const text = written.replace(/^"?sep=."?\n/i, ''); // Excel's note of its own separator
  const separator = separatorOf(text.trimStart().slice(0, SAMPLE));
  return separator === undefined ? undefined : split(text, separator, MOST_ROWS);
}
