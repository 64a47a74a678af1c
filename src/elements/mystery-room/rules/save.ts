/** The game's own fields of a save. */
import {
  ContentError,
  isList,
  type GameSave,
  type Json,
  type JsonObject,
  type Standing,
} from '../../../core/model/index.js';
import { versionsOf, type Scenario } from '../content/scenario.js';
import { hasKey, inventoryOf, papersOf, rewardsFor, type RoomState } from './state.js';
import { ROOM_NAMES } from '../content/plan.js';

/** `score`, `hints` and `inventory` are for the host to read. They follow from the rest. */
export function saveState(scenario: Scenario, state: RoomState, standing: Standing): JsonObject {
  return {
    score: standing.score,
    hints: standing.hintsLeft,
    inventory: inventoryOf(scenario, state).map(({ name }) => versionsOf(name)[0] ?? ''),
    keyFound: hasKey(state),
    ...state,
  };
}

const isCount = (value: Json | undefined): value is number =>
  typeof value === 'number' && Number.isSafeInteger(value) && value >= 0;
const isFlag = (value: Json | undefined): value is boolean => typeof value === 'boolean';

function damaged(field: string): ContentError {
  return new ContentError(`This save's "${field}" is damaged.`);
}

export function restoreState(scenario: Scenario, save: GameSave): RoomState {
  const perPuzzle = <Entry extends Json>(
    field: string,
    isEntry: (value: Json) => value is Entry,
  ): readonly Entry[] => {
    const list = save[field];
    if (isList(list) && list.length === scenario.puzzles.length && list.every(isEntry)) return list;
    throw damaged(field);
  };
  const room = ROOM_NAMES.find((name) => name === save.room);
  if (!room) throw damaged('room');
  if (!isCount(save.mistakes)) throw damaged('mistakes');
  if (!isList(save.inventory)) throw damaged('inventory');
  const puzzleSolved = perPuzzle('puzzleSolved', isFlag);
  const state: RoomState = {
    room,
    items: readItems(scenario, puzzleSolved, save.items),
    escaped: save.progress.won !== null,
    puzzleSolved,
    tries: perPuzzle('tries', isCount),
    hintsRead: perPuzzle('hintsRead', isCount),
    mistakes: save.mistakes,
  };
  if (save.keyFound !== hasKey(state)) throw damaged('keyFound');
  if (save.escaped !== state.escaped || (state.escaped && !hasKey(state))) throw damaged('escaped');
  return state;
}

/** Every reward that has been earned, any papers, and nothing else. */
function readItems(
  scenario: Scenario,
  solved: readonly boolean[],
  saved: Json | undefined,
): string[] {
  if (!isList(saved)) throw damaged('items');
  const earned = rewardsFor(scenario, solved).map(({ id }) => id);
  const possible = [...earned, ...papersOf(scenario).map(({ id }) => id)];
  const items = [...new Set(saved)].flatMap((item) => possible.find((id) => id === item) ?? []);
  if (items.length < saved.length || earned.some((id) => !items.includes(id)))
    throw damaged('items');
  return items;
}
