/** A list of terms and their meanings. */
import { quote, Random } from '../../../core/model/index.js';
import type { MysteryRoomPuzzle } from '../../../elements/mystery-room/content/format.js';
import { withoutFormatting } from '../../../elements/mystery-room/content/formatting.js';
import { shuffled } from '../../../elements/mystery-room/content/shuffle.js';
import { inGroups } from '../answers.js';
import {
  asks,
  unusable,
  type Bank,
  type Doubt,
  type Entry,
  type ImportOptions,
  type Note,
} from '../entry.js';
import { richOf } from '../plain-text.js';
import { cellsOf, type Layout } from './columns.js';
import { placeOf, type Row, type Sheet } from '../../sheets/index.js';

const PAIRS_IN_A_MATCH = 6;
const WRONG_CHOICES = 3;
const AMOUNT = /^[-−$£€]?[\d\s.,/%]+$/;
const LIST_MARK = /^(?:[-•*]|\d+[.)])\s+/;

export interface Pair {
  readonly place: string;
  readonly term: string;
  readonly meaning: string;
  readonly hints: readonly string[];
  /** Why the teacher should look at it first. */
  readonly doubt?: string;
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
    doubt: row.pictures?.length ? 'Its picture is left out.' : row.doubt,
  };
}

type Side = 'term' | 'meaning';

const otherThan = (side: Side): Side => (side === 'term' ? 'meaning' : 'term');

/** The side that a pupil reads. It is the meaning, unless the "terms" are questions or tasks. */
function promptOf(pairs: readonly Pair[]): Side {
  const share = (test: (pair: Pair) => boolean): number => pairs.filter(test).length / pairs.length;
  const asking = share(({ term }) => asks(term)) - share(({ meaning }) => asks(meaning));
  const answered = share(
    ({ term, meaning }) =>
      asks(term) ||
      term.length > meaning.length * 2 + 4 ||
      (AMOUNT.test(meaning) && !/^\d+$/.test(term)),
  );
  return asking >= 0.2 || (asking >= 0 && answered > 0.5) ? 'term' : 'meaning';
}

function puzzleOf(
  pair: Pair,
  pairs: readonly Pair[],
  shown: Side,
  hasChoices: boolean,
): MysteryRoomPuzzle {
  const asked = otherThan(shown);
  // Two terms may mean the same.
  const right = [
    ...new Set(pairs.filter((other) => other[shown] === pair[shown]).map((other) => other[asked])),
  ];
  const common = { question: pair[shown], hints: pair.hints.length > 0 ? pair.hints : undefined };
  if (!hasChoices)
    return { kind: 'typed', ...common, answer: right.length > 1 ? right : pair[asked] };
  const random = new Random(pair[asked]);
  const others = new Set(
    pairs.map((other) => other[asked]).filter((each) => !right.includes(each)),
  );
  const wrong = shuffled([...others], random).slice(0, WRONG_CHOICES);
  return {
    kind: 'choice',
    ...common,
    choices: shuffled([pair[asked], ...wrong], random),
    answer: pair[asked],
  };
}

export const readTerms = (sheet: Sheet, layout: Layout, options: ImportOptions): Bank =>
  readPairs(
    sheet.rows.map((row) => pairOf(row, sheet, layout)),
    options,
  );

function noteDoubts(pairs: readonly Pair[], note: Note): void {
  for (const { doubt } of pairs) if (doubt) note(doubt, 'doubtful');
}

/** `front` is the side that pupils read, where the source says. */
export function readPairs(all: readonly Pair[], options: ImportOptions, front?: Side): Bank {
  const pairs = all.filter(({ term, meaning }) => term && meaning);
  const halves = all
    .filter(({ term, meaning }) => !term || !meaning)
    .map(({ place }) => unusable(place, 'It needs both a term and a meaning.'));
  const prompt = front ?? promptOf(pairs);
  const { termsAs = `type-${otherThan(prompt)}` } = options;
  const shown = termsAs === 'choose' ? prompt : termsAs === 'type-term' ? 'meaning' : 'term';
  const asMatch = (group: readonly Pair[]): Entry => ({
    place: group[0]?.place ?? '',
    read(note) {
      noteDoubts(group, note);
      return {
        kind: 'match',
        question: 'Match the pairs.',
        pairs: group.map(({ term, meaning }) => [term, meaning]),
      };
    },
  });
  const entries =
    termsAs === 'match'
      ? inGroups(pairs, PAIRS_IN_A_MATCH).map(asMatch)
      : pairs.map((pair) => ({
          place: pair.place,
          read(note: Note) {
            noteDoubts([pair], note);
            if (termsAs !== 'choose' && pair[otherThan(shown)].includes('\n'))
              note('Its answer has several lines, which a pupil is unlikely to type.', 'doubtful');
            return puzzleOf(pair, pairs, shown, termsAs === 'choose');
          },
        }));
  const example = (side: Side): string => quote(withoutFormatting(pairs[0]?.[side] ?? side));
  const doubt: Doubt = {
    option: 'termsAs',
    question: 'What should pupils do with each pair?',
    answers: [
      { value: 'type-term', label: `Read ${example('meaning')}, and type ${example('term')}` },
      { value: 'type-meaning', label: `Read ${example('term')}, and type ${example('meaning')}` },
      { value: 'choose', label: `Read ${example(prompt)}, and choose among four` },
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
