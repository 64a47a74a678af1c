/** Where items are in the room's space, and whether they fit. */
import { entryFor, type Entry } from '../content/catalog.js';
import {
  extentOf,
  MAX_SIDE,
  quarterTurns,
  WALL_HEIGHT,
  type Item,
  type Room,
  type Size,
} from './room.js';
import { SLACK, type Unit } from './units.js';

/** The box that an item takes up. `x` and `z` are its centre, and `y` its bottom. */
export interface Solid {
  readonly item: Item;
  readonly entry: Entry;
  readonly host: Solid | undefined;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  readonly turn: number;
}

/** The lowest and highest `x` and `z` that an item can have. */
export interface Limits {
  readonly x: readonly [number, number];
  readonly z: readonly [number, number];
}

/** Wall items up to this deep lie flat, so a small thing can stand in front of one. */
const FLAT = 0.25;

export function rotated(x: number, z: number, turn: number): [x: number, z: number] {
  const quarters = quarterTurns(turn);
  return quarters === 0 ? [x, z] : rotated(z, -x, quarters - 1);
}

function overlap(a: Solid, b: Solid): boolean {
  return (
    Math.abs(a.x - b.x) < (a.width + b.width) / 2 - SLACK &&
    Math.abs(a.z - b.z) < (a.depth + b.depth) / 2 - SLACK &&
    a.y < b.y + b.height - SLACK &&
    b.y < a.y + a.height - SLACK
  );
}

function passesBy(thing: Solid, other: Solid): boolean {
  if (thing.entry.layer === 'rug') return other.entry.layer !== 'rug';
  if (thing.entry.layer !== 'small') return false;
  return thing.item.on === other.item.id || other.entry.size[2] <= FLAT;
}

const clash = (a: Solid, b: Solid): boolean => overlap(a, b) && !passesBy(a, b) && !passesBy(b, a);

/** A number for each tile that the solid is over. */
function tilesUnder({ x, z, width, depth }: Solid): number[] {
  const tiles = [];
  for (let column = Math.floor(x - width / 2); column < x + width / 2; column++)
    for (let row = Math.floor(z - depth / 2); row < z + depth / 2; row++)
      tiles.push(column * MAX_SIDE + row);
  return tiles;
}

/** The wall that an item hangs on, itself or by the shelf that it stands on. */
export function wallOf(solid: Solid): number | undefined {
  const base = solid.host ?? solid;
  return base.entry.layer === 'wall' ? base.turn : undefined;
}

const layouts = new WeakMap<Room, Layout>();

export function layoutOf(room: Room): Layout {
  const layout = layouts.get(room) ?? new Layout(room.size, room.items, room.unit);
  layouts.set(room, layout);
  return layout;
}

const misfits = new WeakMap<Room, ReadonlySet<Item>>();

/** What a corrected product or a smaller room has left without a place that fits. */
export function misfitsOf(room: Room): ReadonlySet<Item> {
  const mayHaveAny = room.unit !== undefined || room.items.some(({ product }) => product);
  const found =
    misfits.get(room) ??
    new Set(mayHaveAny ? room.items.filter((item) => !layoutOf(room).fits(item)) : []);
  misfits.set(room, found);
  return found;
}

export class Layout {
  readonly solids: Solid[] = [];
  readonly #byId = new Map<string, Solid>();
  readonly #byTile = new Map<number, Solid[]>();

  constructor(
    readonly size: Size,
    items: readonly Item[] = [],
    readonly unit?: Unit,
  ) {
    for (const item of items) if (item.on === undefined) this.add(item);
    for (const item of items) if (item.on !== undefined) this.add(item);
  }

  /** Only for a layout that is being built: those from `layoutOf` are shared. */
  add(item: Item): void {
    const solid = this.solidOf(item);
    this.solids.push(solid);
    this.#byId.set(item.id, solid);
    for (const tile of tilesUnder(solid))
      this.#byTile.set(tile, [...(this.#byTile.get(tile) ?? []), solid]);
  }

  get(id: string | undefined): Solid | undefined {
    return id === undefined ? undefined : this.#byId.get(id);
  }

  /** What shares a tile with the solid, at any height. Some may come more than once. */
  near(solid: Solid): Solid[] {
    return tilesUnder(solid).flatMap((tile) => this.#byTile.get(tile) ?? []);
  }

  ridersOf(id: string): Solid[] {
    const host = this.get(id);
    return host ? [...new Set(this.near(host))].filter(({ item }) => item.on === id) : [];
  }

  solidOf(item: Item, host = this.get(item.on)): Solid {
    const entry = entryFor(item);
    const [across, height, along] = entry.size;
    const turn = quarterTurns(item.turn + (host?.turn ?? 0));
    const [width, depth] = turn % 2 ? [along, across] : [across, along];
    const [reachX, reachZ] = extentOf(item);
    let [x, y, z] = [item.x + reachX / 2, 0, item.z + reachZ / 2];
    if (host) {
      const [hostWidth, , hostDepth] = host.entry.size;
      const [east, south] = rotated(x - hostWidth / 2, z - hostDepth / 2, host.turn);
      [x, y, z] = [host.x + east, host.y + (host.entry.top ?? 0), host.z + south];
    } else if (entry.layer === 'wall') {
      const out = turn < 2 ? along / 2 : this.size[turn % 2 ? 0 : 1] - along / 2;
      [x, y, z] = turn % 2 ? [out, item.z, x] : [x, item.z, out];
    }
    return { item, entry, host, x, y, z, width, height, depth, turn };
  }

  /** Undefined when the item cannot be on what it names at all. */
  limitsOf(item: Item): Limits | undefined {
    const { layer, hang } = entryFor(item);
    const [reachX, reachZ] = extentOf(item);
    let [width, depth, back] = [...this.size, 0];
    if (item.on !== undefined) {
      const host = this.get(item.on)?.entry;
      if (host?.top === undefined || layer !== 'small') return undefined;
      [width, depth, back] = [host.size[0], host.size[2], host.back ?? 0];
    } else if (layer === 'wall') {
      [width, depth] = [item.turn % 2 ? depth : width, hang === 0 ? reachZ : WALL_HEIGHT];
    }
    if (reachX > width + SLACK || reachZ > depth - back + SLACK) return undefined;
    return { x: [0, Math.max(0, width - reachX)], z: [back, Math.max(back, depth - reachZ)] };
  }

  isInside(item: Item): boolean {
    const limits = this.limitsOf(item);
    if (!limits) return false;
    return (['x', 'z'] as const).every(
      (axis) => item[axis] >= limits[axis][0] - SLACK && item[axis] <= limits[axis][1] + SLACK,
    );
  }

  /** What would be in the way of the item, or of anything that rides on it. */
  obstacleTo(item: Item): Solid | undefined {
    const solid = this.solidOf(item);
    const riders = solid.entry.top === undefined ? [] : this.ridersOf(item.id);
    const moving = [solid, ...riders.map((rider) => this.solidOf(rider.item, solid))];
    return this.near(solid).find(
      (other) =>
        moving.some((each) => clash(each, other)) &&
        other.item.id !== item.id &&
        other.item.on !== item.id,
    );
  }

  fits(item: Item): boolean {
    return this.isInside(item) && !this.obstacleTo(item);
  }
}
