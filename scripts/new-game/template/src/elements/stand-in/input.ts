/** Input becomes a move. The core has the keys for undo, redo, a hint and pause. */
import { DIRECTION_KEYS, swipes, type PointerHandlers } from '../../core/input/index.js';
import type { TrackContext } from './spec.js';

export function pointers({ moves }: TrackContext<'moves'>): PointerHandlers {
  return swipes((direction) => moves.make(direction));
}

/** Returns whether the key was the game's. */
export function pressKey(event: KeyboardEvent, { moves }: TrackContext<'moves'>): boolean {
  const direction = DIRECTION_KEYS[event.code];
  if (direction && !event.repeat) moves.make(direction);
  return direction !== undefined;
}
