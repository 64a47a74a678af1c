import Papa from 'papaparse';
import { cellOf, remarkOn } from './cells.js';
import type { Quiz } from './gather.js';

/** A spreadsheet runs what begins with one of these, in their full-width forms too. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

/**
 * With a byte-order mark, without which Excel misreads names that are not English. Several quizzes
 * share one table, with a column that says which a row is of.
 */
export function csvOf(...quizzes: readonly Quiz[]): string {
  const columnsOf = ({ unit, numbers }: Quiz): string[] => numbers.map((each) => `${unit} ${each}`);
  const columns = new Set(quizzes.flatMap(columnsOf));
  const fields = [
    'Name',
    'Mark',
    ...columns,
    'Remark',
    'Code',
    ...(quizzes.length > 1 ? ['Quiz'] : []),
  ];
  const data = quizzes.flatMap((quiz) =>
    quiz.rows.map((row) => ({
      Name: row.name,
      Mark: row.mark,
      ...Object.fromEntries(
        quiz.numbers.map((each) => [`${quiz.unit} ${each}`, cellOf(quiz, row, each).words]),
      ),
      Remark: remarkOn(row),
      Code: row.code,
      Quiz: quiz.id,
    })),
  );
  // A name is always quoted, or a semicolon in it would begin a new cell in much of Europe.
  const text = Papa.unparse(
    { fields, data },
    { escapeFormulae: FORMULA, quotes: (_, column) => column === 0 },
  );
  return `\uFEFF${text}\r\n`;
}
