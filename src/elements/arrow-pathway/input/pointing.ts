import type { Pointer, PointerHandlers } from '../../../core/input/index.js';
import { DIRECTIONS, OFFSETS, sameCell, type Cell, type Point } from '../../../core/model/index.js';
import type { BoardView } from '../scene/board-view.js';
import type { Sight } from '../scene/lens.js';
import type { Actions } from './index.js';
import type { Planner } from './planner.js';

/** In pixels. A finger that lands this close to a cell that would answer it meant that cell. */
const SLIP = 10;
const NEAR_MISSES = Object.values(OFFSETS).map(({ x, y }) => ({ x: x * SLIP, y: y * SLIP }));
/** A finger that rests this long on small cells has them enlarged, until it lifts or moves far. */
const REST_MS = 280;
const LENS_REACH = 90;

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** One finger or the mouse, from when it goes down. */
interface Press {
  /** It has an arrow, which lands where it lifts. */
  carries: boolean;
  /** The picture of the arrow in the tray, which follows it. */
  readonly token?: SVGElement | null;
  restsAt?: Point;
  /** Where it has had the board enlarged, and the sight to go back to. */
  lens?: { at: Point; before: Sight };
}

/** Taps, arrows dragged from the tray or across the board, and pinches. */
export class Pointing implements PointerHandlers {
  readonly #pressed = new Map<number, Pointer>();
  /** Undefined from a second finger on. */
  #press: Press | undefined;
  #resting: number | undefined;

  constructor(
    private readonly actions: Actions,
    private readonly planner: Planner,
    private readonly view: BoardView,
  ) {}

  dragOut(control: Element, pointer: Pointer): boolean {
    const arrow = DIRECTIONS.find((each) => control.matches(`.slot-${each}`));
    if (!arrow || !this.actions.isPlanning || this.#pressed.size > 0) return false;
    if (!this.planner.take(arrow)) return false;
    this.#pressed.set(pointer.id, pointer);
    this.#press = { carries: true, token: control.querySelector('svg') };
    return true;
  }

  down(pointer: Pointer): void {
    this.#pressed.set(pointer.id, pointer);
    this.#endPress();
    if (this.#pressed.size > 1) return;
    this.#press = { carries: false };
    this.#awaitRest(this.#press, pointer);
  }

  move(pointer: Pointer): void {
    const press = this.#press;
    this.#pressed.set(pointer.id, pointer);
    const other = [...this.#pressed.values()].find(({ id }) => id !== pointer.id);
    if (other) return this.#pinch(pointer, other);
    if (!pointer.dragged) return;
    if (press && !press.carries && this.actions.isPlanning) press.carries = this.#pickUp(pointer);
    if (press?.carries || press?.lens) return this.#aim(press, pointer);
    clearTimeout(this.#resting);
    this.view.panBy(pointer.step);
  }

  up(pointer: Pointer): void {
    const { view, planner } = this;
    const press = this.#press;
    const isAimed = press?.carries === true || press?.lens !== undefined;
    // A thumb rolls as it lifts, so a tap may wander as long as it stays on its cell.
    const isTap = !pointer.dragged || (view.lens.sight.zoom === 1 && !this.#hasLeftCell(pointer));
    const cell = this.#cellFor(pointer, isAimed ? pointer : pointer.start);
    this.cancel(pointer);
    if (!press || !this.actions.isPlanning || !(isAimed || isTap)) return;
    planner.hideCursor();
    if (press.carries) planner.drop(cell);
    else planner.touch(cell);
  }

  cancel({ id }: Pointer): void {
    this.#pressed.delete(id);
    this.#endPress();
  }

  hover(point: Point | undefined): void {
    this.view.hover(point && this.view.cellAt(point));
  }

  #endPress(): void {
    const press = this.#press;
    this.#press = undefined;
    clearTimeout(this.#resting);
    if (!press) return;
    press.token?.style.removeProperty('translate');
    if (press.lens) this.view.lens.glideTo(press.lens.before);
    if (press.carries || press.lens) this.view.hover(undefined);
  }

  #hasLeftCell(pointer: Pointer): boolean {
    return !sameCell(this.view.cellAt(pointer.start), this.view.cellAt(pointer));
  }

  #cellFor({ kind }: Pointer, { x, y }: Point): Cell {
    const { view, planner } = this;
    const under = view.cellAt({ x, y });
    const reach = kind === 'touch' ? NEAR_MISSES : [];
    const near = reach.map((miss) => view.cellAt({ x: x + miss.x, y: y + miss.y }));
    return [under, ...near].find((each) => planner.answersAt(each)) ?? under;
  }

  #pickUp(pointer: Pointer): boolean {
    // An arrow in hand is being aimed, and the one under the finger is not wanted.
    if (this.#press?.lens && this.planner.held) return false;
    return this.#hasLeftCell(pointer) && this.planner.lift(this.view.cellAt(pointer.start));
  }

  #aim(press: Press, pointer: Pointer): void {
    const { x, y, start } = pointer;
    press.token?.style.setProperty('translate', `${x - start.x}px ${y - start.y}px`);
    if (press.lens && distance(press.lens.at, pointer) > LENS_REACH) {
      this.view.lens.glideTo(press.lens.before);
      press.lens = undefined;
    }
    this.view.hover(this.#cellFor(pointer, pointer));
    if (!press.restsAt || distance(press.restsAt, pointer) > SLIP) this.#awaitRest(press, pointer);
  }

  #awaitRest(press: Press, pointer: Pointer): void {
    const { view } = this;
    clearTimeout(this.#resting);
    press.restsAt = pointer;
    if (pointer.kind === 'mouse' || press.lens || !view.isOnBoard(pointer)) return;
    this.#resting = window.setTimeout(() => {
      const before = view.lens.sight;
      if (!this.actions.isPlanning || !view.lens.magnify(pointer)) return;
      press.lens = { at: pointer, before };
      view.hover(view.cellAt(pointer));
    }, REST_MS);
  }

  #pinch(pointer: Pointer, other: Point): void {
    const { x, y, step } = pointer;
    const before = distance({ x: x - step.x, y: y - step.y }, other);
    const middle = { x: (x + other.x) / 2, y: (y + other.y) / 2 };
    if (before > 0) this.view.lens.zoomBy(distance(pointer, other) / before, middle);
    this.view.panBy({ x: step.x / 2, y: step.y / 2 });
  }
}
