import { DIRECTION_KEYS, type Pointer, type PointerHandlers } from '../../../core/input/index.js';
import { OFFSETS, type Point } from '../../../core/model/index.js';
import { measureViewport } from '../../../core/stage/index.js';
import type { Thing } from '../hud/names.js';
import type { RoomView } from '../scene/room-view.js';
import type { RoomContext } from '../spec.js';
import { RUN_SPEED, STAND, WALK_SPEED, type Wish } from '../rules/walker.js';

type Context = RoomContext<'stage' | 'sound' | 'screen' | 'heldKeys' | 'signal'>;

/** Radians for a drag across the stage's shorter side. */
const DRAG_TURN = 2.6;
const KEY_TURN_RATE = 2.2;
const TURN_KEYS: Readonly<Partial<Record<string, number>>> = { KeyQ: -1, KeyE: 1 };
/** How far from a note's middle a press still counts, in pixels. */
const SLACK = { touch: 36, mouse: 14 };
/** As shares of the stick's reach. */
const STICK = { dead: 0.15, run: 0.95 };
const FLOOR_HEIGHT = 0.05;

/** Turns keys, the mouse and fingers into walking, looking and examining. */
export class Controls implements PointerHandlers {
  /** Whether to show the stick. It follows whichever the player last used. */
  usesTouch = matchMedia('(pointer: coarse)').matches;
  hovered: Thing | undefined;
  #stick: { id: number; centre: Point; reach: number; tilt: Point } | undefined;
  /** A clicked point of the floor, and how long she may take to get there. */
  #errand: { x: number; z: number; secondsLeft: number } | undefined;

  constructor(
    private readonly context: Context,
    private readonly view: RoomView,
    private readonly examine: (thing: Thing) => void,
  ) {
    const notice = ({ pointerType }: PointerEvent): void => this.#use(pointerType === 'touch');
    // After the click, as the HUD must not rearrange itself between a press and its release.
    context.screen.frame.addEventListener('pointerup', notice, { signal: context.signal });
  }

  keyDown({ code, key, repeat }: KeyboardEvent): boolean {
    if (code !== 'Space')
      return Boolean(DIRECTION_KEYS[code] ?? TURN_KEYS[code]) || key === 'Shift';
    if (!repeat) this.jump();
    return true;
  }

  jump(): void {
    if (this.view.walker.jump()) this.context.sound.play('jump');
    this.context.stage.wake();
  }

  /** Undefined when the player asks for nothing. */
  steer(seconds: number): Wish | undefined {
    const held = [...this.context.heldKeys];
    const turn = held.reduce((sum, code) => sum + (TURN_KEYS[code] ?? 0), 0);
    this.view.orbit.turn(turn * KEY_TURN_RATE * seconds, 0);
    const push = this.#stickPush() ?? this.#keyPush(held);
    if (push || turn !== 0) this.hover(undefined);
    if (!push) return this.#runErrand(seconds) ?? (turn === 0 ? undefined : STAND);
    this.#errand = undefined;
    const [sin, cos] = [Math.sin(this.view.orbit.yaw), Math.cos(this.view.orbit.yaw)];
    return { x: push.x * cos + push.y * sin, z: push.y * cos - push.x * sin };
  }

  /** Forgets all that the player was in the middle of. */
  release(): void {
    this.#errand = undefined;
    this.hover(undefined);
  }

  down(pointer: Pointer): void {
    const stick = measureViewport(this.context.screen.frame, this.#find('.stick'))?.field;
    if (!stick || !this.usesTouch || pointer.kind !== 'touch' || this.#stick) return;
    const reach = stick.width / 2;
    const centre = { x: stick.x + reach, y: stick.y + reach };
    if (Math.hypot(pointer.x - centre.x, pointer.y - centre.y) > reach * 1.25) return;
    this.#stick = { id: pointer.id, centre, reach, tilt: { x: 0, y: 0 } };
    this.move(pointer);
  }

  move(pointer: Pointer): void {
    const { stage } = this.context;
    const stick = this.#stick;
    if (stick?.id === pointer.id) {
      const [x, y] = [pointer.x - stick.centre.x, pointer.y - stick.centre.y];
      const scale = Math.max(stick.reach, Math.hypot(x, y));
      stick.tilt = { x: x / scale, y: y / scale };
      this.#place('.stick', stick.tilt);
    } else if (pointer.dragged) {
      const rate = DRAG_TURN / Math.min(stage.viewport.width, stage.viewport.height);
      this.view.orbit.turn(pointer.step.x * rate, pointer.step.y * rate * 0.6);
      this.hover(undefined);
    }
    stage.invalidate();
  }

  up(pointer: Pointer): void {
    if (this.#stick?.id === pointer.id) return this.cancel(pointer);
    if (pointer.dragged) return;
    const hit = this.view.pick(pointer.start, pointer.kind === 'touch' ? SLACK.touch : SLACK.mouse);
    if (hit && hit.point.y < FLOOR_HEIGHT) this.#walkTo(hit.point);
    if (hit?.thing) this.examine(hit.thing);
  }

  cancel({ id }: Pointer): void {
    if (this.#stick?.id !== id) return;
    this.#stick = undefined;
    this.#place('.stick', { x: 0, y: 0 });
  }

  hover(point: Point | undefined): void {
    const thing = point && this.view.pick(point, SLACK.mouse)?.thing;
    if (point) this.#place('.pointer', point);
    // The rug is for walking on, and would light up at every other move of the mouse.
    const shown = thing?.kind === 'rug' ? undefined : thing;
    if (shown === this.hovered) return;
    this.hovered = shown;
    this.view.highlight(shown);
    this.context.screen.refresh();
  }

  #use(usesTouch: boolean): void {
    if (usesTouch !== this.usesTouch) this.context.screen.refresh();
    this.usesTouch = usesTouch;
  }

  #keyPush(held: readonly string[]): Point | undefined {
    const directions = [...new Set(held.flatMap((code) => DIRECTION_KEYS[code] ?? []))];
    const x = directions.reduce((sum, direction) => sum + OFFSETS[direction].x, 0);
    const y = directions.reduce((sum, direction) => sum + OFFSETS[direction].y, 0);
    if (x === 0 && y === 0) return undefined;
    const speed = held.some((code) => code.startsWith('Shift')) ? RUN_SPEED : WALK_SPEED;
    return { x: (x * speed) / Math.hypot(x, y), y: (y * speed) / Math.hypot(x, y) };
  }

  #stickPush(): Point | undefined {
    const { x, y } = this.#stick?.tilt ?? { x: 0, y: 0 };
    const tilt = Math.hypot(x, y);
    if (tilt < STICK.dead) return undefined;
    const speed = tilt > STICK.run ? RUN_SPEED : WALK_SPEED * Math.min(1, tilt * 1.6);
    return { x: (x * speed) / tilt, y: (y * speed) / tilt };
  }

  #walkTo({ x, z }: Wish): void {
    const { walker } = this.view;
    this.#errand = { x, z, secondsLeft: Math.hypot(x - walker.x, z - walker.z) / WALK_SPEED + 0.5 };
    this.context.stage.invalidate();
  }

  #runErrand(seconds: number): Wish | undefined {
    const errand = this.#errand;
    if (!errand) return undefined;
    const [x, z] = [errand.x - this.view.walker.x, errand.z - this.view.walker.z];
    const distance = Math.hypot(x, z);
    errand.secondsLeft -= seconds;
    if (distance < 0.25 || errand.secondsLeft < 0) return (this.#errand = undefined);
    // A long frame must not carry her past the point.
    const speed = Math.min(WALK_SPEED, distance / seconds);
    return { x: (x * speed) / distance, z: (z * speed) / distance };
  }

  #find(selector: string): HTMLElement | null {
    return this.context.screen.frame.querySelector(selector);
  }

  /** Set directly, as this follows the pointer too closely to wait for a render. */
  #place(selector: string, { x, y }: Point): void {
    const style = this.#find(selector)?.style;
    style?.setProperty('--x', String(x));
    style?.setProperty('--y', String(y));
  }
}
