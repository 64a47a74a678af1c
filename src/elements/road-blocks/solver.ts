import { DIRECTIONS } from '../../core/model/grid.js';
import type { Board, Position } from './board.js';
import { slide, type Slide } from './slide.js';

export interface Route {
  /** Such as `"RDL"`. */
  readonly moves: string;
  readonly last: Slide;
}

/** Every slide that can be made from a position and all that follow it, shortest routes first. */
export function* explore(board: Board, from: Position): Generator<Route, void> {
  const keyOf = ({ x, y, lasersOn, portalsOpen }: Position): number =>
    (y * board.width + x) * 4 + (lasersOn && board.hasTimedLasers ? 2 : 0) + (portalsOpen ? 1 : 0);
  const seen = new Set([keyOf(from)]);
  const queue = [{ position: from, moves: '' }];
  for (const { position, moves } of queue) {
    for (const direction of DIRECTIONS) {
      const last = slide(board, position, direction);
      if (!last) continue;
      yield { moves: moves + direction, last };
      if (last.outcome !== 'stopped' || seen.has(keyOf(last.to))) continue;
      seen.add(keyOf(last.to));
      queue.push({ position: last.to, moves: moves + direction });
    }
  }
}

/** A shortest way to the exit, or null where there is none. */
export function shortestRoute(board: Board, from = board.start): string | null {
  for (const { moves, last } of explore(board, from)) if (last.outcome === 'won') return moves;
  return null;
}
