import { ContentError, type Grid, type Level } from '../../../core/model/index.js';
import { boardOf } from './board.js';
import { shortestRoute } from './solver.js';

export interface RoadLevel extends Level {
  readonly grid: Grid;
  /** What a generated level was made from. */
  readonly origin?: string;
}

const pars = new WeakMap<Grid, number>();

/** The fewest moves that win. */
export function parOf({ grid }: RoadLevel): number {
  const par = pars.get(grid) ?? shortestRoute(boardOf(grid))?.length;
  if (par === undefined) throw new ContentError('This level is unsolvable.');
  pars.set(grid, par);
  return par;
}
