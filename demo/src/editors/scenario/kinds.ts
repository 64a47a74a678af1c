/** The kinds of question, and what becomes of the answers when one is made into another. */
import { readFields, type Json, type JsonObject } from '../../../../src/core/model/index.js';
import {
  ALL_KINDS,
  TASK_FIELDS,
  usualKindOf,
  type KindName as Kind,
} from '../../../../src/elements/mystery-room/editing.js';
import { fieldOf, listIn, objectIn, textIn, withFields, type Value } from '../json/slot.js';
import { isTicked, ticked, unticked, withTicks } from './ticks.js';

export type { Kind };

interface KindRow {
  readonly label: string;
  /** Its answers, choices or items, with a tick on those that are right. */
  readonly options: (holder: Value) => readonly Json[];
  /** Its fields, from the options of another kind. */
  readonly fields: (options: readonly Json[]) => JsonObject;
  readonly takesFormula?: boolean;
  /** Something is typed, so that units, tolerance and accents matter. */
  readonly isTyped?: boolean;
}

type Conversion = Pick<KindRow, 'options' | 'fields'>;

const BY_ANSWER: Conversion = {
  options: (holder) => listIn(fieldOf(holder, 'answer')).map(ticked),
  fields: (options) => ({
    answer: options.filter(isTicked).map((option) => fieldOf(option, 'text') ?? ''),
  }),
};
const BY_CHOICES: Conversion = {
  options: (holder) => listIn(fieldOf(withTicks(holder), 'choices')),
  fields: (choices) => ({ choices }),
};
const AFRESH: Conversion = { options: () => [], fields: () => ({}) };

export const KINDS: Readonly<Record<Kind, KindRow>> = {
  typed: { label: 'Typing', ...BY_ANSWER, takesFormula: true, isTyped: true },
  choice: { label: 'Choosing one', ...BY_CHOICES, takesFormula: true },
  multiple: { label: 'Ticking all that apply', ...BY_CHOICES },
  gaps: { label: 'Filling gaps', ...AFRESH, isTyped: true },
  match: { label: 'Matching pairs', ...AFRESH },
  order: {
    label: 'Putting in order',
    options: (holder) => listIn(fieldOf(holder, 'items')),
    fields: (options) => ({ items: options.map(unticked) }),
  },
  keypad: { label: 'A keypad code', ...BY_ANSWER, takesFormula: true },
};

const ANSWER_FIELDS = [...TASK_FIELDS, 'digits', 'formula'];

export function kindOf(puzzle: Value): Kind {
  const kind = textIn(fieldOf(puzzle, 'kind')).trim().toLowerCase();
  if (Object.hasOwn(KINDS, kind)) return kind as Kind;
  return usualKindOf(readFields(objectIn(puzzle), ANSWER_FIELDS, []), ALL_KINDS) as Kind;
}

/** The fields that a puzzle or a gap has once it is of another kind. */
export function asKind(holder: Value, from: Kind, to: Kind): JsonObject {
  const cleared = Object.fromEntries(ANSWER_FIELDS.map((name) => [name, undefined]));
  return withFields(holder, { ...cleared, ...KINDS[to].fields(KINDS[from].options(holder)) });
}

/** What a question was before its kind was changed, so that looking through the kinds loses nothing. */
const originals = new WeakMap<JsonObject, JsonObject>();

export function withKind(present: Value, kind: Kind): JsonObject {
  const puzzle = originals.get(objectIn(present)) ?? objectIn(present);
  const from = kindOf(puzzle);
  if (from === kind) return puzzle;
  // What was the typed answer is the first choice, and must not always be shown there.
  const isFirstRight = kind === 'choice' && from !== 'multiple';
  const changed = withFields(asKind(puzzle, from, kind), {
    kind,
    ...(isFirstRight && { shuffle: true }),
  });
  originals.set(changed, puzzle);
  return changed;
}
