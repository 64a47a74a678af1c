/** Levels from a seed: symmetrical, so that they look built, and solvable by construction. */
import {
  Random,
  range,
  tileAt,
  type Cell,
  type Grid,
  type Job,
} from '../../../core/model/index.js';
import { boardOf, TILE } from './board.js';
import type { RoadLevel } from './level.js';
import { explore } from './solver.js';

export type Difficulty = 'easy' | 'medium' | 'hard';

interface Recipe {
  width: number;
  height: number;
  par: [min: number, max: number];
  wallPairs: number;
  /** One of these sets is used. Each of its tiles is placed twice. */
  extras: string[];
}

const RECIPES: Readonly<Record<Difficulty, Recipe>> = {
  easy: { width: 7, height: 8, par: [4, 6], wallPairs: 5, extras: ['', 'X'] },
  medium: {
    width: 9,
    height: 10,
    par: [8, 11],
    wallPairs: 8,
    extras: ['X/', 'XA', '/A', '*/', '/\\'],
  },
  hard: {
    width: 11,
    height: 12,
    par: [14, 18],
    wallPairs: 13,
    extras: ['X/AK', 'X!AB', '!!/\\', 'X*/A', '!/AK'],
  },
};

/** Enough for nearly every seed to reach its par. One that does not keeps its longest route. */
const MOST_TRIES = 4000;
const TRIES_BEFORE_STARTING_OVER = 250;

interface Piece extends Cell {
  readonly tile: string;
}

interface Draft {
  readonly pieces: readonly Piece[];
  readonly grid: Grid;
  readonly par: number;
}

export function* generateLevel(seed: string, difficulty: Difficulty): Job<RoadLevel> {
  const origin = `${difficulty} ${seed}`;
  const random = new Random(origin);
  const recipe = RECIPES[difficulty];
  const goal = random.integer(...recipe.par);
  const tiles = TILE.start + random.pick(recipe.extras) + TILE.wall.repeat(recipe.wallPairs);
  const turned = random.next() < 0.5;
  const anywhere = (tile: string): Piece => ({
    tile,
    x: random.integer(0, recipe.width - 1),
    y: random.integer(0, recipe.height - 1),
  });
  const build = (pieces: readonly Piece[]): Draft => ({
    pieces,
    ...addExit(layOut(pieces, recipe, turned), goal),
  });

  let current = build(Array.from(tiles, anywhere));
  let best = current;
  for (let tries = 1; best.par < goal && (tries < MOST_TRIES || best.par === 0); tries++) {
    const startsOver = tries % TRIES_BEFORE_STARTING_OVER === 0;
    const moved = random.integer(0, tiles.length - 1);
    const draft = build(
      current.pieces.map((piece, index) =>
        startsOver || index === moved ? anywhere(piece.tile) : piece,
      ),
    );
    if (startsOver || draft.par >= current.par) current = draft;
    if (draft.par > best.par) best = draft;
    yield;
  }
  return { grid: best.grid, origin };
}

/** Places each piece with its image, turned half round or mirrored. One without room is left out. */
function layOut(pieces: readonly Piece[], { width, height }: Recipe, turned: boolean): Grid {
  const placed = new Map<number, string>();
  for (const { x, y, tile } of pieces) {
    const here = y * width + x;
    const image = (turned ? height - 1 - y : y) * width + (width - 1 - x);
    if (placed.has(here) || placed.has(image) || (here === image && !'#S'.includes(tile))) continue;
    if (tile !== TILE.start) placed.set(image, turned ? tile : mirrored(tile));
    placed.set(here, tile);
  }
  return range(height).map((y) =>
    range(width)
      .map((x) => placed.get(y * width + x) ?? TILE.floor)
      .join(''),
  );
}

function mirrored(tile: string): string {
  if (tile === TILE.risingSpring) return TILE.fallingSpring;
  return tile === TILE.fallingSpring ? TILE.risingSpring : tile;
}

/** Puts the exit on the floor cell that takes the most moves to touch, up to `goal`. */
function addExit(grid: Grid, goal: number): { grid: Grid; par: number } {
  const board = boardOf(grid);
  const touched = new Set<number>();
  let exit: Cell | undefined;
  let par = 0;
  for (const { moves, last } of explore(board, board.start)) {
    if (moves.length > goal) break;
    for (const { cell } of last.visits) {
      const key = cell.y * board.width + cell.x;
      if (touched.has(key) || tileAt(grid, cell) !== TILE.floor) continue;
      touched.add(key);
      [exit, par] = [cell, moves.length];
    }
  }
  const withExit = (row: string, x: number): string =>
    row.slice(0, x) + TILE.exit + row.slice(x + 1);
  return { grid: grid.map((row, y) => (y === exit?.y ? withExit(row, exit.x) : row)), par };
}
