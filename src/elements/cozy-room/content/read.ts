import {
  COMMON_FIELDS,
  ContentError,
  describeProblem,
  parseJson,
  quote,
  readFields,
  readList,
  readNumber,
  readStrings,
  readText,
  type Content,
  type Job,
  type Json,
  type Place,
} from '../../../core/model/index.js';
import { ENTRIES, isCategory, isKind, type Entry } from './catalog.js';
import { STARTER_ROOM } from './starter.js';
import { readName } from '../rules/read-name.js';
import { Layout } from '../rules/layout.js';
import type { Report } from '../rules/read-items.js';
import { readRoom, readSize } from '../rules/room-format.js';
import { MAX_ITEMS, newItem, type Room } from '../rules/room.js';
import type { RoomLevel } from '../rules/index.js';
import { answersTo, progressOf, type Wish } from '../rules/wishes.js';

const MAX_WISHES = 20;
/** An exported room brings `game` and `progress` along. */
const FIELDS = [
  'name',
  'size',
  'room',
  'catalog',
  'wishes',
  ...COMMON_FIELDS,
  'game',
  'progress',
] as const;

export function* readContent(text = '{}'): Job<Content<RoomLevel>> {
  const json = parseJson(text);
  const strings = readStrings(json);
  const warnings: string[] = [];
  const { name, size, room, catalog, wishes } = readFields(json, FIELDS, ['content'], warnings);
  const report: Report = ({ message }) => warnings.push(`${message} It is left out.`);

  const isStandard = (size ?? catalog ?? wishes) === undefined;
  const askedSize = size === undefined ? undefined : readSize(size, ['size']);
  const start = yield* readRoom(
    room ?? (isStandard ? STARTER_ROOM : {}),
    report,
    askedSize,
    warnings,
  );
  const offered = catalog === undefined ? ENTRIES : readOffer(catalog, report);
  const wanted = readList(wishes ?? [], ['wishes'], MAX_WISHES).flatMap((value, index) => {
    const place = [`wish ${index + 1}`];
    const wish = readWish(value, place, report, warnings);
    if (wish && !canComeTrue(wish, start, offered))
      warnings.push(describeProblem('it cannot be met with the items on offer.', place));
    return wish ?? [];
  });
  const title = name === undefined ? undefined : readText(name, ['name']);
  return { levels: [{ name: title, start, offered, wishes: wanted }], strings, warnings };
}

/** A room from a player's file or link, with what had to be left out of it. */
export function* readSharedRoom(text: string): Job<{ room: Room; faults: string[] }> {
  const json = parseJson(text);
  readStrings(json);
  const { room, items, size } = readFields(json, ['room', 'items', 'size'], ['room']);
  if ((room ?? items) === undefined) throw new ContentError('There is no room in this.');
  const faults: string[] = [];
  const askedSize = size === undefined ? undefined : readSize(size, ['size']);
  return {
    room: yield* readRoom(room ?? json, ({ message }) => faults.push(message), askedSize),
    faults,
  };
}

function readKnownName(value: Json, place: Place, report: Report): string | undefined {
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

function readWish(value: Json, place: Place, report: Report, warnings: string[]): Wish | undefined {
  const fields = readFields(value, ['kind', 'category', 'count', 'on'], place, warnings);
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
function canComeTrue(wish: Wish, start: Room, offered: readonly Entry[]): boolean {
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
