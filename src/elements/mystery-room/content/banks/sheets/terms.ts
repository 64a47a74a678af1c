/** A list of terms and their meanings. */
import { Random } from '../../../../../core/model/index.js';
import type { MysteryRoomPuzzle } from '../../format.js';
import { shuffled } from '../../shuffle.js';
import { inGroups } from '../answers.js';
import { unusable, type Bank, type Doubt, type Entry, type ImportOptions } from '../entry.js';
import { richOf } from '../plain-text.js';
import { cellsOf, type Layout } from './columns.js';
import { placeOf, type Row, type Sheet } from './sheet.js';

const PAIRS_IN_A_MATCH = 6;
const WRONG_CHOICES = 3;
const LIST_MARK = /^(?:[-•*]|\d+[.)])\s+/;

interface Pair {
  readonly place: string;
  readonly term: string;
  readonly meaning: string;
  readonly hints: readonly string[];
}

function pairOf(row: Row, sheet: Sheet, layout: Layout): Pair {
  const plain = (text = ''): string =>
    richOf(text, { format: 'plain', note: () => undefined }).text;
  const at = layout.roles.indexOf('meaning');
  // A meaning may have the separator in it, where nobody put it in quotes.
  const isLast =
    sheet.separator &&
    at === layout.roles.findLastIndex(Boolean) &&
    row.cells.length > (layout.header?.cells.length ?? 0);
  const joint = sheet.separator === '\t' ? ' ' : `${sheet.separator ?? ''} `;
  return {
    place: placeOf(sheet, row),
    term: plain(cellsOf(row, layout, 'term')[0]?.replace(LIST_MARK, '')),
    meaning: plain(isLast ? row.cells.slice(at).filter(Boolean).join(joint) : row.cells[at]),
    hints: cellsOf(row, layout, 'hint').filter(Boolean),
  };
}

function puzzleOf(
  pair: Pair,
  pairs: readonly Pair[],
  termsAs: ImportOptions['termsAs'],
): MysteryRoomPuzzle {
  const [shown, asked] =
    termsAs === 'type-meaning' ? (['term', 'meaning'] as const) : (['meaning', 'term'] as const);
  // Two terms may mean the same.
  const right = [
    ...new Set(pairs.filter((other) => other[shown] === pair[shown]).map((other) => other[asked])),
  ];
  const common = { question: pair[shown], hints: pair.hints.length > 0 ? pair.hints : undefined };
  if (termsAs !== 'choose')
    return { kind: 'typed', ...common, answer: right.length > 1 ? right : pair[asked] };
  const random = new Random(pair.term);
  const others = new Set(pairs.map(({ term }) => term).filter((term) => !right.includes(term)));
  const wrong = shuffled([...others], random).slice(0, WRONG_CHOICES);
  return {
    kind: 'choice',
    ...common,
    choices: shuffled([pair.term, ...wrong], random),
    answer: pair.term,
  };
}

export function readTerms(
  sheet: Sheet,
  layout: Layout,
  { termsAs = 'type-term' }: ImportOptions,
): Bank {
  const all = sheet.rows.map((row) => pairOf(row, sheet, layout));
  const pairs = all.filter(({ term, meaning }) => term && meaning);
  const halves = all
    .filter(({ term, meaning }) => !term || !meaning)
    .map(({ place }) => unusable(place, 'It needs both a term and a meaning.'));
  const asMatch = (group: readonly Pair[]): Entry => ({
    place: group[0]?.place ?? '',
    read: () => ({
      kind: 'match',
      question: 'Match the pairs.',
      pairs: group.map(({ term, meaning }) => [term, meaning]),
    }),
  });
  const entries =
    termsAs === 'match'
      ? inGroups(pairs, PAIRS_IN_A_MATCH).map(asMatch)
      : pairs.map((pair) => ({ place: pair.place, read: () => puzzleOf(pair, pairs, termsAs) }));
  const doubt: Doubt = {
    option: 'termsAs',
    question: 'What should pupils do with these terms and meanings?',
    answers: [
      { value: 'type-term', label: 'Read the meaning, and type the term' },
      { value: 'type-meaning', label: 'Read the term, and type the meaning' },
      { value: 'choose', label: 'Read the meaning, and choose among four terms' },
      { value: 'match', label: `Match them, up to ${PAIRS_IN_A_MATCH} pairs at a time` },
    ],
    chosen: termsAs,
  };
  return {
    format: 'A list of terms and meanings',
    entries: [...entries, ...halves],
    doubts: [doubt],
  };
}
