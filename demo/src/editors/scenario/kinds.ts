/** The kinds of question, and what becomes of the answers when one is made into another. */
import { readFields, type Json, type JsonObject } from '../../../../src/core/model/index.js';
import { TASK_FIELDS } from '../../../../src/elements/mystery-room/content/kinds/kind.js';
import { usualKindOf } from '../../../../src/elements/mystery-room/content/read-puzzle.js';
import type { MysteryRoomPuzzle } from '../../../../src/elements/mystery-room/content/format.js';
import { fieldOf, listIn, objectIn, textIn, withFields, type Value } from '../json/slot.js';
import { isTicked, ticked, unticked, withTicks } from './ticks.js';

export type Kind = NonNullable<MysteryRoomPuzzle['kind']>;

export const KINDS: Readonly<Record<Kind, string>> = {
  typed: 'Typing',
  choice: 'Choosing one',
  multiple: 'Ticking all that apply',
  gaps: 'Filling gaps',
  match: 'Matching pairs',
  order: 'Putting in order',
  keypad: 'A keypad code',
};

const ANSWER_FIELDS = [...TASK_FIELDS, 'digits', 'formula'];

export function kindOf(puzzle: Value): Kind {
  const kind = textIn(fieldOf(puzzle, 'kind')).trim().toLowerCase();
  return (
    Object.hasOwn(KINDS, kind) ? kind : usualKindOf(readFields(objectIn(puzzle), ANSWER_FIELDS, []))
  ) as Kind;
}

/** Its answers, choices or items, with a tick on those that are right. */
function optionsOf(holder: Value, kind: Kind): readonly Json[] {
  if (kind === 'choice' || kind === 'multiple')
    return listIn(fieldOf(withTicks(holder), 'choices'));
  if (kind === 'order') return listIn(fieldOf(holder, 'items'));
  return kind === 'match' || kind === 'gaps' ? [] : listIn(fieldOf(holder, 'answer')).map(ticked);
}

/** The fields that a puzzle or a gap has once it is of another kind. */
export function asKind(holder: Value, from: Kind, to: Kind): JsonObject {
  const options = optionsOf(holder, from);
  const right = options.filter(isTicked).map((option) => fieldOf(option, 'text') ?? '');
  const fields: Record<Kind, JsonObject> = {
    typed: { answer: right },
    keypad: { answer: right },
    choice: { choices: options },
    multiple: { choices: options },
    order: { items: options.map(unticked) },
    match: {},
    gaps: {},
  };
  const cleared = Object.fromEntries(ANSWER_FIELDS.map((name) => [name, undefined]));
  return withFields(holder, { ...cleared, ...fields[to] });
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
