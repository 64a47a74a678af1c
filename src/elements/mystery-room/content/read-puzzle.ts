import {
  ContentError,
  quote,
  readChoice,
  readFields,
  readList,
  readString,
  type Json,
  type Place,
  type Text,
} from '../../../core/model/index.js';
import { SPOTS, type Spot } from './spots.js';
import { isSame, plain } from './answers.js';
import { readOptionalWords, readTexts, readWords } from './fields.js';
import { PUZZLE_KINDS, versionsOf, type Puzzle } from './scenario.js';

export const MAX_PUZZLES = 12;
const LIMITS = { answers: 20, choices: 12, hints: 10, papers: 5, digits: 8 };
const KEY_NAMES = ['key', 'กุญแจ'];

const FIELDS = [
  'id',
  'kind',
  'title',
  'question',
  'note',
  'papers',
  'choices',
  'answer',
  'digits',
  'hints',
  'reward',
  'success',
  'requires',
  'spot',
] as const;

/** A puzzle by itself, which still refers to the others by name. */
export interface Draft extends Omit<Puzzle, 'requires' | 'digits' | 'spot'> {
  readonly place: Place;
  readonly requires: readonly Text[];
  readonly digits: readonly { label: Text; from: readonly Text[] }[];
  readonly spot: Spot | undefined;
}

export function readPuzzle(value: Json, index: number, warnings: string[]): Draft {
  const place = [`puzzle ${index + 1}`];
  const at = (field: string): Place => [...place, field];
  const fields = readFields(value, FIELDS, place, warnings);
  const question = readWords(fields.question, at('question'));
  const choices = readTexts(fields.choices, at('choices'), LIMITS.choices);
  const usualKind = fields.choices ? 'choice' : fields.digits ? 'keypad' : 'typed';
  const kind = readChoice(fields.kind ?? usualKind, at('kind'), PUZZLE_KINDS);
  if (kind === 'choice' && choices.length < 2)
    throw new ContentError('give at least two.', at('choices'));
  if (kind !== 'choice' && choices.length > 0)
    throw new ContentError(`a ${kind} puzzle has none.`, at('choices'));

  const written = readTexts(fields.answer, at('answer'), LIMITS.answers).flatMap(versionsOf);
  if (written.length === 0) throw new ContentError('this is missing.', at('answer'));
  const answers = written.flatMap((answer) => {
    if (kind === 'choice') return findChoices(answer, choices, at('answer'));
    return kind === 'keypad' ? readCode(answer, at('answer')) : answer;
  });

  const digits = readDigits(fields.digits ?? [], at('digits'), warnings);
  const fitsCode = kind === 'keypad' && answers.every(({ length }) => length === digits.length);
  if (digits.length > 0 && !fitsCode)
    throw new ContentError("give one for each digit of a keypad's code.", at('digits'));

  const reward = readOptionalWords(fields.reward, at('reward'));
  return {
    place,
    id: readString(fields.id ?? '', at('id')) || String(index + 1),
    kind,
    title: readOptionalWords(fields.title, at('title')),
    question,
    note: readOptionalWords(fields.note, at('note')),
    papers: readTexts(fields.papers, at('papers'), LIMITS.papers),
    choices,
    answers: [...new Set(answers)],
    digits,
    hints: readTexts(fields.hints, at('hints'), LIMITS.hints),
    reward,
    givesKey: versionsOf(reward ?? '').some((name) => KEY_NAMES.includes(plain(name))),
    success: readOptionalWords(fields.success, at('success')),
    requires: readTexts(fields.requires, at('requires'), MAX_PUZZLES),
    spot: fields.spot === undefined ? undefined : readChoice(fields.spot, at('spot'), SPOTS),
  };
}

/** An exact match comes first, as choices may differ in nothing but case: Co and CO. */
function findChoices(answer: string, choices: readonly Text[], place: Place): string[] {
  const matching = (test: (choice: string) => boolean): string[] =>
    choices.flatMap((choice, index) => (versionsOf(choice).some(test) ? String(index) : []));
  const exact = matching((choice) => choice === answer);
  const found = exact.length > 0 ? exact : matching((choice) => isSame(choice, answer));
  if (found.length === 0)
    throw new ContentError(`${quote(answer)} is not one of its choices.`, place);
  return found;
}

function readCode(answer: string, place: Place): string {
  const code = plain(answer);
  if (/^\d+$/.test(code) && code.length <= LIMITS.digits) return code;
  const problem = `a keypad takes 1 to ${LIMITS.digits} digits, so not ${quote(answer)}.`;
  throw new ContentError(problem, place);
}

function readDigits(value: Json, place: Place, warnings: string[]): Draft['digits'] {
  return readList(value, place, LIMITS.digits).map((digit, index) => {
    const here = [...place, `item ${index + 1}`];
    const { label, from } = readFields(digit, ['label', 'from'], here, warnings);
    return {
      label: readWords(label, [...here, 'label']),
      from: readTexts(from, [...here, 'from'], MAX_PUZZLES),
    };
  });
}
