/** The tiles. One that is added to `TILE` is then asked for by every table that is keyed by `Tile`. */
import {
  OPPOSITE,
  tileAt,
  type Cell,
  type Direction,
  type Grid,
} from '../../../core/model/index.js';

/** A tile's name is also that of the wording which a screen reader says for it. */
export const TILE = {
  floor: '.',
  wall: '#',
  start: 'S',
  exit: 'E',
  laser: 'X',
  timedLaser: '!',
  spring: '*',
  risingSpring: '/',
  fallingSpring: '\\',
  switch: 'K',
} as const;

export const PORTALS = 'ABCD';

export type Tile = (typeof TILE)[keyof typeof TILE] | 'A' | 'B' | 'C' | 'D';

/** What a tile does to a ball that enters it. */
export interface Effect {
  /** The ball stops before it. */
  readonly isSolid?: boolean;
  readonly ends?: 'won' | 'trapped';
  /** It ends a slide only while the timed lasers are on. */
  readonly isTimed?: boolean;
  /** The way out, by the way in. */
  readonly turns?: Readonly<Record<Direction, Direction>>;
  readonly opensPortals?: boolean;
  readonly isPortal?: boolean;
}

export const EFFECTS: Readonly<Record<Tile, Effect>> = {
  [TILE.floor]: {},
  [TILE.wall]: { isSolid: true },
  [TILE.start]: {},
  [TILE.exit]: { ends: 'won' },
  [TILE.laser]: { ends: 'trapped' },
  [TILE.timedLaser]: { ends: 'trapped', isTimed: true },
  [TILE.spring]: { turns: OPPOSITE },
  [TILE.risingSpring]: { turns: { R: 'U', U: 'R', L: 'D', D: 'L' } },
  [TILE.fallingSpring]: { turns: { R: 'D', D: 'R', L: 'U', U: 'L' } },
  [TILE.switch]: { opensPortals: true },
  A: { isPortal: true },
  B: { isPortal: true },
  C: { isPortal: true },
  D: { isPortal: true },
};

/** The tile of a grid that has been read, which holds no others. Past its edge is wall. */
export function tileOn(grid: Grid, cell: Cell): Tile {
  return (tileAt(grid, cell) ?? TILE.wall) as Tile;
}
