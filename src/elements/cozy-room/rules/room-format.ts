/** A room as JSON: the same in saves, files, links and a host's content. It is public for good. */
import {
  ContentError,
  isList,
  isObject,
  readChoice,
  readFields,
  readList,
  readNumber,
  type Json,
  type JsonObject,
  type Place,
} from '../../../core/model/index.js';
import { finishesFor, PATTERNS, type Finish, type Side } from '../content/finishes.js';
import { readItems, type Report } from './read-items.js';
import { readColor } from './read-name.js';
import { emptyRoom, isOnWall, MAX_ITEMS, MAX_SIDE, WALLS, type Room, type Size } from './room.js';

/** Begins the fragment of a link that holds a room. */
export const LINK_PREFIX = '#room=';
const DEFAULT_SIZE: Size = [8, 8];

/** `rename` gives the ids to write. */
export function writeRoom(room: Room, rename = (id: string) => id): JsonObject {
  const items = room.items.map((item) => {
    const { id, kind, color, pose, on, x, z, turn, product } = item;
    const place = isOnWall(item)
      ? { wall: WALLS[turn], along: x, y: z }
      : { x, z, turn: turn * 90 };
    return {
      id: rename(id),
      kind,
      ...place,
      color,
      ...(pose && { pose }),
      ...(on && { on: rename(on) }),
      ...(product && { product: product.id, name: product.name, size: product.size }),
      ...(product?.variant && { variant: product.variant }),
    };
  });
  return { size: room.size, walls: { ...room.walls }, floor: { ...room.floor }, items };
}

export function readSize(value: Json, place: Place): Size {
  const sides = isList(value) ? readList(value, place, 2) : [value, value];
  const side = (index: number): number =>
    readNumber(sides[index], place, { min: 4, max: MAX_SIDE, whole: true });
  return [side(0), side(1)];
}

/**
 * Reads a room, or an exported file that holds one. `size` overrules the room's own, and `warnings`
 * gains a line for each unknown field.
 */
export function readRoom(
  value: Json | undefined,
  report: Report,
  size?: Size,
  warnings: string[] = [],
): Room {
  const place = ['room'];
  const { room } = readFields(value, ['room'], place);
  if (readFields(room ?? {}, ['room'], place).room !== undefined)
    throw new ContentError('there is a "room" inside the room.', place);
  const fields = readFields(room ?? value, ['size', 'walls', 'floor', 'items'], place, warnings);
  const blank = emptyRoom(size ?? readSize(fields.size ?? DEFAULT_SIZE, [...place, 'size']));
  const finish = (side: Side): Finish =>
    fields[side] === undefined ? blank[side] : readFinish(fields[side], side, warnings);
  const list = readList(fields.items ?? [], [...place, 'items'], MAX_ITEMS);
  const items = readItems(list, blank.size, report, warnings);
  return { ...blank, walls: finish('walls'), floor: finish('floor'), items };
}

function readFinish(value: Json, side: Side, warnings: string[]): Finish {
  const place = ['room', side];
  const given = isObject(value) ? value : { pattern: value };
  const fields = readFields(given, ['pattern', 'color', 'colour'], place, warnings);
  const patterns = finishesFor(side).map(({ pattern }) => pattern);
  const pattern = readChoice(fields.pattern ?? patterns[0], [...place, 'pattern'], patterns);
  const color = fields.color ?? fields.colour ?? PATTERNS[side][pattern]?.color;
  return { pattern, color: readColor(color, [...place, 'color']) };
}
