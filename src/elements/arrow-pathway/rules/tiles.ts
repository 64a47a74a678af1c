/** The tiles. One that is added to `TILE` is then asked for by every table that is keyed by `Tile`. */
import { tileAt, type Cell, type Direction, type Grid } from '../../../core/model/index.js';

/** A tile's name is also that of the wording which a screen reader says for it. */
export const TILE = {
  air: '.',
  block: '#',
  start: 'S',
  exit: 'E',
  spike: 'X',
  mist: '~',
  key: 'K',
} as const;

/** Fixed arrows are tiles too, written as their directions. */
export type Tile = (typeof TILE)[keyof typeof TILE] | Direction;

export type Ending = 'won' | 'spiked' | 'fell' | 'loop';

/** What a tile does to a cube that enters it. */
interface Effect {
  /** `won` waits for the key, on a level that has one. */
  readonly ends?: Ending;
  readonly launches?: Direction;
  readonly unlocksExit?: boolean;
}

const EFFECTS: Readonly<Record<Tile, Effect>> = {
  [TILE.air]: {},
  [TILE.block]: {},
  [TILE.start]: {},
  [TILE.exit]: { ends: 'won' },
  [TILE.spike]: { ends: 'spiked' },
  [TILE.mist]: {},
  [TILE.key]: { unlocksExit: true },
  U: { launches: 'U' },
  R: { launches: 'R' },
  D: { launches: 'D' },
  L: { launches: 'L' },
};

const OFF_THE_BOARD: Effect = { ends: 'fell' };

/** For a grid that has been read, which holds no other tiles. */
export function effectAt(grid: Grid, cell: Cell): Effect {
  const tile = tileAt(grid, cell) as Tile | undefined;
  return tile ? EFFECTS[tile] : OFF_THE_BOARD;
}
