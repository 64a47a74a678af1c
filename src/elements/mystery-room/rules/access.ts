/** What a player's progress has earned, and what it lets them reach. */
import type { Item, Layout, Lock, Needs } from '../content/scenario.js';
import { roomOf } from '../content/spots.js';

export interface RoomProgress {
  readonly puzzleSolved: readonly boolean[];
  /** The sites of the containers and doors that stand open, and the lockbox once its code is in. */
  readonly opened: readonly string[];
  /** The ids of the inventory's items, in the order found. */
  readonly items: readonly string[];
}

export const LOCKBOX = 'main-lockbox';
export const KEY: Item = { id: 'key', kind: 'key', name: 'key' };

/** Where no puzzle gives the key, the last code does, or else all the puzzles together. */
export function earnings(
  { puzzles, locks, code }: Layout,
  { puzzleSolved, opened }: Omit<RoomProgress, 'items'>,
): Item[] {
  const rewards = puzzles.flatMap(({ reward: name, givesKey, prizes }, index): readonly Item[] => {
    if (!puzzleSolved[index]) return [];
    if (name === undefined) return prizes;
    const id = `reward-${index + 1}`;
    return [givesKey ? { ...KEY, name } : { id, kind: 'reward', name }, ...prizes];
  });
  const found = locks.flatMap(({ site, holds }) => (opened.includes(site) ? holds : []));
  const earnsKey = code
    ? opened.includes(LOCKBOX)
    : puzzleSolved.every(Boolean) && !puzzles.some(({ givesKey }) => givesKey);
  return [...rewards, ...found, ...(earnsKey ? [KEY] : [])];
}

export function withEarnings<State extends RoomProgress>(layout: Layout, state: State): State {
  const earned = earnings(layout, state).map(({ id }) => id);
  return { ...state, items: [...new Set([...state.items, ...earned])] };
}

/** Those of the needs that are not met yet. */
export function lacking({ requires, finds }: Needs, { puzzleSolved, items }: RoomProgress): Needs {
  return {
    requires: requires.filter((index) => !puzzleSolved[index]),
    finds: finds.filter((id) => !items.includes(id)),
  };
}

export function isMet(needs: Needs, state: RoomProgress): boolean {
  const { requires, finds } = lacking(needs, state);
  return requires.length + finds.length === 0;
}

/** The lock of a container or a door, while it is shut. */
export function shutLockAt(
  { locks }: Layout,
  { opened }: RoomProgress,
  id: string,
): Lock | undefined {
  return opened.includes(id) ? undefined : locks.find(({ site }) => site === id);
}

export function isRoomOpen(layout: Layout, state: RoomProgress, spot: string): boolean {
  return !shutLockAt(layout, state, `main-${roomOf(spot)}`);
}

/** Whether the notes of a spot can be got at. */
export function isUncovered(layout: Layout, state: RoomProgress, spot: string): boolean {
  return isRoomOpen(layout, state, spot) && !shutLockAt(layout, state, spot);
}

/** What a lock wants before it asks its own puzzle, or opens. */
export function needsOf({ requires, finds, asks }: Lock): Needs {
  return { requires: requires.filter((index) => index !== asks), finds };
}

export function canOpen(layout: Layout, state: RoomProgress, lock: Lock): boolean {
  const { site } = lock;
  return !state.opened.includes(site) && isRoomOpen(layout, state, site) && isMet(lock, state);
}

/** Whether nothing stands between the player and a puzzle, but for picking up its papers. */
export function isWithinReach(layout: Layout, state: RoomProgress, index: number): boolean {
  const puzzle = layout.puzzles[index];
  if (!puzzle || !isMet(puzzle, state)) return false;
  const lock = layout.locks.find(({ asks }) => asks === index);
  if (!lock) return isUncovered(layout, state, puzzle.spot);
  return isRoomOpen(layout, state, lock.site) && isMet(needsOf(lock), state);
}

/** Whether an item with nothing to read on it has been used in every lock that wants it. */
export function isSpent(
  { puzzles, locks }: Layout,
  state: RoomProgress,
  { id, text }: Item,
): boolean {
  const wants = ({ requires, finds }: Needs): boolean =>
    finds.includes(id) || requires.some((index) => id === `reward-${index + 1}`);
  const opened = locks.filter(wants).map(({ site }) => state.opened.includes(site));
  const isWanted = puzzles.some(({ finds }, at) => finds.includes(id) && !state.puzzleSolved[at]);
  return text === undefined && opened.length > 0 && opened.every(Boolean) && !isWanted;
}
