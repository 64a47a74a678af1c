/** A bank's short and numerical answers. As in Moodle, the first that fits holds. */
import { ContentError, quote } from '../../core/model/index.js';
import type { MysteryRoomPuzzle } from '../../elements/mystery-room/content/format.js';
import { withoutFormatting } from '../../elements/mystery-room/content/formatting.js';
import { MOST_ANSWERS } from '../../elements/mystery-room/content/marking/read.js';
import {
  fitsPattern,
  hasWildcard,
  withPlainStars,
} from '../../elements/mystery-room/content/marking/wildcards.js';
import { bestOf, oneOrMore, shareOf, type Answer, type Marking, type Reply } from './answers.js';
import type { Note } from './entry.js';
import { plainly } from './plain-text.js';
import { unlessEmpty } from './puzzle.js';

type Other = NonNullable<MysteryRoomPuzzle['otherAnswers']>[number];

const NUMBER = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;
const OVERLAP =
  'A right answer and a wrong one overlap, and their order in the bank cannot be kept.';

const isAnything = ({ words }: Answer): boolean => /^\*+$/.test(words.text);

const anyOther = (answers: readonly Answer[]): Reply[] =>
  answers.flatMap((answer) =>
    isAnything(answer) && answer.feedback ? { text: answer.feedback } : [],
  );

function rightAmong(answers: readonly Answer[], note: Note): Answer[] {
  const right = bestOf(answers, note);
  if (right.some(isAnything)) throw new ContentError('It takes any answer as right.');
  return right;
}

/** In Moodle a `*` stands for anything, but many who write `2*3` mean "times". */
const isProduct = (text: string): boolean =>
  text
    .split('*')
    .every(
      (part) => /^[\d\s.,()+/^=-]*(?:[a-z](?![a-z])[\d\s.,()+/^=-]*)*$/i.test(part) && part.trim(),
    ) && /[\d(=+]/.test(text);

export function typed(written: readonly Answer[], note: Note, countsCase = false): Marking {
  const answers = written
    .map((answer) => ({ ...answer, words: plainly(withoutFormatting(answer.words.text)) }))
    .filter(({ words }) => words.text);
  const right = rightAmong(answers, note);
  const listed = answers.filter(
    (each) => !right.includes(each) && (!isAnything(each) || each.credit > 0),
  );
  const isPattern = ({ words: { text } }: Answer): boolean => hasWildcard(text) && !isProduct(text);
  const wildcards = [...right, ...listed].some(isPattern);
  const spell = (answer: Answer): string => {
    const { text } = answer.words;
    if (!wildcards) return withPlainStars(text);
    return isPattern(answer) ? text : withPlainStars(text).replaceAll('*', '\\*');
  };
  const isAfter = (answer: Answer, other: Answer): boolean =>
    answers.indexOf(answer) > answers.indexOf(other);
  const others = listed.map((answer): Other => {
    const last = right.every((each) => isAfter(answer, each));
    const hides = (each: Answer): boolean =>
      isAfter(answer, each) &&
      isPattern(answer) &&
      isPattern(each) &&
      fitsPattern(each.words.text, spell(answer), 'en', {});
    if (!last && right.some(hides)) note(OVERLAP, 'doubtful');
    // One that is written out comes before a right pattern, wherever it stands.
    const overlaps =
      isPattern(answer) ||
      right.some(({ words }) => words.text.toLowerCase() === answer.words.text.toLowerCase());
    return {
      answer: spell(answer),
      share: shareOf(Math.max(answer.credit, 0)) || undefined,
      last: (last && overlaps) || undefined,
    };
  });
  const accepted = [...new Set(right.map(spell))];
  const further = accepted.splice(MOST_ANSWERS).map((answer) => ({ answer, share: 1 }));
  const replies = listed.flatMap((answer) =>
    answer.feedback && !isAnything(answer) ? { answer: spell(answer), text: answer.feedback } : [],
  );
  return {
    fields: {
      kind: 'typed',
      answer: oneOrMore(accepted),
      otherAnswers: unlessEmpty([...others, ...further]),
      capitals: countsCase ? 'count' : undefined,
      wildcards: wildcards || undefined,
    },
    replies: [...replies, ...anyOther(answers)],
    praise: [right[0]?.feedback],
  };
}

function numberOf(written: string): number {
  if (NUMBER.test(written.trim())) return Number(written.replace(',', '.'));
  throw new ContentError(`${quote(written.trim())} is not a number.`);
}

interface Span {
  readonly value: number;
  readonly tolerance: number;
}

const rounded = (value: number): number => Number(value.toPrecision(12));

/** `value`, `value:tolerance` or `least..most`. */
function spanOf({ words: { text } }: Answer): Span {
  const [least = '', most] = text.split('..');
  const [value = '', margin = ''] = text.split(':');
  if (most === undefined)
    return { value: numberOf(value), tolerance: Math.abs(numberOf(margin.trim() || '0')) };
  const [low, high] = [numberOf(least), numberOf(most)];
  return { value: rounded((low + high) / 2), tolerance: Math.abs(rounded((high - low) / 2)) };
}

const overlap = (a: Span, b: Span): boolean =>
  Math.abs(a.value - b.value) <= a.tolerance + b.tolerance;

export interface Units {
  /** The first is the answers' own. `multiplier` of each makes one of that. */
  readonly names: readonly { readonly name: string; readonly multiplier: number }[];
  /** Where the unit is marked: what is left of an answer's share without it. */
  readonly without?: (share: number) => number;
}

export function numerical(
  written: readonly Answer[],
  note: Note,
  units: Units = { names: [] },
): Marking {
  const answers = written.filter(({ words }) => words.text);
  const right = rightAmong(answers, note);
  if (answers.some((each) => isAnything(each) && each.credit > 0))
    note('Any other number earned a part of the mark, and earns none here.', 'doubtful');
  const spans = answers
    .filter((answer) => !isAnything(answer))
    .map((answer) => ({
      ...answer,
      ...spanOf(answer),
      share: right.includes(answer) ? 1 : shareOf(Math.max(answer.credit, 0)),
    }));
  const tolerance = spans.find(({ share }) => share === 1)?.tolerance ?? 0;
  const main = spans.filter((span) => span.share === 1 && span.tolerance === tolerance);
  const [unit, ...otherUnits] = units.names;
  const without = unit && units.without;
  const others = spans.flatMap((span, at): Other[] => {
    const [earlier, later] = [spans.slice(0, at), spans.slice(at + 1)].map((side) =>
      side.some((each) => main.includes(each) && overlap(each, span)),
    );
    if (span.share < 1 && earlier && later) note(OVERLAP, 'doubtful');
    const entry = (answer: string | number, share: number, scale = 1): Other => ({
      answer,
      tolerance: rounded(span.tolerance * scale),
      share: Number(share.toFixed(4)) || undefined,
      last: main.includes(span) || !later || undefined,
    });
    const converted = otherUnits.map(({ name, multiplier }) =>
      entry(`${rounded(span.value * multiplier)} ${name}`, span.share, Math.abs(multiplier)),
    );
    if (!without)
      return main.includes(span) ? converted : [entry(span.value, span.share), ...converted];
    // Where the unit is marked, an entry that has it is met only with it.
    const own = main.includes(span) ? [] : [entry(`${span.value} ${unit.name}`, span.share)];
    const bare = Math.max(without(span.share), 0);
    return [...own, ...converted, ...(bare > 0 ? [entry(span.value, bare)] : [])];
  });
  const replies = spans.flatMap((span): Reply | [] => {
    if (!span.feedback || span.share === 1) return [];
    if (span.tolerance <= tolerance) return { answer: span.value, text: span.feedback };
    note(`The feedback for answers within ${span.tolerance} of ${span.value} is left out.`);
    return [];
  });
  return {
    fields: {
      kind: 'typed',
      answer: oneOrMore(main.map(({ value }) => value)),
      tolerance,
      unit: unit?.name,
      requireUnit: without && true,
      otherAnswers: unlessEmpty(others),
    },
    replies: [...replies, ...anyOther(answers)],
    praise: [right[0]?.feedback],
  };
}
