/** Each question has an id, by which a pupil's answer stays with it however it is edited or moved. */
import type { Json, JsonObject } from '../../../../src/core/model/index.js';
import { fieldOf, textIn, withFields, type Value } from '../json/slot.js';
import { idOf, isBlankPuzzle, withMentions } from './arrange.js';
import { puzzlesIn } from './draft.js';

export const isMadeId = (id: Value): boolean => /^q-[\da-z]{6}$/.test(textIn(id));

const newId = (): string => `q-${Math.random().toString(36).slice(2, 8).padEnd(6, '0')}`;

const lacksId = (puzzle: Json): boolean => !isBlankPuzzle(puzzle) && !textIn(fieldOf(puzzle, 'id'));

function withIdsFrom(scenario: JsonObject, make: (at: number) => string): JsonObject {
  const before = puzzlesIn(scenario);
  if (!before.some(lacksId)) return scenario;
  const ids = before.map((puzzle, at) => (lacksId(puzzle) ? make(at) : undefined));
  const taken = new Set(before.map((puzzle) => textIn(fieldOf(puzzle, 'id'))));
  const changes = before.map((puzzle, at) => [idOf(puzzle, at), ids[at]] as const);
  const renamed = withMentions(
    scenario,
    new Map(changes.filter(([was]) => !taken.has(was)).filter(([, id]) => id)),
  );
  const puzzles = puzzlesIn(renamed).map((puzzle, at) =>
    ids[at] ? withFields(puzzle, { id: ids[at] }) : puzzle,
  );
  return withFields(renamed, { puzzles });
}

/** A number would not do for a new question, as it may have been a deleted one's. */
export const withIds = (scenario: JsonObject): JsonObject => withIdsFrom(scenario, newId);

/** For a quiz that pupils may be playing already, whose saves know each question by its number. */
export const withNumbersAsIds = (scenario: JsonObject): JsonObject =>
  withIdsFrom(scenario, (at) => String(at + 1));
