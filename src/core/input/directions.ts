/** The four directions, from keys and from swipes. */
import type { Direction } from '../model/index.js';
import type { Pointer, PointerHandlers } from './pointers.js';

/** By `event.code`, so that WASD keeps its place on Thai, Russian and AZERTY keyboards. */
export const DIRECTION_KEYS: Readonly<Partial<Record<string, Direction>>> = {
  ArrowUp: 'U',
  ArrowRight: 'R',
  ArrowDown: 'D',
  ArrowLeft: 'L',
  KeyW: 'U',
  KeyD: 'R',
  KeyS: 'D',
  KeyA: 'L',
};

const SWIPE_PIXELS = 30;

/** Reports one direction for each gesture, as soon as it is long enough to be meant. */
export function swipes(onSwipe: (direction: Direction) => void): PointerHandlers {
  const undecided = new Set<number>();
  const decide = ({ id, x, y, start }: Pointer): void => {
    const [across, down] = [x - start.x, y - start.y];
    if (Math.hypot(across, down) < SWIPE_PIXELS || !undecided.delete(id)) return;
    if (Math.abs(across) > Math.abs(down)) onSwipe(across > 0 ? 'R' : 'L');
    else onSwipe(down > 0 ? 'D' : 'U');
  };
  return {
    down: ({ id }) => void undecided.add(id),
    move: decide,
    up(pointer) {
      decide(pointer);
      undecided.delete(pointer.id);
    },
    cancel: ({ id }) => void undecided.delete(id),
  };
}
