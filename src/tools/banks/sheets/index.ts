/** Sheets of questions or of terms, with a header or without. */
import { quote } from '../../../core/model/index.js';
import {
  MAX_QUESTIONS,
  tooManyQuestions,
  unusable,
  type Bank,
  type ImportOptions,
} from '../entry.js';
import { headedLayout, type Layout } from './columns.js';
import { guessedLayout } from './guess.js';
import { readQuestionRows } from './questions.js';
import { filledIn, placeOf, type Row, type Sheet } from '../../sheets/index.js';
import { readTerms } from './terms.js';

/** The rows under the header or the title, but for a repeated header and a template's unfilled ones. */
function bodyOf({ rows }: Sheet, { header, roles }: Layout): Row[] {
  const start = header
    ? rows.indexOf(header) + 1
    : rows.findIndex((row) => filledIn(row).length > 1);
  const headings = header?.cells.join().toLowerCase();
  return rows
    .slice(start)
    .filter(
      ({ cells }) =>
        cells.join().toLowerCase() !== headings &&
        cells.some(
          (cell, at) =>
            cell &&
            roles[at] !== 'unused' &&
            roles[at] !== 'points' &&
            (roles[at] ?? !/^\d+$/.test(cell)),
        ),
    );
}

function readSheet(sheet: Sheet, layout: Layout, options: ImportOptions): Bank {
  const body = { ...sheet, rows: bodyOf(sheet, layout) };
  if (body.rows.length > MAX_QUESTIONS) throw tooManyQuestions();
  const { header, roles } = layout;
  const unknown =
    header?.cells.filter(
      (heading, at) => heading && !roles[at] && body.rows.some(({ cells }) => cells[at]),
    ) ?? [];
  return {
    ...(roles.includes('term') ? readTerms : readQuestionRows)(body, layout, options),
    notes:
      header &&
      unknown.map((heading) => ({
        place: placeOf(sheet, header),
        reason: `The column ${quote(heading)} is not used.`,
      })),
  };
}

/** Undefined where none of them looks like questions. */
export function readSheets(sheets: readonly Sheet[], options: ImportOptions): Bank | undefined {
  const headed = sheets.map(headedLayout);
  // Beside a sheet with a header, one without is more likely to be instructions.
  const layouts = headed.some(Boolean) ? headed : sheets.map(guessedLayout);
  const banks = sheets.map((sheet, at): Bank => {
    const layout = layouts[at];
    const reason = 'It has no header row, with headings such as "Question" and "Answer".';
    return layout
      ? readSheet(sheet, layout, options)
      : { format: '', entries: [unusable(`Sheet "${sheet.name ?? ''}"`, reason)] };
  });
  const format = banks.find((bank) => bank.format)?.format;
  const doubts = banks.flatMap((bank) => bank.doubts ?? []);
  if (!format) return undefined;
  return {
    format,
    entries: banks.flatMap(({ entries }) => entries),
    notes: banks.flatMap(({ notes }) => notes ?? []),
    doubts: doubts.filter(
      ({ option }, at) => doubts.findIndex((other) => other.option === option) === at,
    ),
  };
}
