/** All of a player's rooms. Only the open one is laid out; the others wait as they were written. */
import {
  ContentError,
  isObject,
  readFields,
  readList,
  readString,
  type Json,
  type JsonObject,
} from '../../../core/model/index.js';
import { isKind } from '../content/catalog.js';
import { readRoom, writeRoom } from './room-format.js';
import { MAX_ITEMS, type Room } from './room.js';

export const MAX_ROOMS = 20;
/** The room that a player begins with, which is all that a save without `rooms` has. */
export const FIRST = 'first';
/** Begins the id of a neighbour's room. */
export const REQUEST = 'request:';

export type StoredRoom = {
  readonly id: string;
  readonly name?: string;
  /** The open room has none. */
  readonly room?: JsonObject;
};

export interface Home extends Room {
  readonly rooms?: readonly StoredRoom[];
  /** The player's own room that was open before a neighbour's. */
  readonly left?: string;
  /** What was last taken from the catalogue, newest first. */
  readonly recent?: readonly string[];
  /** What the tag's `product` last put in, which a reload must not bring back. */
  readonly placed?: string;
}

export const keptIn = ({ rooms }: Home): readonly StoredRoom[] => rooms ?? [{ id: FIRST }];

export const isOwn = (id: string): boolean => !id.startsWith(REQUEST);

export const ownRooms = (home: Home): StoredRoom[] => keptIn(home).filter(({ id }) => isOwn(id));

export const openId = (home: Home): string => keptIn(home).find(({ room }) => !room)?.id ?? FIRST;

/** The home with another room in place of the open one. */
export function refurnished(home: Home, { unit, size, walls, floor, items }: Room): Home {
  return { ...home, unit, size, walls, floor, items };
}

export const storing = (home: Home, room: StoredRoom): Home => ({
  ...home,
  rooms: [...keptIn(home), room],
});

export const openName = (home: Home): string | undefined =>
  keptIn(home).find(({ room }) => !room)?.name;

export function roomOf(home: Home, { room }: StoredRoom): Room {
  return room ? readRoom(room, () => undefined) : home;
}

/** Puts the open room away and opens another. `room` is what that one holds if it is not kept yet. */
export function opened(home: Home, id: string, room: Room, name?: string): Home {
  const from = openId(home);
  if (from === id) return home;
  const kept = keptIn(home).find((each) => each.id === id);
  const rooms = [...keptIn(home), ...(kept ? [] : [{ id, name }])].map((each) => ({
    ...each,
    room: each.id === id ? undefined : (each.room ?? writeRoom(home)),
  }));
  const left = isOwn(id) ? undefined : isOwn(from) ? from : home.left;
  return refurnished({ ...home, rooms, left }, kept ? roomOf(home, kept) : room);
}

export function writeHome(home: Home): JsonObject {
  const { rooms, left, recent, placed } = home;
  return {
    room: writeRoom(home),
    ...(rooms && { rooms }),
    ...(left && { left }),
    ...(recent && { recent }),
    ...(placed && { placed }),
  };
}

/** A host may leave the items out of a room, but a save never does. */
const itemsOf = (room: Json | undefined): readonly Json[] =>
  readList(readFields(room, ['items'], ['room']).items, ['room', 'items'], MAX_ITEMS);

function readWhole(room: Json | undefined): Room {
  return readRoom(room, (fault) => {
    throw fault;
  });
}

/** Where its items stand is checked when it is opened, as twenty full rooms would hold the page. */
function readKept(value: Json): StoredRoom {
  const place = ['rooms'];
  const { id, name, room } = readFields(value, ['id', 'name', 'room'], place);
  if (room !== undefined) {
    const odd = itemsOf(room).filter((item) => !isObject(item) || !isKind(item.kind as string));
    readWhole({ ...(room as JsonObject), items: odd });
  }
  return {
    id: readString(id, place),
    name: name === undefined ? name : readString(name, place),
    room: room as JsonObject | undefined,
  };
}

export function readHome({ room, rooms, left, recent, placed }: JsonObject): Home {
  itemsOf(room);
  const kept = rooms === undefined ? rooms : readList(rooms, ['rooms'], Infinity).map(readKept);
  if (kept && kept.filter((each) => !each.room).length !== 1)
    throw new ContentError('just one is open, and has no "room".', ['rooms']);
  return {
    ...readWhole(room),
    ...(kept && { rooms: kept }),
    ...(left !== undefined && { left: readString(left, ['left']) }),
    ...(placed !== undefined && { placed: readString(placed, ['placed']) }),
    ...(recent !== undefined && {
      recent: readList(recent, ['recent'], MAX_ITEMS).map((id) => readString(id, ['recent'])),
    }),
  };
}
