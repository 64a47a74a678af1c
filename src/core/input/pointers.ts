import type { Point } from '../model/index.js';

/** A finger, stylus or pressed mouse on the stage. */
export interface Pointer extends Point {
  readonly id: number;
  /** `mouse`, `touch` or `pen`. */
  readonly kind: string;
  readonly start: Point;
  /** The movement since this pointer's last event. */
  readonly step: Point;
  /** It has moved too far to be a tap. */
  readonly dragged: boolean;
  /** In milliseconds. */
  readonly time: number;
}

export interface PointerHandlers {
  /** `move` gets every position that the device reported, and not only one a frame. */
  readonly everyPosition?: boolean;
  down?(pointer: Pointer): void;
  /** A press on a button of the HUD has become a drag. Taken, it goes on as one on the stage. */
  dragOut?(control: Element, pointer: Pointer): boolean;
  move?(pointer: Pointer): void;
  up?(pointer: Pointer): void;
  /** The browser, a dialog or a pause has taken the pointer away. */
  cancel?(pointer: Pointer): void;
  /** Where an unpressed mouse or stylus is; undefined once it has left. */
  hover?(point: Point | undefined): void;
  /** A game that has this takes the wheel from the page while it plays. */
  wheel?(pixels: number, point: Point): void;
}

const TAP_SLOP = 8;
const WHEEL_LINE_PIXELS = 16;

/** Even under `touch-action: none`, Chromium follows a flick with a fling, which eats the next tap. */
function preventFling(event: Event): void {
  if (event.cancelable) event.preventDefault();
}

function pressedAt(start: Point, event: PointerEvent): Pointer {
  const { pointerId: id, pointerType: kind, timeStamp: time } = event;
  return { ...start, id, kind, start, step: { x: 0, y: 0 }, dragged: false, time };
}

/** Turns a surface's pointer events into positions in its own pixels, under any page transform. */
export class Pointers {
  readonly #pressed = new Map<number, Pointer>();

  /** A press on a button, for as long as it may yet be a tap. */
  #onButton: { press: PointerEvent; button: Element } | undefined;

  constructor(
    private readonly surface: HTMLElement,
    /** Undefined while the game takes no input. */
    private readonly handlers: () => PointerHandlers | undefined,
    private readonly signal: AbortSignal,
  ) {
    surface.addEventListener('pointerdown', (event) => this.#onDown(event), { signal });
    surface.addEventListener('pointermove', (event) => this.#onMove(event), { signal });
    surface.addEventListener('pointerup', (event) => this.#onEnd(event, 'up'), { signal });
    surface.addEventListener('pointercancel', (event) => this.#onEnd(event, 'cancel'), { signal });
    surface.addEventListener('pointerleave', () => this.handlers()?.hover?.(undefined), { signal });
    surface.addEventListener('contextmenu', (event) => this.#onContextMenu(event), { signal });
    const frame = surface.parentElement;
    frame?.addEventListener('pointerdown', (event) => this.#onFrameDown(event), { signal });
    frame?.addEventListener('pointermove', (event) => this.#onFrameMove(event), { signal });
  }

  /** Only during play, as a page cannot scroll without first asking a listener that may cancel. */
  blockScrolling(blocks: boolean): void {
    const { surface, signal } = this;
    const method = blocks ? 'addEventListener' : 'removeEventListener';
    surface[method]('wheel', this.#onWheel, { signal, passive: false });
    surface[method]('touchmove', preventFling, { signal, passive: false });
  }

  cancelAll(handlers: PointerHandlers | undefined): void {
    const pointers = [...this.#pressed.values()];
    this.#pressed.clear();
    for (const pointer of pointers) handlers?.cancel?.(pointer);
  }

  #onFrameDown(event: PointerEvent): void {
    const button = event.button === 0 && (event.target as Element).closest('button');
    this.#onButton = button && event.isTrusted ? { press: event, button } : undefined;
  }

  #onFrameMove(event: PointerEvent): void {
    const { press, button } = this.#onButton ?? {};
    if (!button || press?.pointerId !== event.pointerId || event.buttons === 0) return;
    const step = { x: event.clientX - press.clientX, y: event.clientY - press.clientY };
    if (Math.hypot(step.x, step.y) <= TAP_SLOP) return;
    this.#onButton = undefined;
    const box = this.surface.getBoundingClientRect();
    const scale = this.surface.offsetWidth / box.width;
    const start = { x: (press.clientX - box.x) * scale, y: (press.clientY - box.y) * scale };
    const pointer = { ...pressedAt(start, event), dragged: true };
    if (!this.handlers()?.dragOut?.(button, pointer)) return;
    this.surface.setPointerCapture(pointer.id);
    this.#pressed.set(pointer.id, pointer);
  }

  #onDown(event: PointerEvent): void {
    const handlers = this.handlers();
    if (!handlers || event.button !== 0) return;
    // A script's own events have no pointer to capture.
    if (event.isTrusted) this.surface.setPointerCapture(event.pointerId);
    const pointer = pressedAt(this.#locate(event), event);
    this.#pressed.set(pointer.id, pointer);
    handlers.down?.(pointer);
  }

  #onMove(event: PointerEvent): void {
    const handlers = this.handlers();
    if (!this.#pressed.has(event.pointerId) && event.pointerType !== 'touch') {
      return handlers?.hover?.(this.#locate(event));
    }
    // Browsers offer them only in a secure context.
    const listed =
      handlers?.everyPosition && (event as Partial<PointerEvent>).getCoalescedEvents?.();
    const earlier = listed ? listed.slice(0, -1) : [];
    for (const each of [...earlier, event]) {
      const pointer = this.#follow(each);
      if (pointer) handlers?.move?.(pointer);
    }
  }

  #onEnd(event: PointerEvent, how: 'up' | 'cancel'): void {
    const pointer = how === 'up' ? this.#follow(event) : this.#pressed.get(event.pointerId);
    this.#pressed.delete(event.pointerId);
    if (pointer) this.handlers()?.[how]?.(pointer);
  }

  readonly #onWheel = (event: Event): void => {
    const handlers = this.handlers();
    if (!handlers?.wheel) return;
    event.preventDefault();
    event.stopPropagation();
    const wheel = event as WheelEvent;
    handlers.wheel(wheel.deltaY * (wheel.deltaMode ? WHEEL_LINE_PIXELS : 1), this.#locate(wheel));
  };

  /** A finger held still is part of the game, not a request for the browser's menu. */
  #onContextMenu(event: Event): void {
    if (this.#pressed.size > 0) event.preventDefault();
  }

  #follow(event: PointerEvent): Pointer | undefined {
    const last = this.#pressed.get(event.pointerId);
    if (!last) return undefined;
    const { x, y } = this.#locate(event);
    const dragged = last.dragged || Math.hypot(x - last.start.x, y - last.start.y) > TAP_SLOP;
    const pointer = {
      ...last,
      x,
      y,
      step: { x: x - last.x, y: y - last.y },
      dragged,
      time: event.timeStamp,
    };
    this.#pressed.set(pointer.id, pointer);
    return pointer;
  }

  /** Offsets allow for scaled and rotated ancestors, which bounding boxes do not. */
  #locate(event: MouseEvent): Point {
    const { currentCSSZoom: zoom = 1 } = this.surface as Partial<HTMLElement>;
    return { x: event.offsetX / zoom, y: event.offsetY / zoom };
  }
}
