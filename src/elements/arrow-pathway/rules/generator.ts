/**
 * Levels from a seed or a date. A landscape is built of drawn parts, and its pieces and tray are
 * then changed one at a time until the solver proves the par that is wanted. A day's level must
 * never change, and test/released/ pins a sample.
 */
import {
  dayNumberOf,
  DIRECTIONS,
  findTiles,
  Random,
  range,
  sameCell,
  tileAt,
  weekdayOf,
  type Cell,
  type Difficulty,
  type Direction,
  type Grid,
  type Job,
} from '../../../core/model/index.js';
import { LANDSCAPES, type Landscape } from '../content/landscapes.js';
import { type ArrowLevel, type Plan } from './level.js';
import { TILE } from './tiles.js';
import { isBlocked, runOf } from './run.js';
import { search } from './solver.js';

interface Recipe {
  readonly par: number;
  /** One of these sets is placed beside the start and the exit. `A` is a fixed arrow. */
  readonly extras: readonly string[];
  /** The tray has an arrow that is not needed. */
  readonly hasDecoy?: boolean;
}

/** From Monday to Sunday. */
const WEEK: readonly Recipe[] = [
  { par: 2, extras: ['X', 'XX'] },
  { par: 3, extras: ['X', 'XX'] },
  { par: 3, extras: ['XA', 'X~', 'K'], hasDecoy: true },
  { par: 4, extras: ['XXA', 'X~', 'XK'] },
  { par: 4, extras: ['XKA', 'XK~', 'XA~'], hasDecoy: true },
  { par: 5, extras: ['XK~', 'XXK', 'XXK~'] },
  { par: 6, extras: ['XXK~', 'XXK', 'XK~'] },
];

const RECIPES: Readonly<Record<Difficulty, Recipe>> = {
  easy: { par: 2, extras: ['X', 'XX', 'X~'] },
  medium: { par: 4, extras: ['XXA', 'X~', 'XK'] },
  hard: { par: 5, extras: ['XK~', 'XXK', 'XXK~'] },
};

const FIXED_ARROW = 'A';
/** Down is seldom of use, as the cube falls by itself. */
const ARROW_BAG: readonly Direction[] = ['U', 'U', 'U', 'R', 'R', 'R', 'L', 'L', 'L', 'D'];
/** Changes that are tried for each arrow of par so far, before another landscape is built. */
const PATIENCE = 20;
/** A draft that takes the solver longer is dropped. So the solver's way of counting is pinned too. */
const STEPS_A_DRAFT = 8000;
/** How far the cube goes with no arrows. */
const LEAST_FREE_STRIDES = 3;

interface Piece extends Cell {
  readonly tile: string;
}

interface Candidate {
  readonly pieces: readonly Piece[];
  readonly tray: readonly Direction[];
  /** 0 where it cannot be won. */
  readonly par: number;
  /** The cells of a winning run. */
  readonly way: readonly Cell[];
}

export function* generateLevel(seed: string, difficulty: Difficulty): Job<ArrowLevel> {
  const random = new Random(`arrow-pathway ${difficulty} ${seed}`);
  return yield* compose(random, random.pick(LANDSCAPES), RECIPES[difficulty]);
}

export function* dailyLevel(date: string): Job<ArrowLevel> {
  // One more each week, so that no weekday keeps its landscape and no two days running share one.
  const turn = dayNumberOf(date) + Math.floor((dayNumberOf(date) + 3) / 7);
  const landscape = LANDSCAPES.at(turn % LANDSCAPES.length);
  const recipe = WEEK[weekdayOf(date)];
  if (!landscape || !recipe) throw new RangeError(`${date} is not a day.`);
  return { ...(yield* compose(new Random(`arrow-pathway ${date}`), landscape, recipe)), date };
}

function* compose(random: Random, landscape: Landscape, recipe: Recipe): Job<ArrowLevel> {
  for (;;) {
    const level = yield* furnish(random, terrainOf(random, landscape), recipe);
    if (level)
      return { name: landscape.name, chapter: landscape.chapter, ...level, isGenerated: true };
  }
}

function terrainOf(random: Random, { bands, isBuilt }: Landscape): Grid {
  return bands.flatMap((band) => {
    const choose = (): string[] => random.pick(band.split(' ')).split('|');
    const left = choose();
    const right = isBuilt ? left : choose();
    return left.map(
      (row, y) =>
        row +
        Array.from(right[y] ?? row)
          .reverse()
          .slice(1)
          .join(''),
    );
  });
}

function* furnish(random: Random, terrain: Grid, recipe: Recipe): Job<ArrowLevel | undefined> {
  const kinds = Array.from(TILE.start + TILE.exit + random.pick(recipe.extras));
  let current: Candidate = {
    pieces: kinds.map((kind) => placed(random, terrain, kind, [])),
    tray: range(recipe.par + (recipe.hasDecoy ? 1 : 0)).map(() => random.pick(ARROW_BAG)),
    par: 0,
    way: [],
  };
  for (let patience = PATIENCE; patience > 0; patience--, yield) {
    const chosen = random.integer(0, kinds.length + 1);
    const slot = chosen >= kinds.length ? random.integer(0, current.tray.length - 1) : -1;
    const { way } = current;
    const pieces = current.pieces.map((piece, index) =>
      index === chosen ? placed(random, terrain, kinds[index] ?? '', way) : piece,
    );
    const tray = current.tray.map((arrow, index) =>
      index === slot ? random.pick(ARROW_BAG) : arrow,
    );
    // In a fixed order, which gives nothing away.
    const arrows = DIRECTIONS.flatMap((each) => tray.filter((arrow) => arrow === each)).join('');
    const grid = layOut(terrain, pieces);
    const verdict =
      grid && opensWell(grid) ? yield* search({ grid, arrows }, STEPS_A_DRAFT) : undefined;
    const [plan = []] = verdict?.kind === 'solved' ? verdict.plans : [];
    if (plan.length < current.par || plan.length > recipe.par) continue;
    if (plan.length > current.par) patience = PATIENCE * plan.length;
    const newWay = grid && plan.length > 0 ? runOf(grid, plan).strides.map(({ to }) => to) : [];
    current = { pieces, tray, par: plan.length, way: newWay };
    if (grid && plan.length === recipe.par && isLively(grid, plan, newWay)) return { grid, arrows };
  }
  return undefined;
}

/** What hinders or helps goes on the `way` that wins so far, where it will matter. */
function placed(random: Random, terrain: Grid, kind: string, way: readonly Cell[]): Piece {
  const floats = kind === FIXED_ARROW || kind === TILE.mist;
  const cells = findTiles(terrain, TILE.air).filter(
    (cell) => floats || isBlocked(terrain, cell, 'D'),
  );
  const isGoal = kind === TILE.start || kind === TILE.exit || kind === TILE.key;
  const onTheWay = cells.filter((cell) => !isGoal && way.some((step) => sameCell(step, cell)));
  return {
    ...random.pick(onTheWay.length > 0 ? onTheWay : cells),
    tile: kind === FIXED_ARROW ? random.pick(ARROW_BAG) : kind,
  };
}

/** Undefined where two pieces want one cell. Mist is a bank of two rows, behind the other pieces. */
function layOut(terrain: Grid, pieces: readonly Piece[]): Grid | undefined {
  const solid = pieces.filter(({ tile }) => tile !== TILE.mist);
  if (new Set(solid.map(({ x, y }) => `${x},${y}`)).size < solid.length) return undefined;
  const mist = pieces.find(({ tile }) => tile === TILE.mist);
  const isMisty = (x: number, y: number): boolean =>
    mist !== undefined && Math.abs(x - mist.x) <= 2 && (y === mist.y || y === mist.y + 1);
  return terrain.map((row, y) =>
    Array.from(row, (tile, x) => {
      const piece = solid.find((each) => each.x === x && each.y === y);
      return piece?.tile ?? (tile === TILE.air && isMisty(x, y) ? TILE.mist : tile);
    }).join(''),
  );
}

function stepsBetween(one: Cell, other: Cell): number {
  return Math.abs(one.x - other.x) + Math.abs(one.y - other.y);
}

/** The start, the exit and the key stand apart, and the first GO shows something. */
function opensWell(grid: Grid): boolean {
  const goals = findTiles(grid, TILE.start + TILE.exit + TILE.key);
  return (
    goals.every((one) => goals.every((other) => one === other || stepsBetween(one, other) > 2)) &&
    runOf(grid, []).strides.filter(({ kind }) => kind !== 'bump').length >= LEAST_FREE_STRIDES
  );
}

/** The way to the exit turns, travels, and meets all that was put there for it. */
function isLively(grid: Grid, plan: Plan, way: readonly Cell[]): boolean {
  const met = new Set(way.map((cell) => tileAt(grid, cell)));
  const features = findTiles(grid, TILE.mist + DIRECTIONS.join(''));
  const isNearTheWay = (spike: Cell): boolean => way.some((cell) => stepsBetween(cell, spike) <= 2);
  return (
    new Set(plan.map(({ arrow }) => arrow)).size > 1 &&
    new Set(way.map(({ x, y }) => `${x},${y}`)).size >= 8 + 2 * plan.length &&
    features.every((cell) => met.has(tileAt(grid, cell))) &&
    findTiles(grid, TILE.spike).every(isNearTheWay)
  );
}
