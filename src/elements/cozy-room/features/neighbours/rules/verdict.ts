/** A neighbour's wishes, and why a room does not meet one. */
import type { Color } from '../../../content/colors.js';
import { layoutOf, type Solid } from '../../../rules/layout.js';
import type { Item, Room } from '../../../rules/room.js';
import { answersTo, standsOn } from '../../../rules/wishes.js';
import {
  backsOntoWall,
  distanceOf,
  isBeside,
  isFacing,
  isInCorner,
  isReached,
  isUnder,
  walkable,
  type Tile,
} from './relations.js';

/** Kinds and categories, of which any will do. */
export type Names = readonly string[];

export const RELATIONS = ['on', 'under', 'beside', 'facing'] as const;

export type Condition =
  | { readonly type: (typeof RELATIONS)[number]; readonly other: Names }
  | { readonly type: 'awayFrom'; readonly other: Names; readonly distance: number }
  | { readonly type: 'wall' | 'corner' }
  | { readonly type: 'colors'; readonly colors: readonly Color[] };

export type Demand =
  | {
      readonly type: 'things';
      readonly what: Names;
      readonly count: number;
      readonly conditions: readonly Condition[];
    }
  | { readonly type: 'none' | 'pathTo'; readonly what: Names }
  | { readonly type: 'scheme'; readonly colors: readonly Color[] }
  /** In thousandths, as prices are. */
  | { readonly type: 'budget'; readonly most: number };

/** One with a `star` is not needed for a win. */
export type Ask = Demand & { readonly star: boolean };

export type Fault = {
  /** What is at fault comes first, and then what it should stand to. None is the walls. */
  readonly concerned: readonly Solid[];
} & (
  | { readonly why: 'missing'; readonly what: Names; readonly count: number }
  | { readonly why: Condition['type'] | 'none' }
  | { readonly why: 'pathTo'; readonly tiles: readonly Tile[] }
  | { readonly why: 'budget'; readonly excess: number }
);

/** To a neighbour a `window` is one of any shape. */
export const isAmong = (kind: string, names: Names): boolean =>
  names.some((name) => answersTo(kind, name) || (name === 'window' && kind.includes(name)));

const named = (room: Room, names: Names): Solid[] =>
  layoutOf(room).solids.filter(({ item }) => isAmong(item.kind, names));

const missing = (what: Names, count = 1): Fault => ({ why: 'missing', what, count, concerned: [] });

/** Gives the test of a thing, which says what is wrong with it. */
function testOf(room: Room, condition: Condition): (thing: Solid) => Fault | undefined {
  const { type: why } = condition;
  const unless = (holds: (thing: Solid) => boolean) => (thing: Solid) =>
    holds(thing) ? undefined : { why, concerned: [thing] };
  if ('colors' in condition) return unless(({ item }) => condition.colors.includes(item.color));
  if (!('other' in condition))
    return unless((thing) => (why === 'wall' ? backsOntoWall : isInCorner)(thing, room.size));

  const { other } = condition;
  const all = named(room, other);
  return (thing) => {
    const others = all.filter((each) => each !== thing);
    if (others.length === 0) return missing(other);
    if (condition.type === 'awayFrom') {
      const near = others.find((each) => distanceOf(thing, each) < condition.distance);
      return near && { why, concerned: [thing, near] };
    }
    const holds = {
      on: () => other.some((name) => standsOn(room, thing, name)),
      under: () => others.some((each) => isUnder(thing, each, room.size)),
      beside: () => others.some((each) => isBeside(thing, each)),
      facing: () => others.some((each) => isFacing(thing, each)),
    }[condition.type];
    if (holds()) return undefined;
    const nearest = others.reduce((a, b) => (distanceOf(thing, b) < distanceOf(thing, a) ? b : a));
    return { why, concerned: [thing, nearest] };
  };
}

function faultOfThings(room: Room, ask: Extract<Demand, { type: 'things' }>): Fault | undefined {
  const tests = ask.conditions.map((condition) => testOf(room, condition));
  const things = named(room, ask.what);
  if (things.length < ask.count) return missing(ask.what, ask.count - things.length);
  const failing = things
    .map((thing) => tests.flatMap((test) => test(thing) ?? []))
    .filter((faults) => faults.length > 0)
    .sort((a, b) => a.length - b.length);
  if (things.length - failing.length < ask.count) return failing[0]?.[0];
  // Every one of them has to keep its distance, and not only as many as were asked for.
  return failing.flat().find(({ why }) => why === 'awayFrom');
}

/** Undefined when the wish is met. */
export function faultOf(
  room: Room,
  ask: Demand,
  costOf: (item: Item) => number,
): Fault | undefined {
  const layout = layoutOf(room);
  switch (ask.type) {
    case 'things':
      return faultOfThings(room, ask);
    case 'none': {
      const concerned = named(room, ask.what);
      return concerned.length > 0 ? { why: 'none', concerned } : undefined;
    }
    case 'pathTo': {
      const absent = ['door', ...ask.what].find((name) => named(room, [name]).length === 0);
      if (absent) return missing([absent]);
      const tiles = walkable(layout);
      const concerned = named(room, ask.what).filter((thing) => !isReached(thing, tiles));
      return concerned.length > 0 ? { why: 'pathTo', concerned, tiles } : undefined;
    }
    case 'scheme': {
      const concerned = layout.solids.filter(
        ({ entry: { layer = 'floor', category }, item }) =>
          (layer === 'floor' || layer === 'rug') &&
          category !== 'plants' &&
          !ask.colors.includes(item.color),
      );
      const isMet = concerned.length === 0 && ask.colors.includes(room.walls.color);
      return isMet ? undefined : { why: 'colors', concerned };
    }
    case 'budget': {
      const excess = room.items.reduce((sum, item) => sum + costOf(item), -ask.most);
      if (excess <= 0) return undefined;
      const byCost = [...layout.solids].sort((a, b) => costOf(b.item) - costOf(a.item));
      return { why: 'budget', excess, concerned: byCost.slice(0, 1) };
    }
  }
}
