/** Moves the hand by pointer and by keys. */
import { DIRECTION_KEYS, type Pointer, type PointerHandlers } from '../../../core/input/index.js';
import { clamp, OFFSETS, type Cell } from '../../../core/model/index.js';
import type { Hand } from './hand.js';
import type { Dot } from '../rules/strokes.js';
import type { DeskView } from '../scene/desk-view.js';
import type { SketchContext } from '../spec.js';

/** Ink appears this far above a finger, which would hide it. */
const FINGER_CLEARANCE = 50;

export function pointerInput(hand: Hand, view: DeskView): PointerHandlers {
  /** One pointer draws; a palm or a second finger is ignored. */
  let owner: number | undefined;
  const tipOf = ({ x, y, kind }: Pointer): Dot =>
    view.toPaper({ x, y: kind === 'touch' ? y - FINGER_CLEARANCE : y });
  return {
    everyPosition: true,
    hover(point) {
      if (hand.isDown) return;
      if (point) hand.moveTo(view.toPaper(point), 0);
      else view.putToolsDown();
    },
    down(pointer) {
      if (owner !== undefined) return;
      owner = pointer.id;
      hand.lift();
      view.holdUpright(pointer.kind === 'touch');
      hand.press(tipOf(pointer), pointer.time);
    },
    move(pointer) {
      if (pointer.id === owner) hand.moveTo(tipOf(pointer), pointer.time);
    },
    up(pointer) {
      if (pointer.id !== owner) return;
      owner = undefined;
      hand.moveTo(tipOf(pointer), pointer.time);
      hand.lift(pointer.dragged ? undefined : view.toPaper(pointer));
      if (pointer.kind === 'touch') view.putToolsDown();
    },
    cancel(pointer) {
      if (pointer.id !== owner) return;
      owner = undefined;
      hand.interrupt();
    },
  };
}

/** A press moves the pen one exact step, and a key that is held then glides it. */
const STEP = 0.025;
const GLIDE_SPEED = 0.38;
const GLIDE_AFTER = { seconds: 0.25, frames: 4 };
const SHIFT_FACTOR = 4;

export class KeyInput {
  #held = { seconds: 0, frames: 0 };
  #hasMoved = false;

  constructor(
    private readonly context: SketchContext<'messages' | 'heldKeys' | 't'>,
    private readonly hand: Hand,
  ) {}

  keyDown({ code, repeat, shiftKey, timeStamp }: KeyboardEvent): boolean {
    const { hand, context } = this;
    const direction = DIRECTION_KEYS[code];
    if (!direction && code !== 'Space') return false;
    if (repeat || !hand.canDraw) return true;
    if (direction) {
      if (context.heldKeys.size === 1) this.#held = { seconds: 0, frames: 0 };
      this.#move(OFFSETS[direction], STEP * (shiftKey ? SHIFT_FACTOR : 1));
    } else if (hand.isDown) {
      hand.lift();
    } else {
      hand.press(onPaper(hand.at), timeStamp);
      if (hand.tool === 'pin') hand.lift();
      else context.messages.announce(context.t('penDown'));
    }
    return true;
  }

  /** Glides while arrow keys are held. Returns whether any are. */
  advance(seconds: number): boolean {
    const ways = [...this.context.heldKeys]
      .flatMap((code) => DIRECTION_KEYS[code] ?? [])
      .map((way) => OFFSETS[way]);
    if (ways.length === 0 || !this.hand.canDraw) {
      this.#announcePlace();
      return false;
    }
    this.#held = { seconds: this.#held.seconds + seconds, frames: this.#held.frames + 1 };
    if (this.#held.seconds < GLIDE_AFTER.seconds || this.#held.frames < GLIDE_AFTER.frames)
      return true;
    const way = ways.reduce((sum, { x, y }) => ({ x: sum.x + x, y: sum.y + y }));
    this.#move(way, (GLIDE_SPEED * seconds) / (Math.hypot(way.x, way.y) || 1));
    return true;
  }

  #move(way: Cell, length: number): void {
    const [x, y] = this.hand.at;
    this.hand.moveTo(onPaper([x + way.x * length, y + way.y * length]), performance.now());
    this.#hasMoved = true;
  }

  #announcePlace(): void {
    if (!this.#hasMoved) return;
    this.#hasMoved = false;
    const [x, y] = this.hand.at;
    this.context.messages.announce(
      this.context.t('penAt', { across: Math.round(x * 100), down: Math.round(y * 100) }),
    );
  }
}

function onPaper([x, y]: Dot): Dot {
  return [clamp(x, 0, 1), clamp(y, 0, 1)];
}
