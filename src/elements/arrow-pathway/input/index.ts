/** Keys and pointers, as requests to the game. */
import { DIRECTION_KEYS, letterOf, type PointerHandlers } from '../../../core/input/index.js';
import { OFFSETS, sameCell, type Direction } from '../../../core/model/index.js';
import type { Planner } from './planner.js';
import type { BoardView } from '../scene/board-view.js';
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

/** In pixels. A finger that lands this close to a cell that would answer it meant that cell. */
const SLIP = 10;
const NEAR_MISSES = Object.values(OFFSETS).map(({ x, y }) => ({ x: x * SLIP, y: y * SLIP }));

export function pointerControls(
  actions: Actions,
  planner: Planner,
  view: BoardView,
): PointerHandlers {
  return {
    up(pointer) {
      const [first, cell] = [view.cellAt(pointer.start), view.cellAt(pointer)];
      // A thumb rolls as it lifts, so a tap may wander as long as it stays on its cell.
      const isTap = !pointer.dragged || sameCell(first, cell);
      if (!isTap || !actions.isPlanning) return;
      planner.hideCursor();
      const reach = pointer.kind === 'touch' ? NEAR_MISSES : [];
      const { x, y } = pointer.start;
      const near = reach.map((miss) => view.cellAt({ x: x + miss.x, y: y + miss.y }));
      planner.touch([first, ...near].find((each) => planner.answersAt(each)) ?? first);
    },
    hover: (point) => view.hover(point && view.cellAt(point)),
  };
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
    r: () => actions.resetLevel(),
  };
  const action = digit ? choose : keys[letterOf(event) || event.key];
  if (!event.repeat) action?.();
  return action !== undefined;
}
