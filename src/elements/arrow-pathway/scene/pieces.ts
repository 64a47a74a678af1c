import { Group } from 'three';
import {
  findTiles,
  isDirection,
  range,
  sameCell,
  tileAt,
  type Cell,
  type Direction,
  type Grid,
} from '../../../core/model/index.js';
import type { Held } from '../input/planner.js';
import { placedAt, type Plan } from '../rules/level.js';
import { TILE } from '../rules/tiles.js';
import { COLOURS } from './palette.js';
import {
  arrowPicture,
  cursorPicture,
  DOOR_HALF_WIDTH,
  dotPicture,
  keyPicture,
  lockedDoorPicture,
  markerPicture,
} from './pictures.js';
import { MAX_CELLS, Stamps, type Stamp } from './stamps.js';

export interface Planning {
  readonly plan: Plan;
  readonly held: Held | undefined;
  readonly cursor: Cell | undefined;
  /** Where the cube would go, which a newcomer is shown in place of a trail. */
  readonly way?: readonly Cell[];
}

const TURNS: Readonly<Record<Direction, number>> = {
  R: 0,
  D: Math.PI / 2,
  L: Math.PI,
  U: -Math.PI / 2,
};
const FIXED_ARROW_SIZE = 0.72;
const DOTS_A_CELL = 3;

/** Arrows, key, doors and the marks that help to plan. They are drawn anew for each frame. */
export class Pieces {
  readonly group = new Group();
  planning: Planning = { plan: [], held: undefined, cursor: undefined };
  hovered: Cell | undefined;
  /** The cells that the cube has been through, in order. */
  trail: Cell[] = [];
  /** Where a lost run ended. */
  mishap: Cell | undefined;
  /** From 0, locked, to 1, with the key gone and the doors open. */
  unlocked = 0;
  /** From 0 to 1, as the green cells grow. */
  markerGrowth = 1;

  readonly #markers = new Stamps(markerPicture(), 'markers', MAX_CELLS);
  readonly #doors = new Stamps(lockedDoorPicture(), 'doors', MAX_CELLS);
  readonly #dots = new Stamps(dotPicture(), 'trail', MAX_CELLS * DOTS_A_CELL * 2);
  readonly #arrows = new Stamps(arrowPicture(), 'arrows', MAX_CELLS);
  readonly #key = new Stamps(keyPicture(), 'arrows', 1);
  readonly #cursor = new Stamps(cursorPicture(), 'cursor', 1);
  /** The scale of each arrow that is landing or pulsing, by `x,y`. */
  readonly #scales = new Map<string, number>();
  #grid: Grid = [];

  constructor() {
    const all = [this.#markers, this.#doors, this.#dots, this.#arrows, this.#key, this.#cursor];
    this.group.add(...all.map(({ mesh }) => mesh));
  }

  open(grid: Grid, plan: Plan): void {
    this.#grid = grid;
    this.#scales.clear();
    this.planning = { plan, held: undefined, cursor: undefined };
    this.trail = [];
    this.mishap = undefined;
    this.unlocked = 0;
    this.markerGrowth = 1;
  }

  scaleArrow({ x, y }: Cell, scale: number): void {
    this.#scales.set(`${x},${y}`, scale);
  }

  /** Returns the things that float, for their shadows. `sway` is from 0, still, to 1. */
  draw(time: number, sway: number): Cell[] {
    const { plan, held, cursor } = this.planning;
    const floating = ({ x, y }: Cell): Cell => ({
      x,
      y: y - 0.03 + 0.035 * sway * Math.sin(time * 3 + x + y),
    });
    const free = held ? findTiles(this.#grid, TILE.air).filter((at) => !placedAt(plan, at)) : [];
    const aim = cursor ?? this.hovered;
    const target = aim && free.find((cell) => sameCell(cell, aim));
    const placed = plan.map((each) => ({
      ...floating(each),
      turn: TURNS[each.arrow],
      size: each === held?.from ? 1.15 : this.#scaleOf(each),
    }));
    const preview = held && target ? [{ ...target, turn: TURNS[held.arrow], size: 0.6 }] : [];
    this.#arrows.show([...this.#fixedArrows(), ...placed, ...preview]);
    this.#markers.show(free.map((cell) => ({ ...cell, size: this.markerGrowth })));
    this.#cursor.show(aim && (cursor ?? target ?? placedAt(plan, aim)) ? [aim] : []);
    this.#dots.show([...this.#trailDots(), ...(held?.from ? halo(held.from) : [])]);

    const size = 1 - this.unlocked;
    const keys = size > 0 ? findTiles(this.#grid, TILE.key).map(floating) : [];
    const locked = keys.length > 0 ? findTiles(this.#grid, TILE.exit) : [];
    this.#key.show(
      keys.map(({ x, y }) => ({ x, y: y - this.unlocked, size: size * 1.15, turn: -0.5 })),
    );
    this.#doors.show(locked.map(({ x, y }) => ({ x: x - DOOR_HALF_WIDTH, y, size, height: 1 })));
    return [...placed, ...keys];
  }

  #scaleOf({ x, y }: Cell): number {
    return this.#scales.get(`${x},${y}`) ?? 1;
  }

  #fixedArrows(): Stamp[] {
    return findTiles(this.#grid, 'UDLR').flatMap((cell) => {
      const tile = tileAt(this.#grid, cell) ?? '';
      const size = FIXED_ARROW_SIZE * this.#scaleOf(cell);
      return isDirection(tile) ? [{ ...cell, size, turn: TURNS[tile] }] : [];
    });
  }

  #trailDots(): Stamp[] {
    const { mishap } = this;
    const trail = this.trail.length > 0 ? this.trail : (this.planning.way ?? []);
    const dots = trail.slice(1).flatMap((to, index) => {
      const from = trail[index] ?? to;
      const isInside = tileAt(this.#grid, to) !== undefined;
      return range(isInside ? DOTS_A_CELL : 1).map((dot) => ({
        x: from.x + ((to.x - from.x) * (dot + 1)) / DOTS_A_CELL,
        y: from.y + ((to.y - from.y) * (dot + 1)) / DOTS_A_CELL,
        size: 0.11,
        tint: COLOURS.trail,
      }));
    });
    return mishap ? [...dots, ...cross(mishap)] : dots;
  }
}

function halo({ x, y }: Cell): Stamp[] {
  return [
    { x, y, size: 1.14, tint: COLOURS.white },
    { x, y, size: 1, tint: COLOURS.valid },
  ];
}

function cross({ x, y }: Cell): Stamp[] {
  const bar = { x, y, size: 0.32, height: 0.085, tint: COLOURS.white };
  return [
    { x, y, size: 0.5, tint: COLOURS.ink },
    { x, y, size: 0.42, tint: COLOURS.danger },
    { ...bar, turn: Math.PI / 4 },
    { ...bar, turn: -Math.PI / 4 },
  ];
}
