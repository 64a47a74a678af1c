import { entryOf } from '../content/catalog.js';
import { layoutOf, type Solid } from './layout.js';
import type { Room } from './room.js';

export interface Wish {
  /** A kind or a category; no name is both. */
  readonly what: string;
  readonly count: number;
  /** The kind or category that they must stand on. */
  readonly on?: string;
}

export function answersTo(kind: string, name: string): boolean {
  return kind === name || entryOf(kind).category === name;
}

export function standsOn(room: Room, solid: Solid, name: string): boolean {
  if (solid.host) return answersTo(solid.host.item.kind, name);
  if (solid.entry.layer === 'wall' || solid.entry.layer === 'rug') return false;
  return layoutOf(room)
    .near(solid)
    .some(
      (rug) =>
        rug.entry.layer === 'rug' &&
        answersTo(rug.item.kind, name) &&
        Math.abs(rug.x - solid.x) < rug.width / 2 &&
        Math.abs(rug.z - solid.z) < rug.depth / 2,
    );
}

/** How many of the things wished for are there, up to the number wanted. */
export function progressOf(room: Room, { what, count, on }: Wish): number {
  const found = layoutOf(room).solids.filter(
    (solid) => answersTo(solid.item.kind, what) && (on === undefined || standsOn(room, solid, on)),
  );
  return Math.min(count, found.length);
}

export function metWishes(room: Room, wishes: readonly Wish[]): Wish[] {
  return wishes.filter((wish) => progressOf(room, wish) === wish.count);
}
