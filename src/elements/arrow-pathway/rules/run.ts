/** How the cube moves. The game and the solver both go by `strideOf`. */
import {
  findTiles,
  hasTile,
  neighbour,
  tileAt,
  type Cell,
  type Direction,
  type Grid,
} from '../../../core/model/index.js';
import { placedAt, type Plan } from './level.js';
import { effectAt, TILE, type Ending } from './tiles.js';

export interface Cube extends Cell {
  readonly facing: 'L' | 'R';
  /** The way that an arrow has sent it, while that lasts. */
  readonly launch: Direction | undefined;
  /** True from the start on a level with no key. */
  readonly canExit: boolean;
}

/** One move to the next cell, or one `bump` against a block there. */
export interface Stride {
  readonly kind: 'walk' | 'fall' | 'fly' | 'bump';
  readonly heading: Direction;
  readonly from: Cube;
  readonly to: Cube;
  /** The arrow that it has entered. */
  readonly arrow?: Direction;
  readonly ending?: Ending;
}

export interface Run {
  readonly strides: readonly Stride[];
  readonly ending: Ending;
  readonly last: Cube;
}

export function isSideways(direction: Direction | undefined): direction is 'L' | 'R' {
  return direction === 'L' || direction === 'R';
}

export function isBlocked(grid: Grid, cell: Cell, direction: Direction): boolean {
  return tileAt(grid, neighbour(cell, direction)) === TILE.block;
}

export function startOf(grid: Grid): Cube {
  const [{ x, y } = { x: 0, y: 0 }] = findTiles(grid, TILE.start);
  return { x, y, facing: 'R', launch: undefined, canExit: !hasTile(grid, TILE.key) };
}

/** Equal for two cubes that would go on alike. */
export function stateOf({ x, y, facing, launch, canExit }: Cube): string {
  return `${x},${y}${facing}${launch ?? ''}${canExit ? '+' : ''}`;
}

export function strideOf(
  grid: Grid,
  from: Cube,
  placed: (cell: Cell) => Direction | undefined,
): Stride {
  const heading = from.launch ?? (isBlocked(grid, from, 'D') ? from.facing : 'D');
  if (isBlocked(grid, from, heading)) {
    const facing = !isSideways(heading) ? from.facing : heading === 'L' ? 'R' : 'L';
    return { kind: 'bump', heading, from, to: { ...from, facing, launch: undefined } };
  }
  const cell = neighbour(from, heading);
  const { ends, launches, unlocksExit = false } = effectAt(grid, cell);
  const arrow = launches ?? placed(cell);
  const lands = isSideways(from.launch) && isBlocked(grid, cell, 'D');
  const to = {
    x: cell.x,
    y: cell.y,
    facing: isSideways(arrow) ? arrow : from.facing,
    launch: arrow ?? (lands ? undefined : from.launch),
    canExit: from.canExit || unlocksExit,
  };
  const kind = from.launch ? 'fly' : heading === 'D' ? 'fall' : 'walk';
  const ending = ends === 'won' && !to.canExit ? undefined : ends;
  return { kind, heading, from, to, arrow, ending };
}

/** All that happens after GO. */
export function runOf(grid: Grid, plan: Plan): Run {
  const strides: Stride[] = [];
  const seen = new Set<string>();
  let cube = startOf(grid);
  while (!seen.has(stateOf(cube))) {
    seen.add(stateOf(cube));
    const stride = strideOf(grid, cube, (cell) => placedAt(plan, cell)?.arrow);
    strides.push(stride);
    cube = stride.to;
    if (stride.ending) return { strides, ending: stride.ending, last: cube };
  }
  return { strides, ending: 'loop', last: cube };
}
