/** What the escape room's editor keeps, and the scenario that it makes of it. */
import { isList, isObject, type Json, type JsonObject } from '../../../../src/core/model/index.js';
import {
  scrambled,
  readHtml,
  withoutFormatting,
} from '../../../../src/elements/mystery-room/editing.js';
import { isShapedLike } from '../../store.js';
import { copyOf } from '../pictures/size.js';
import { fieldOf, listIn, objectIn, textIn, type Value } from '../json/slot.js';
import { withAnswer } from './ticks.js';

export interface ScenarioDraft {
  /** With the blank rows and the ticks of work in progress. */
  readonly scenario: JsonObject;
  /** The position of the question in the form. */
  readonly open: number;
  readonly scrambles: boolean;
  /** As typed: "en, th". */
  readonly languages: string;
}

export const draftOf = (scenario: JsonObject): ScenarioDraft => ({
  scenario,
  open: 0,
  scrambles: true,
  languages: '',
});

export const FIRST = draftOf({
  puzzles: [
    {
      question: 'What is 9 × 6?',
      answer: ['54', 'fifty-four'],
      hints: ['Ten sixes, less one six.'],
    },
  ],
});

/** How the first release kept a draft. Its answers and hints are one on a line. */
const EARLIER = {
  questions: [{ question: '', kind: '', answers: '', wrong: '', hints: '' }],
  hints: 0,
  closing: '',
};

function fromEarlier({ questions, hints, closing }: typeof EARLIER): ScenarioDraft {
  const linesOf = (text: string): string[] =>
    text
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean);
  const puzzles = questions.map(({ question, kind, answers, wrong, hints: own }) => {
    const choices = [...new Set(linesOf(`${answers}\n${wrong}`))].sort((a, b) =>
      a.localeCompare(b, 'en', { numeric: true }),
    );
    return {
      question,
      kind,
      ...(kind === 'choice' && { choices }),
      answer: linesOf(answers),
      hints: linesOf(own),
    };
  });
  return draftOf({ puzzles, hints, ...(closing.trim() && { closing }) });
}

export function revive(stored: unknown): ScenarioDraft | undefined {
  if (isShapedLike(stored, draftOf({}))) return stored;
  return isShapedLike(stored, EARLIER) ? fromEarlier(stored) : undefined;
}

export const puzzlesIn = (scenario: Value): readonly Json[] => listIn(fieldOf(scenario, 'puzzles'));

const shownIn = (puzzle: Value, text: Value): string =>
  fieldOf(puzzle, 'format') === 'html' ? withoutFormatting(readHtml(textIn(text))) : textIn(text);

/** A question in a line of a list. */
export const headlineOf = (puzzle: Value): string =>
  ['question', 'text', 'title']
    .map((name) => shownIn(puzzle, fieldOf(puzzle, name)).trim().slice(0, 200))
    .find(Boolean) ?? '';

/** What is right, in a line of a list. */
export function answerOf(puzzle: Value): string {
  const gaps = listIn(fieldOf(puzzle, 'gaps')).map(
    (gap) => listIn(fieldOf(gap, 'answer') ?? gap)[0],
  );
  const pairs = listIn(fieldOf(puzzle, 'pairs')).map((pair) =>
    listIn(pair).map(textIn).join(' – '),
  );
  return [...listIn(fieldOf(puzzle, 'answer') ?? fieldOf(puzzle, 'items')), ...gaps, ...pairs]
    .map((each) => shownIn(puzzle, each).slice(0, 100))
    .join(', ');
}

/** The lists in which a row may have been added and left blank. */
const ROWS = /^(answer|otherAnswers|choices|items|pairs|hints|papers|feedback|holds|list)$/i;
const LANGUAGE = /^[a-z]{2,3}([-_]\w+)?$/i;

const isBlank = (value: Value): boolean =>
  typeof value === 'object'
    ? Object.values(value ?? {}).every(isBlank)
    : textIn(value).trim() === '';

function finished(value: Value, name = ''): Value {
  if (isList(value)) {
    const items = value.map((item) => finished(item) ?? '');
    return ROWS.test(name) ? items.filter((item) => !isBlank(item)) : items;
  }
  if (!isObject(value)) return value;
  const entries = Object.entries(withAnswer(value));
  const isText =
    entries.length > 0 &&
    entries.every(([key, words]) => LANGUAGE.test(key) && typeof words === 'string');
  if (!isText) return Object.fromEntries(entries.map(([key, each]) => [key, finished(each, key)]));
  return isBlank(value)
    ? undefined
    : Object.fromEntries(entries.filter(([, words]) => !isBlank(words)));
}

/** As the game reads it: without ticks, blank rows and blank translations. */
export const written = (scenario: JsonObject): JsonObject => objectIn(copyOf(finished(scenario)));

export const exported = ({ scenario, scrambles }: ScenarioDraft): JsonObject =>
  scrambles ? scrambled(written(scenario)) : written(scenario);
