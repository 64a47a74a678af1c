/** A bank's answers, each with its credit, as the fields of a puzzle or of a gap. */
import { ContentError, quote } from '../../core/model/index.js';
import type { MysteryRoomPuzzle } from '../../elements/mystery-room/content/format.js';
import { MOST_OPTIONS } from '../../elements/mystery-room/content/kinds/options.js';
import { isSame } from '../../elements/mystery-room/content/marking/index.js';
import { MOST_ANSWERS } from '../../elements/mystery-room/content/marking/read.js';
import type { Note } from './entry.js';
import { plainly, type Rich } from './plain-text.js';

export interface Answer {
  readonly words: Rich;
  /** In per cent. */
  readonly credit: number;
  readonly feedback?: string;
}

export interface Reply {
  /** With none, it is for any wrong answer. */
  readonly answer?: string | number;
  readonly text: string;
}

/** How a question, or one gap of it, is answered. */
export interface Marking {
  readonly fields: MysteryRoomPuzzle;
  /** What wrong answers are told. */
  readonly replies?: readonly Reply[];
  /** What the right answer is told. */
  readonly praise?: readonly (string | undefined)[];
}

export type Option = NonNullable<MysteryRoomPuzzle['choices']>[number];

const FULL = 99.5;
const NUMBER = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;

export const isBlank = ({ text, pictures }: Rich): boolean => !text && pictures.length === 0;

const oneOrMore = <Item>(items: readonly Item[]): Item | Item[] => {
  const [first, ...rest] = new Set(items);
  return first !== undefined && rest.length === 0 ? first : [...new Set(items)];
};

/** A picture with no words is named by its place, as its own description may tell the answer or repeat. */
const nameOf = ({ text }: Rich, at: number): string => text || `Picture ${at + 1}`;

export function optionOf(words: Rich, at: number, note: Note, feedback?: string): Option {
  const [picture, second] = words.pictures;
  if (second) note('An answer has several pictures, and only its first came over.');
  if (!picture && !feedback) return words.text;
  const alt = words.text ? picture?.alt : nameOf(words, at);
  return {
    text: words.text || undefined,
    image: picture?.image,
    alt,
    feedback: feedback || undefined,
  };
}

/** Those with the most credit. There are no part marks in an escape room. */
function bestOf<Each extends Answer>(answers: readonly Each[], note: Note): Each[] {
  const best = answers.reduce((most, { credit }) => Math.max(most, credit), 0);
  if (best <= 0) throw new ContentError('None of its answers is marked as right.');
  const least = Math.min(best, FULL);
  for (const { words, credit } of answers)
    if (credit > 0 && credit < least)
      note(`${quote(words.text)} earned ${credit}% of the mark, and counts as wrong here.`);
  return answers.filter(({ credit }) => credit >= least);
}

/** Whether the credit is shared out, so that it takes several ticks to earn it all. */
export function isShared(answers: readonly Answer[]): boolean {
  const credits = answers.map(({ credit }) => credit).filter((credit) => credit > 0);
  const sum = credits.reduce((total, credit) => total + credit, 0);
  return credits.length > 1 && credits.every((credit) => credit < FULL) && sum > 98;
}

export function chosen(
  written: readonly Answer[],
  { ticks = false, shuffles = false }: { ticks?: boolean; shuffles?: boolean },
  note: Note,
): Marking {
  const all = written.filter(({ words }) => !isBlank(words));
  const right = ticks ? all.filter(({ credit }) => credit > 0) : bestOf(all, note);
  if (right.length === 0) throw new ContentError('None of its answers is marked as right.');
  if (all.length < 2) throw new ContentError('It has only one answer to choose from.');
  const spare = all
    .filter(({ credit }) => credit <= 0)
    .slice(Math.max(0, MOST_OPTIONS - right.length));
  if (spare.length > 0)
    note(
      `It has more than ${MOST_OPTIONS} choices, so the last ${spare.length} wrong ones are left out.`,
    );
  const dropped = new Set(spare);
  const answers = all.filter((answer) => !dropped.has(answer));
  if (answers.length > MOST_OPTIONS)
    throw new ContentError(`It has more than ${MOST_OPTIONS} choices.`);
  const names = right.map((answer) => nameOf(answer.words, answers.indexOf(answer)));
  const dependsOnOrder = answers.some(({ words }) =>
    /\b(the above|[A-D] and [A-D])\b/.test(words.text),
  );
  return {
    fields: {
      kind: ticks ? 'multiple' : 'choice',
      choices: answers.map((answer, at) =>
        optionOf(answer.words, at, note, right.includes(answer) ? undefined : answer.feedback),
      ),
      answer: ticks ? names : oneOrMore(names),
      shuffle: (shuffles && !dependsOnOrder) || undefined,
    },
    praise: right.map(({ feedback }) => feedback),
  };
}

export function trueOrFalse(isTrue: boolean, wrong?: string, right?: string): Marking {
  const answers = [true, false].map((value) => ({
    words: plainly(value ? 'True' : 'False'),
    credit: value === isTrue ? 100 : 0,
    feedback: value === isTrue ? right : wrong,
  }));
  return chosen(answers, {}, () => undefined);
}

/** In Moodle a `*` stands for anything, but many who write one mean "times". */
function spellingsOf(written: string, note: Note): string[] {
  const [first = '', ...rest] = written
    .split(/(?<!\\)\*/)
    .map((part) => part.replaceAll('\\*', '*'));
  const parts = [first, ...rest].filter((part) => part.trim());
  const isProduct = parts.length > rest.length && !parts.some((part) => /\p{L}{3}/u.test(part));
  if (rest.length === 0 || isProduct) return [[first, ...rest].join('*')];
  const spellings = [' ', '', '*'].map((joint) => parts.join(joint).trim());
  note(
    `The * in ${quote(written)} no longer stands for anything: ${quote(spellings[0] ?? '')} is right.`,
  );
  return spellings;
}

const isAnything = ({ words }: Answer): boolean => /^\*+$/.test(words.text);

const anyOther = (answers: readonly Answer[]): Reply[] =>
  answers.flatMap((answer) =>
    isAnything(answer) && answer.feedback ? { text: answer.feedback } : [],
  );

function rightAmong(answers: readonly Answer[], note: Note): Answer[] {
  const right = bestOf(
    answers.filter(({ words }) => words.text),
    note,
  );
  if (right.some(isAnything)) throw new ContentError('It takes any answer as right.');
  return right;
}

export function typed(answers: readonly Answer[], note: Note, countsCase = false): Marking {
  const right = rightAmong(answers, note);
  const accepted = [...new Set(right.flatMap(({ words }) => spellingsOf(words.text, note)))];
  if (accepted.length > MOST_ANSWERS)
    note(`Only its first ${MOST_ANSWERS} right answers came over.`);
  accepted.splice(MOST_ANSWERS);
  const wrong = answers.filter(
    (answer) => answer.words.text && !right.includes(answer) && !isAnything(answer),
  );
  if (countsCase) {
    if (wrong.some(({ words }) => accepted.some((text) => isSame(words.text, { text }))))
      throw new ContentError(
        'Only capital letters tell its right answer from a wrong one, and they do not count here.',
      );
    note('Capital letters counted in the bank, and do not here.');
  }
  const replies = wrong.flatMap(({ words, feedback }) =>
    feedback ? { answer: words.text.replace(/^\*|(?<!\\)\*$/g, ''), text: feedback } : [],
  );
  return {
    fields: { kind: 'typed', answer: oneOrMore(accepted) },
    replies: [...replies, ...anyOther(answers)],
    praise: [right[0]?.feedback],
  };
}

function numberOf(written: string): number {
  if (NUMBER.test(written.trim())) return Number(written.replace(',', '.'));
  throw new ContentError(`${quote(written.trim())} is not a number.`);
}

/** `value`, `value:tolerance` or `least..most`. */
function spanOf({ words: { text } }: Answer): { value: number; tolerance: number } {
  const [least = '', most] = text.split('..');
  const [value = '', margin = ''] = text.split(':');
  if (most === undefined)
    return { value: numberOf(value), tolerance: Math.abs(numberOf(margin.trim() || '0')) };
  const [low, high] = [numberOf(least), numberOf(most)];
  const half = (sum: number): number => Number((sum / 2).toPrecision(12));
  return { value: half(low + high), tolerance: Math.abs(half(high - low)) };
}

export function numerical(answers: readonly Answer[], note: Note, unit?: string): Marking {
  const right = rightAmong(answers, note);
  const widestFirst = right.map(spanOf).sort((a, b) => b.tolerance - a.tolerance);
  const spans = widestFirst.filter(
    (span, at) =>
      !widestFirst
        .slice(0, Math.min(at, MOST_ANSWERS))
        .some((wider) => Math.abs(wider.value - span.value) + span.tolerance <= wider.tolerance),
  );
  const tolerance = spans.at(-1)?.tolerance ?? 0;
  if (spans.some((span) => span.tolerance !== tolerance))
    note(`Its right answers had different tolerances, and now all have ${tolerance}.`);
  const replies = answers.flatMap((answer): Reply | [] => {
    if (!answer.feedback || !answer.words.text || right.includes(answer) || isAnything(answer))
      return [];
    const span = spanOf(answer);
    if (span.tolerance > tolerance) {
      note(`The feedback for answers within ${span.tolerance} of ${span.value} is left out.`);
      return [];
    }
    return { answer: span.value, text: answer.feedback };
  });
  return {
    fields: { kind: 'typed', answer: oneOrMore(spans.map(({ value }) => value)), tolerance, unit },
    replies: [...replies, ...anyOther(answers)],
    praise: [right[0]?.feedback],
  };
}

export function ordered(items: readonly Rich[], note: Note): Marking {
  const listed = items.filter((item) => !isBlank(item));
  return { fields: { kind: 'order', items: listed.map((item, at) => optionOf(item, at, note)) } };
}

/** As few groups as hold `most` each, and as even as can be. */
export function inGroups<Item>(items: readonly Item[], most: number): Item[][] {
  const count = Math.ceil(items.length / most);
  const edge = (group: number): number => Math.ceil((group * items.length) / count);
  return Array.from({ length: count }, (_, group) => items.slice(edge(group), edge(group + 1)));
}

/** A pair with no left side is a right side that fits none. Many pairs become several questions. */
export function matched(written: readonly (readonly [Rich, Rich])[], note: Note): Marking[] {
  const pairs = written.filter(([left]) => !isBlank(left));
  const spare = written.filter(([left, right]) => isBlank(left) && !isBlank(right));
  const unpaired = pairs.find(([, right]) => isBlank(right));
  if (unpaired)
    throw new ContentError(`${quote(unpaired[0].text)} has nothing to be matched with.`);
  if (pairs.length < 2) throw new ContentError('It has fewer than two pairs to match.');
  const groups = inGroups(pairs, MOST_OPTIONS);
  if (groups.length > 1) note(`Its ${pairs.length} pairs became ${groups.length} questions.`);
  return groups.map((group) => ({
    fields: {
      kind: 'match',
      pairs: group.map((pair, at) => pair.map((side) => optionOf(side, at, note))),
      choices:
        spare.length > 0 ? spare.map(([, right], at) => optionOf(right, at, note)) : undefined,
    },
  }));
}
