import {
  fingerprintOf,
  finish,
  readFields,
  readList,
  type Level,
  type Rules,
} from '../../../core/model/index.js';
import type { Entry } from '../content/catalog.js';
import type { Finish, Side } from '../content/finishes.js';
import { Layout, layoutOf } from './layout.js';
import { dropped, nearestFree } from './planner.js';
import { readRoom, writeRoom } from './room-format.js';
import { MAX_ITEMS, type Item, type Room, type Size } from './room.js';
import { metWishes, type Wish } from './wishes.js';

export interface RoomLevel extends Level {
  readonly start: Room;
  readonly offered: readonly Entry[];
  readonly wishes: readonly Wish[];
}

export type Move =
  /** Adds the item, or changes the one that has its id. */
  | { readonly type: 'put'; readonly item: Item }
  | { readonly type: 'remove'; readonly id: string }
  | { readonly type: 'finish'; readonly side: Side; readonly finish: Finish }
  | { readonly type: 'clear' }
  /** Takes a shared room in place of this one. */
  | { readonly type: 'replace'; readonly room: Room };

export interface RoomTypes {
  level: RoomLevel;
  state: Room;
  move: Move;
  /** The wishes that the move made come true. */
  effects: readonly Wish[];
}

export function isOffered({ offered }: RoomLevel, kind: string): boolean {
  return offered.some((entry) => entry.kind === kind);
}

function put(level: RoomLevel, room: Room, item: Item): Room | undefined {
  const layout = layoutOf(room);
  if (!layout.fits(item)) return undefined;
  if (layout.get(item.id))
    return { ...room, items: room.items.map((each) => (each.id === item.id ? item : each)) };
  const mayAdd = room.items.length < MAX_ITEMS && isOffered(level, item.kind);
  return mayAdd ? { ...room, items: [...room.items, item] } : undefined;
}

/** Refused when something that stands on the item would have nowhere to go. */
function remove(room: Room, id: string): Room | undefined {
  const before = layoutOf(room);
  if (!before.get(id)) return undefined;
  const kept = room.items.filter((item) => item.id !== id);
  const standing = kept.filter((item) => item.on !== id);
  const after = new Layout(room.size, standing);
  for (const rider of before.ridersOf(id)) {
    const landed = dropped(after, rider);
    if (!landed) return undefined;
    after.add(landed);
  }
  return { ...room, items: kept.map((item) => after.get(item.id)?.item ?? item) };
}

/** The room at the size that the host asks for, except along a side where that would lose items. */
function resized(room: Room, [width, depth]: Size): Room {
  if (room.size[0] === width && room.size[1] === depth) return room;
  const [wide, deep] = [Math.max(width, room.size[0]), Math.max(depth, room.size[1])];
  const sizes: Size[] = [
    [width, depth],
    [wide, depth],
    [width, deep],
    [wide, deep],
  ];
  const size = sizes.find((each) => {
    const layout = new Layout(each, room.items);
    return room.items.every((item) => layout.fits(item));
  });
  return { ...room, size: size ?? room.size };
}

/** The stored room, with the things that the player has added to this one meanwhile. */
function merge(level: RoomLevel, mine: Room, theirs: Room): Room {
  const known = new Set([...level.start.items, ...theirs.items].map(({ id }) => id));
  const layout = new Layout(theirs.size, theirs.items);
  const added = mine.items
    .filter(({ id }) => !known.has(id))
    .slice(0, MAX_ITEMS - theirs.items.length);
  const placed = added.flatMap((item) => {
    const loose = { ...item, on: undefined };
    const fitted = layout.fits(item) ? item : nearestFree(layout, loose);
    if (fitted) layout.add(fitted);
    return fitted ?? [];
  });
  return { ...theirs, items: [...theirs.items, ...placed] };
}

function apply(level: RoomLevel, room: Room, move: Move): Room | undefined {
  switch (move.type) {
    case 'put':
      return put(level, room, move.item);
    case 'remove':
      return remove(room, move.id);
    case 'finish':
      return { ...room, [move.side]: move.finish };
    case 'clear':
      return room.items.length > 0 ? { ...room, items: [] } : undefined;
    case 'replace':
      return resized(move.room, level.start.size);
  }
}

export const rules: Rules<RoomTypes> = {
  keepsWork: true,
  playsOnAfterWin: true,
  hintLimit: () => 0,

  fingerprint: ({ wishes }) =>
    fingerprintOf(wishes.map(({ what, count, on = '' }) => `${what} ${count} ${on}`).join()),

  start: (level) => level.start,

  merge,

  play(level, room, move) {
    const state = apply(level, room, move);
    if (!state) return null;
    const { wishes } = level;
    const [before, met] = [metWishes(room, wishes), metWishes(state, wishes)];
    const effects = met.filter((wish) => !before.includes(wish));
    // Opening someone else's room is an import, and an import never wins.
    const wins = wishes.length > 0 && met.length === wishes.length && move.type !== 'replace';
    return { state, effects, win: wins ? { items: state.items.length } : undefined };
  },

  score: ({ wishes }, room) => (100 * metWishes(room, wishes).length) / (wishes.length || 1),

  save: (_, room) => ({ room: writeRoom(room) }),

  restore(level, save) {
    // A host may leave the items out of a room, but a save never does.
    readList(readFields(save.room, ['items'], ['room']).items, ['room', 'items'], MAX_ITEMS);
    const room = finish(
      readRoom(save.room, (fault) => {
        throw fault;
      }),
    );
    return [resized(room, level.start.size)];
  },
};
