import { DIRECTION_KEYS, letterOf } from '../../core/input/index.js';
import type { Direction } from '../../core/model/index.js';
import type { RoadContext } from './spec.js';

/** Returns whether the key was the game's. `inspect` reads out the next cell that way. */
export function pressKey(
  event: KeyboardEvent,
  { session, commands, moves, screen }: RoadContext<'session' | 'moves' | 'screen' | 'commands'>,
  inspect: (direction: Direction) => void,
): boolean {
  const direction = DIRECTION_KEYS[event.code];
  if (direction && event.shiftKey && event.code.startsWith('Arrow')) {
    inspect(direction);
  } else if (direction) {
    if (!event.repeat) moves.make(direction);
  } else if (letterOf(event) === 'r' && !screen.hides('restart')) {
    if (!event.repeat) commands.restart();
  } else if (event.key === 'Enter' && session.won) {
    commands.nextLevel();
  } else {
    return false;
  }
  return true;
}
