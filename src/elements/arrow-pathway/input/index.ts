/** Keys, as requests to the game. */
import { DIRECTION_KEYS, letterOf } from '../../../core/input/index.js';
import type { Direction } from '../../../core/model/index.js';
import type { Planner } from './planner.js';
import type { ArrowContext } from '../spec.js';

/** What the HUD's buttons and the keys both ask for. */
export interface Actions {
  /** Arrows can be moved: no run is on, and the level is not won. */
  readonly isPlanning: boolean;
  readonly fast: boolean;
  choose(arrow: Direction): void;
  goOrStop(): void;
  resetLevel(): void;
  toggleFast(): void;
}

/** Returns whether the key was the game's. */
export function pressKey(
  event: KeyboardEvent,
  { session, commands, screen }: ArrowContext<'session' | 'screen' | 'commands'>,
  actions: Actions,
  planner: Planner,
): boolean {
  const direction = DIRECTION_KEYS[event.code];
  const digit = /^(?:Digit|Numpad)([1-4])$/.exec(event.code)?.[1];
  if (direction || digit) {
    // Enter must next act on the cursor's cell, and not on a button that had the focus.
    screen.surface.focus({ preventScroll: true });
  }
  if (direction) {
    planner.moveCursor(direction);
    return true;
  }
  const confirm = (): void => {
    if (session.won) commands.nextLevel();
    else if (actions.isPlanning) planner.confirm();
  };
  const remove = (): void => {
    const cell = planner.held?.from ?? planner.cursor;
    if (cell && actions.isPlanning) planner.remove(cell);
  };
  const choose = (): void => {
    const arrow = planner.slots[Number(digit) - 1];
    if (arrow) actions.choose(arrow);
  };
  const keys: Partial<Record<string, () => void>> = {
    Enter: confirm,
    ' ': confirm,
    Delete: remove,
    Backspace: remove,
    g: () => actions.goOrStop(),
    f: () => actions.toggleFast(),
    r: screen.hides('restart') ? undefined : () => actions.resetLevel(),
  };
  const action = digit ? choose : keys[letterOf(event) || event.key];
  if (!event.repeat) action?.();
  return action !== undefined;
}
