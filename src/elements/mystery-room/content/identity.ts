/**
 * How a question is known again after its quiz has been edited. An identity is made of hashes, as a
 * save must be small and show no answers. Saves hold them, so what is made here must never change.
 */
import {
  fingerprintOf,
  isList,
  isObject,
  readFields,
  type Json,
} from '../../../core/model/index.js';
import { plain } from './marking/spelling.js';

export interface Identity {
  /** Of the id that its author gave it. Empty without one. */
  readonly id: string;
  readonly wording: string;
  /** Of its first right answer, with the numbers and the picture in its wording. */
  readonly answer: string;
  /** How often each letter comes in its wording, which a typo changes little. */
  readonly letters: string;
  /** Of what its variables came to. Empty without any. */
  readonly values: string;
  /** It has two choices, or a yes or a no is typed. Saves do not hold this. */
  readonly isEitherOr: boolean;
}

export type SavedIdentity = Omit<Identity, 'values' | 'isEitherOr'>;

/** Letters are counted in this many groups, and each count goes round at four. */
const LETTER_GROUPS = 26;
const LONGEST_WHOLE = 20_000;
const INLINE_GAP = /\[\[(.*?)\]\]/g;
const YES_OR_NO = /^(true|false|yes|no|[tfyn])$/i;
const ASKING = ['question', 'text', 'note', 'papers'] as const;
const ANSWERING = ['answer', 'formula', 'items', 'pairs', 'gaps'] as const;

export const shortHash = (text: string): string => fingerprintOf(text).slice(-5);

/** For `JSON.stringify`. A picture goes by its length and its end, as all of it would hold the page. */
export const abridged = (_: string, value: unknown): unknown =>
  typeof value === 'string' && value.length > LONGEST_WHOLE
    ? [value.length, value.slice(-1000)]
    : value;

/** The words in a field. Of a text in several languages it takes the first, as more may be added. */
function wordsIn(value: Json | undefined): string[] {
  if (value === undefined || value === null) return [];
  if (isList(value)) return value.flatMap(wordsIn);
  if (!isObject(value)) return [String(value).slice(-LONGEST_WHOLE)];
  return wordsIn(value.text ?? value.answer ?? value.alt ?? Object.values(value)[0]);
}

function lettersOf(wording: string): string {
  const counts = new Array<number>(LETTER_GROUPS).fill(0);
  for (const [letter] of wording.normalize('NFD').matchAll(/\p{L}/gu)) {
    const group = letter.charCodeAt(0) % LETTER_GROUPS;
    counts[group] = ((counts[group] ?? 0) + 1) % 4;
  }
  return counts.join('');
}

/** At least this many letters have been added or taken away. */
export function lettersApart(one: SavedIdentity, other: SavedIdentity): number {
  return Array.from(one.letters, (count, at) => {
    const step = Math.abs(Number(count) - Number(other.letters[at]));
    return Math.min(step, 4 - step);
  }).reduce((sum, step) => sum + step, 0);
}

function valuesIn(written: Json, dealt: Json): string {
  const tokensOf = (puzzle: Json): string[] => {
    const shown = readFields(puzzle, [...ASKING, 'choices', 'items', 'pairs'], []);
    return (
      wordsIn(Object.values(shown))
        .join(' ')
        .match(/-?\d[\d.,]*|\p{L}+/gu) ?? []
    );
  };
  const fixed = new Set(tokensOf(written));
  const drawn = tokensOf(dealt).filter((token) => !fixed.has(token));
  return drawn.length > 0 ? shortHash(drawn.join(' ').replaceAll(',', '.')) : '';
}

/** `dealt` is the puzzle with its variables filled in. */
export function identityOf(written: Json, dealt: Json): Identity {
  const fields = readFields(
    written,
    ['id', 'image', 'alt', 'choices', ...ASKING, ...ANSWERING],
    [],
  );
  const asked = ASKING.flatMap((name) => wordsIn(fields[name])).join(' ');
  const wording = plain(asked.replace(INLINE_GAP, '_')).toLowerCase();
  const [picture = ''] = [...wordsIn(fields.alt), ...wordsIn(fields.image)].filter(Boolean);
  const answers = [
    ...wordsIn(fields.answer).slice(0, 1),
    ...wordsIn([fields.formula ?? null, fields.items ?? null, fields.pairs ?? null]),
    ...[fields.gaps].flat().flatMap((gap) => wordsIn(gap).slice(0, 1)),
    ...Array.from(asked.matchAll(INLINE_GAP), ([, gap = '']) => gap.split('|')[0] ?? ''),
  ];
  const [id] = wordsIn(fields.id);
  return {
    id: id ? shortHash(id) : '',
    wording: shortHash(JSON.stringify([wording, picture])),
    answer: shortHash(JSON.stringify([answers.map(plain), wording.match(/\d+/g), picture])),
    letters: lettersOf(wording),
    isEitherOr: wordsIn(fields.choices).length === 2 || YES_OR_NO.test(answers.join()),
    values: written === dealt ? '' : valuesIn(written, dealt),
  };
}
