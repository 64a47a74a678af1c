import { vibrate } from '../../../core/input/index.js';
import {
  DIRECTIONS,
  sameCell,
  stepWithin,
  tileAt,
  type Cell,
  type Direction,
} from '../../../core/model/index.js';
import type { Narrator } from '../hud/narrator.js';
import { inTray, placedAt, type Placement, type Plan } from '../rules/level.js';
import { TILE } from '../rules/tiles.js';
import { startOf } from '../rules/run.js';
import type { ArrowContext } from '../spec.js';

type Context = ArrowContext<'session' | 'sound' | 'messages' | 't'>;

/** An arrow that has been picked up. One from the board stays there until it is put down. */
export interface Held {
  readonly arrow: Direction;
  readonly from?: Placement;
}

const SNAP_BUZZ_MS = 20;

/** Picking arrows up and putting them down, by any means of input. */
export class Planner {
  held: Held | undefined;
  /** The keyboard's cell. */
  cursor: Cell | undefined;

  constructor(
    private readonly context: Context,
    private readonly narrator: Narrator,
    private readonly onChange: () => void,
  ) {}

  /** The directions that the level's tray has a place for. */
  get slots(): Direction[] {
    return DIRECTIONS.filter((arrow) => this.context.session.level.arrows.includes(arrow));
  }

  countOf(arrow: Direction): number {
    return inTray(this.context.session.level, this.#plan, arrow);
  }

  /** A place in the tray has been pressed. */
  choose(arrow: Direction): void {
    const { held } = this;
    if (held?.arrow === arrow) return held.from ? this.remove(held.from) : void this.release();
    this.take(arrow);
  }

  /** Picks an arrow up from the tray, or else from the board. Returns whether there was one. */
  take(arrow: Direction): boolean {
    if (this.countOf(arrow) === 0) {
      const from = this.#plan.findLast((each) => each.arrow === arrow);
      return from !== undefined && this.lift(from);
    }
    this.#hold({ arrow });
    return true;
  }

  /** Picks up the arrow on a cell. Returns whether there was one. */
  lift(cell: Cell): boolean {
    const from = placedAt(this.#plan, cell);
    if (from) this.#hold({ arrow: from.arrow, from });
    return from !== undefined;
  }

  /** A drag has ended on a cell. Off the board, an arrow goes back to the tray. */
  drop(cell: Cell): void {
    const { held, context } = this;
    if (!held) return;
    const there = placedAt(this.#plan, cell);
    const isOff = tileAt(context.session.level.grid, cell) === undefined;
    if (isOff && held.from) this.remove(held.from);
    else if (there && there !== held.from) this.#refuse(context.t('notHere'));
    // A tap that rolled off its button or cell leaves the arrow in hand.
    else if (!isOff && !there) this.touch(cell);
  }

  /** Whether a tap on this cell would pick an arrow up or put one down. */
  answersAt(cell: Cell): boolean {
    const isAir = tileAt(this.context.session.level.grid, cell) === TILE.air;
    return this.held ? isAir : placedAt(this.#plan, cell) !== undefined;
  }

  /** A cell has been tapped. */
  touch(cell: Cell): void {
    const { session, t } = this.context;
    const { held } = this;
    const there = placedAt(this.#plan, cell);
    if (there && there === held?.from) return this.remove(there);
    if (this.lift(cell)) return;
    const tile = tileAt(session.level.grid, cell);
    if (tile === undefined) return void this.release();
    if (!held) return this.#refuse(t('pickFirst'));
    if (tile !== TILE.air) return this.#refuse(t('notHere'));
    const placement = { x: cell.x, y: cell.y, arrow: held.arrow };
    this.arrange([...this.#plan.filter((each) => each !== held.from), placement]);
    this.snap();
    this.context.messages.announce(this.narrator.describePlaced(placement));
  }

  /** Enter: as a tap on the cursor's cell, but with nothing to act on it takes the next arrow. */
  confirm(): void {
    const cell = (this.cursor ??= this.#start);
    const next = this.slots.find((arrow) => this.countOf(arrow) > 0);
    if (next && !this.held && !placedAt(this.#plan, cell)) this.#hold({ arrow: next });
    else this.touch(cell);
    this.onChange();
  }

  /** The cursor sets out from the cube. */
  moveCursor(direction: Direction): void {
    const from = this.cursor ?? this.#start;
    this.cursor = stepWithin(this.context.session.level.grid, from, direction);
    this.context.messages.announce(this.narrator.describeCell(this.cursor));
    this.onChange();
  }

  hideCursor(): void {
    this.cursor = undefined;
    this.onChange();
  }

  /** Returns the arrow on a cell, if there is one, to the tray. */
  remove(cell: Cell): void {
    const { sound, messages, t } = this.context;
    if (!placedAt(this.#plan, cell)) return;
    this.arrange(this.#plan.filter((each) => !sameCell(each, cell)));
    sound.play('lift');
    messages.announce(t('returned'));
  }

  /** Lets go of the held arrow. Returns whether there was one. */
  release(): boolean {
    if (!this.held) return false;
    this.held = undefined;
    this.context.messages.announce(this.context.t('released'));
    this.onChange();
    return true;
  }

  arrange(plan: Plan): void {
    this.context.session.play({ type: 'arrange', plan });
  }

  /** The sound and feel of an arrow snapping to the grid. */
  snap(): void {
    this.context.sound.play('thud');
    vibrate(SNAP_BUZZ_MS);
  }

  get #plan(): Plan {
    return this.context.session.state.plan;
  }

  get #start(): Cell {
    const { x, y } = startOf(this.context.session.level.grid);
    return { x, y };
  }

  #hold(held: Held): void {
    const { sound, messages, t } = this.context;
    this.held = held;
    sound.play('blip');
    messages.clear();
    messages.announce(t('holding', { arrow: this.narrator.nameOf(held.arrow) }));
    this.onChange();
  }

  #refuse(reason: string): void {
    this.context.sound.play('bump');
    this.context.messages.show(reason);
  }
}
