/** What the columns hold where there is no header, as in cells that were copied from a spreadsheet. */
import type { Layout, Role } from './columns.js';
import { readingsOf } from './keys.js';
import { filledIn, widthOf, type Row, type Sheet } from '../../sheets/index.js';
import { asks } from '../entry.js';

const SAMPLE = 40;
const WIDEST = 16;
const TIME_LIMIT = /^(5|10|15|20|30|45|60|90|120|240|300)$/;

export function guessedLayout({ rows: all }: Sheet): Layout | undefined {
  const rows = all.filter((row) => filledIn(row).length > 1).slice(0, SAMPLE);
  const most = (test: (row: Row) => unknown): boolean => rows.filter(test).length > rows.length / 2;
  // One row with a stray cell does not make a column.
  const isUsed = (at: number): boolean =>
    rows.filter(({ cells }) => cells[at]).length > rows.length / 5;
  const columns = Array.from({ length: Math.min(widthOf(rows), WIDEST) }, (_, at) => at).filter(
    isUsed,
  );
  if (columns.length > 2 && most(({ cells }) => /^\d+\.?$/.test(cells[columns[0] ?? 0] ?? '')))
    columns.shift();
  // The further cells of a few rows are what followed a comma in their text.
  if (most((row) => filledIn(row).length === 2)) columns.splice(2);
  const [question, second] = columns;
  const last = columns.at(-1);
  if (question === undefined || second === undefined || last === undefined) return undefined;

  const layout = (named: Readonly<Record<number, Role>>, others?: Role): Layout => ({
    roles: Array.from(
      { length: last + 1 },
      (_, at) => named[at] ?? (at < question ? 'unused' : others),
    ),
  });
  if (columns.length === 2) {
    const areQuestions = most(({ cells }) => asks(cells[question] ?? ''));
    return layout(
      areQuestions
        ? { [question]: 'question', [second]: 'right' }
        : { [question]: 'term', [second]: 'meaning' },
      'unused',
    );
  }
  const names = (key: number, from: number, to: number): boolean =>
    to - from > 1 &&
    most(({ cells }) =>
      Object.values(readingsOf(cells[key] ?? '', cells.slice(from, to))).some(Boolean),
    );
  // The rows of Kahoot's and Blooket's sheets: four answers, a time limit, and the right ones.
  if (
    last - question === 6 &&
    most(({ cells }) => TIME_LIMIT.test(cells[last - 1] ?? '')) &&
    names(last, second, last - 1)
  )
    return layout({ [question]: 'question', [last - 1]: 'unused', [last]: 'right' }, 'choice');
  if (names(last, second, last))
    return layout({ [question]: 'question', [last]: 'right' }, 'choice');
  if (names(second, second + 1, last + 1))
    return layout({ [question]: 'question', [second]: 'right' }, 'choice');
  if (names(last - 1, second, last - 1))
    return layout({ [question]: 'question', [last - 1]: 'right', [last]: 'explanation' }, 'choice');
  return layout({ [question]: 'question' }, 'choice');
}
