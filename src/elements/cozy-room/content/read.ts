import {
  COMMON_FIELDS,
  ContentError,
  describeProblem,
  isList,
  isObject,
  parseJson,
  quote,
  readCommon,
  readFields,
  readList,
  readNumber,
  readText,
  type Content,
  type Json,
  type Place,
} from '../../../core/model/index.js';
import { ENTRIES, entryOf, isCategory, isKind, type Entry } from './catalog.js';
import { STARTER_ROOM } from './starter.js';
import { readName } from '../rules/read-name.js';
import { Layout } from '../rules/layout.js';
import type { Report } from '../rules/read-items.js';
import { readRoom, readSize, readUnit } from '../rules/room-format.js';
import { MAX_ITEMS, newItem, type Room } from '../rules/room.js';
import type { RoomLevel } from '../rules/index.js';
import type { Shop } from '../features/shop/rules/shop.js';
import { answersTo, progressOf, type Wish } from '../rules/wishes.js';

export const MAX_WISHES = 20;
/** An exported room brings those from `game` on along. */
const FIELDS = [
  ...(['size', 'room', 'catalog', 'wishes', 'levels', 'products', 'currency', 'budget'] as const),
  ...(['cart', 'unit'] as const),
  ...COMMON_FIELDS,
  ...(['game', 'progress', 'rooms', 'left', 'recent', 'placed', 'cost'] as const),
];
export const WISH_FIELDS = ['kind', 'category', 'count', 'on'] as const;
/** What takes a wish beyond counting. */
export const RICHER_FIELDS = [
  'beside',
  'facing',
  'against',
  'under',
  'awayFrom',
  'distance',
  'colors',
  'colours',
  'pathTo',
  'none',
  'budget',
  'star',
] as const;

export type Fields = Partial<Record<(typeof FIELDS)[number], Json>>;

export interface ProductRange {
  readonly shop: Shop;
  /** A host's room, with all that an item takes from the product that it names. `keepsSaved` leaves an item that has its `kind` as it is. */
  stocked(room: Json, keepsSaved?: boolean): Json;
}

/** The features' readers, for the content that `needsOf` says needs them. */
export interface Readers {
  readonly readRange?: (fields: Fields, warnings: string[], base?: string) => ProductRange;
  readonly readRequests?: (fields: Fields, warnings: string[], range?: ProductRange) => RoomLevel[];
}

/** Whether content is a shop's range of products, and whether it is neighbours' requests. */
export function needsOf(json: Json): { range: boolean; requests: boolean } {
  const { products, cost, levels, wishes } = readFields(json, FIELDS, ['content']);
  const isRicher = (wish: Json): boolean =>
    isObject(wish) &&
    (Object.values(readFields(wish, WISH_FIELDS, [])).some(isList) ||
      Object.keys(readFields(wish, RICHER_FIELDS, [])).length > 0);
  return {
    // Beside a `cost` they are an exported room's shopping list.
    range: products !== undefined && cost === undefined,
    requests: levels !== undefined || (isList(wishes) && wishes.some(isRicher)),
  };
}

function required<Reader>(reader: Reader | undefined): Reader {
  if (!reader) throw new RangeError('This content needs a feature that has not been loaded.');
  return reader;
}

/** `base` is what the products' addresses are relative to. */
export function readJson(json: Json, readers: Readers, base?: string): Content<RoomLevel> {
  const needs = needsOf(json);
  const common = readCommon(json);
  const warnings: string[] = [];
  const fields = readFields(json, FIELDS, ['content'], warnings);
  const range = needs.range ? required(readers.readRange)(fields, warnings, base) : undefined;
  if (
    fields.products === undefined &&
    (fields.budget ?? fields.currency ?? fields.cart) !== undefined
  )
    warnings.push('A "budget", "currency" or "cart" is only used beside "products".');
  if (needs.requests) {
    const levels = required(readers.readRequests)(fields, warnings, range);
    return { levels, ...common, warnings };
  }

  const level = readBareLevel(fields, warnings, range);
  const wishes = readList(fields.wishes ?? [], ['wishes'], MAX_WISHES).flatMap((value, index) => {
    const place = [`wish ${index + 1}`];
    const wish = readWish(value, place, warnings);
    if (wish && !canComeTrue(wish, level))
      warnings.push(describeProblem('it cannot be met with the items on offer.', place));
    return wish ?? [];
  });
  return { levels: [{ ...level, wishes }], ...common, warnings };
}

export const leavingOut =
  (warnings: string[]): Report =>
  ({ message }) =>
    warnings.push(`${message} It is left out.`);

/** A level but for its wishes. */
export function readBareLevel(
  { name, size, room, catalog, wishes, unit: named }: Fields,
  warnings: string[],
  range?: ProductRange,
): RoomLevel {
  const report = leavingOut(warnings);
  const unit = range?.shop.unit ?? readUnit(named);
  const isStandard = (unit ?? size ?? catalog ?? wishes ?? range) === undefined;
  const askedSize = size === undefined ? undefined : readSize(size, ['size'], unit);
  const given = room ?? (isStandard ? STARTER_ROOM : {});
  const start = readRoom(range?.stocked(given) ?? given, report, askedSize, warnings, unit);
  const listed = catalog === undefined ? (range ? [] : ENTRIES) : readOffer(catalog, report);
  return {
    start: range?.shop.corrected(start) ?? start,
    // A shopper's own room has its door and windows.
    offered:
      range && unit
        ? ENTRIES.filter((entry) => entry.category === 'windows' || listed.includes(entry))
        : listed,
    name: name === undefined ? undefined : readText(name, ['name']),
    wishes: [],
    isSized: size !== undefined,
    shop: range?.shop,
    stocked: range && ((room) => range.stocked(room, true)),
  };
}

/** A room from a player's file or link, with what had to be left out of it. */
export function readSharedRoom(text: string): { room: Room; name?: string; faults: string[] } {
  const json = parseJson(text);
  readCommon(json);
  const { name } = readFields(json, ['name'], ['room']);
  const {
    room,
    items,
    size,
    unit: named,
  } = readFields(json, ['room', 'items', 'size', 'unit'], ['room']);
  const unit = readUnit(named);
  if ((room ?? items) === undefined) throw new ContentError('There is no room in this.');
  const faults: string[] = [];
  const askedSize = size === undefined ? undefined : readSize(size, ['size'], unit);
  return {
    room: readRoom(room ?? json, ({ message }) => faults.push(message), askedSize, [], unit),
    ...(typeof name === 'string' && name.trim() && { name: name.trim() }),
    faults,
  };
}

export function readKnownName(value: Json, place: Place, report: Report): string | undefined {
  const name = readName(value, place);
  if (isKind(name) || isCategory(name)) return name;
  report(new ContentError(`unknown kind or category ${quote(name)}.`, place));
  return undefined;
}

function readOffer(value: Json, report: Report): Entry[] {
  const names = readList(value, ['catalog'], MAX_ITEMS).flatMap(
    (name, index) => readKnownName(name, ['catalog', `entry ${index + 1}`], report) ?? [],
  );
  return ENTRIES.filter(({ kind }) => names.some((name) => answersTo(kind, name)));
}

function readWish(value: Json, place: Place, warnings: string[]): Wish | undefined {
  const report = leavingOut(warnings);
  const fields = readFields(value, [...WISH_FIELDS, ...RICHER_FIELDS], place, warnings);
  const named = fields.kind ?? fields.category;
  if (named === undefined) throw new ContentError('give a "kind" or a "category".', place);
  const limits = { min: 1, max: MAX_ITEMS, whole: true };
  const count = readNumber(fields.count ?? 1, [...place, 'count'], limits);
  const what = readKnownName(named, place, report);
  if (what === undefined) return undefined;
  if (fields.on === undefined) return { what, count };
  const on = readKnownName(fields.on, [...place, 'on'], report);
  return on === undefined ? undefined : { what, count, on };
}

/** Catches the plain mistakes: too few on offer, or a thing that cannot stand on the other. */
export function canComeTrue(wish: Wish, { start, offered: props, shop }: RoomLevel): boolean {
  const sold = [...(shop?.products.values() ?? [])].map(({ like }) => entryOf(like));
  const offered = [...props, ...sold];
  const { what, count, on } = wish;
  const isOffered = offered.some(({ kind }) => answersTo(kind, what));
  if (!isOffered && progressOf(start, { what, count }) < count) return false;
  if (on === undefined) return true;
  const atHand = (name: string): Entry[] =>
    ENTRIES.filter(
      (entry) =>
        answersTo(entry.kind, name) &&
        (offered.includes(entry) || start.items.some(({ kind }) => kind === entry.kind)),
    );
  return atHand(on).some((host) => {
    const layout = new Layout(start.size, [newItem(host.kind, 'host')]);
    return atHand(what).some(({ kind, layer }) =>
      host.layer === 'rug'
        ? layer !== 'rug' && layer !== 'wall'
        : layout.limitsOf({ ...newItem(kind, 'thing'), on: 'host' }),
    );
  });
}
