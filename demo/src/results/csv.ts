import Papa from 'papaparse';
import { cellOf, remarkOn } from './cells.js';
import type { Quiz } from './gather.js';

/** A spreadsheet runs what begins with one of these, in their full-width forms too. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

/** With a byte-order mark, without which Excel misreads names that are not English. */
export function csvOf(quiz: Quiz): string {
  const fields = [
    'Name',
    'Mark',
    ...quiz.numbers.map((number) => `${quiz.unit} ${number}`),
    'Remark',
    'Code',
  ];
  const data = quiz.rows.map((row) => [
    row.name,
    row.mark,
    ...quiz.numbers.map((number) => cellOf(quiz, row, number).words),
    remarkOn(row),
    row.code,
  ]);
  // A name is always quoted, or a semicolon in it would begin a new cell in much of Europe.
  const text = Papa.unparse(
    { fields, data },
    { escapeFormulae: FORMULA, quotes: (_, column) => column === 0 },
  );
  return `\uFEFF${text}\r\n`;
}
