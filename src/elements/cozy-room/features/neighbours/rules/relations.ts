/** How things stand to each other and to the walls. */
import { range } from '../../../../../core/model/index.js';
import { rotated, type Layout, type Solid } from '../../../rules/layout.js';
import type { Size } from '../../../rules/room.js';

/** Half a tile, the step of a small thing, still counts as touching. */
const TOUCHING = 0.5;

/** The free floor between two things, east to west and north to south. Negative where they overlap. */
const gaps = (a: Solid, b: Solid): [number, number] => [
  Math.abs(a.x - b.x) - (a.width + b.width) / 2,
  Math.abs(a.z - b.z) - (a.depth + b.depth) / 2,
];

/** A small thing is where the furniture under it is. */
const baseOf = (solid: Solid): Solid => solid.host ?? solid;

export const distanceOf = (a: Solid, b: Solid): number =>
  Math.hypot(...gaps(a, b).map((gap) => Math.max(0, gap)));

/** Side by side, which corner to corner is not. */
export function isBeside(thing: Solid, other: Solid): boolean {
  const between = gaps(baseOf(thing), baseOf(other));
  return thing.host !== other && Math.max(...between) <= TOUCHING && Math.min(...between) < 0;
}

/** Some of the other lies straight ahead. */
export function isFacing(thing: Solid, other: Solid): boolean {
  const [east, south] = rotated(0, 1, thing.turn);
  const isAhead = (other.x - thing.x) * east + (other.z - thing.z) * south > 0;
  const [acrossX, acrossZ] = gaps(thing, baseOf(other));
  return isAhead && (east ? acrossZ : acrossX) < 0;
}

/** By the turn that faces away from each. */
function wallsTouched(solid: Solid, [width, depth]: Size): number[] {
  const { x, z, width: across, depth: along } = baseOf(solid);
  const toWalls = [z - along / 2, x - across / 2, depth - z - along / 2, width - x - across / 2];
  return range(4).filter((wall) => Number(toWalls[wall]) <= TOUCHING);
}

export const backsOntoWall = (thing: Solid, size: Size): boolean =>
  wallsTouched(thing, size).includes(baseOf(thing).turn);

export const isInCorner = (thing: Solid, size: Size): boolean =>
  new Set(wallsTouched(thing, size).map((wall) => wall % 2)).size === 2;

/** At the wall that the other hangs on, and below it. */
export function isUnder(thing: Solid, hanging: Solid, size: Size): boolean {
  const along = gaps(thing, hanging)[hanging.turn % 2 ? 1 : 0];
  const base = baseOf(thing);
  return (
    hanging.entry.layer === 'wall' &&
    base.y < hanging.y &&
    along < 0 &&
    wallsTouched(base, size).includes(hanging.turn)
  );
}

export type Tile = readonly [x: number, z: number];

const isOver = ({ x, z, width, depth }: Solid, [column, row]: Tile): boolean =>
  Math.abs(column + 0.5 - x) < (width + 1) / 2 && Math.abs(row + 0.5 - z) < (depth + 1) / 2;

const around = ([x, z]: Tile): Tile[] => [
  [x + 1, z],
  [x - 1, z],
  [x, z + 1],
  [x, z - 1],
];

/** The tiles that one can walk to from a door. One steps over rugs, pets and other small things. */
export function walkable({ size: [width, depth], solids }: Layout): Tile[] {
  const furniture = solids.filter(({ entry }) => !entry.layer);
  const doors = solids.filter(({ item }) => item.kind === 'door');
  const free = range(Math.round(width))
    .flatMap((x) => range(Math.round(depth)).map((z): Tile => [x, z]))
    .filter((tile) => !furniture.some((solid) => isOver(solid, tile)));
  const byName = new Map(free.map((tile) => [String(tile), tile]));
  const reached = new Set(free.filter((tile) => doors.some((door) => isOver(door, tile))));
  for (const tile of reached)
    for (const next of around(tile).map((each) => byName.get(String(each))))
      if (next) reached.add(next);
  return [...reached];
}

/** Whether one of the tiles is at its side. */
export const isReached = (thing: Solid, tiles: readonly Tile[]): boolean =>
  tiles.some((tile) => [tile, ...around(tile)].some((each) => isOver(baseOf(thing), each)));
