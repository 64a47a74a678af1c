/** The game's own fields of a save. */
import {
  ContentError,
  isList,
  type GameSave,
  type Json,
  type JsonObject,
  type Standing,
} from '../../../core/model/index.js';
import { versionsOf } from '../content/fields.js';
import type { Scenario } from '../content/scenario.js';
import { earnings, isRoomOpen, LOCKBOX, type RoomProgress } from './access.js';
import { hasKey, inventoryOf, papersOf, type RoomState } from './state.js';
import { ROOM_NAMES } from '../content/plan.js';

/**
 * `score`, `hints` and `inventory` are for the host to read. They follow from the rest. A field that
 * the scenario has no use for is left out.
 */
export function saveState(scenario: Scenario, state: RoomState, standing: Standing): JsonObject {
  const { opened, seed, begun, seconds, late, ...always } = state;
  return {
    score: standing.score,
    hints: standing.hintsLeft,
    inventory: inventoryOf(scenario, state).map(({ name }) => versionsOf(name)[0] ?? ''),
    keyFound: hasKey(state),
    ...always,
    ...(scenario.locks.length > 0 && { opened }),
    ...(seed !== undefined && { seed }),
    ...(scenario.intro !== undefined && { begun }),
    ...(scenario.timeLimit !== undefined && { seconds, late }),
  };
}

/** The version that a save was made in. Its seed counts only where the tag leaves that to the player. */
export function versionIn(scenario: Scenario, { seed, progress }: GameSave): Scenario {
  const saved = progress.level === scenario.fingerprint ? scenario : scenario.misread?.();
  if (saved?.fingerprint !== progress.level) return scenario;
  const { variant } = saved;
  if (!variant?.redeal || seed === variant.seed) return saved;
  if (typeof seed !== 'string') throw damaged('seed');
  return variant.redeal(seed);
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
  const opened = readOpened(scenario, save.opened);
  const { begun = false, seconds = 0, late = false } = save;
  if (typeof seconds !== 'number' || seconds < 0) throw damaged('seconds');
  if (!isFlag(begun)) throw damaged('begun');
  if (!isFlag(late)) throw damaged('late');
  const state: RoomState = {
    room,
    items: readItems(scenario, { puzzleSolved, opened }, save.items),
    opened,
    escaped: save.progress.won !== null,
    puzzleSolved,
    tries: perPuzzle('tries', isCount),
    hintsRead: perPuzzle('hintsRead', isCount),
    mistakes: save.mistakes,
    seed: scenario.variant?.seed,
    begun,
    seconds,
    // A limit that has since been raised or lifted gives the time back.
    late: late && seconds >= (scenario.timeLimit ?? Infinity),
  };
  if (!isRoomOpen(scenario, state, room)) throw damaged('room');
  if (save.keyFound !== hasKey(state)) throw damaged('keyFound');
  if (save.escaped !== state.escaped || (state.escaped && !hasKey(state))) throw damaged('escaped');
  return state;
}

function readOpened({ locks, code }: Scenario, saved: Json = []): string[] {
  if (!isList(saved)) throw damaged('opened');
  const sites = [...locks.map(({ site }) => site), ...(code ? [LOCKBOX] : [])];
  const opened = [...new Set(saved)].flatMap((entry) => sites.find((id) => id === entry) ?? []);
  if (opened.length < saved.length) throw damaged('opened');
  return opened;
}

/** Every reward that has been earned, any papers, and nothing else. */
function readItems(
  scenario: Scenario,
  progress: Omit<RoomProgress, 'items'>,
  saved: Json | undefined,
): string[] {
  if (!isList(saved)) throw damaged('items');
  const earned = earnings(scenario, progress).map(({ id }) => id);
  const possible = [...earned, ...papersOf(scenario).map(({ id }) => id)];
  const items = [...new Set(saved)].flatMap((item) => possible.find((id) => id === item) ?? []);
  if (items.length < saved.length || earned.some((id) => !items.includes(id)))
    throw damaged('items');
  return items;
}
