import { clamp, finish, type InSlices, type Job } from '../model/index.js';
import { Display } from './display.js';
import { orderFirstShaders, prepareView } from './first-frame.js';
import { Pace } from './pace.js';
import { orderShaders, whenShadersBuilt } from './programs.js';
import { releaseObject, releaseSoon } from './release.js';
import {
  currentRenderer,
  joinRenderer,
  leaveRenderer,
  LINGER_MS,
  whenDrawn,
  type RendererClient,
} from './shared-renderer.js';
import { SizeWatcher } from './size-watcher.js';
import { Tweens } from './tweens.js';
import type { Picture, View, Viewport } from './view.js';

/** A longer gap is a stall, not time that the player has lived through. */
const LONGEST_FRAME_SECONDS = 0.5;
const FLOURISH_SECONDS = 3.5;

/** Drives one game's view: frame by frame while it plays and something moves, else as a still. */
export class Stage implements RendererClient {
  readonly tweens = new Tweens(() => this.invalidate());
  readonly #display: Display;
  readonly #sizes: SizeWatcher;
  readonly #pace = new Pace();
  #laidOut = false;
  #simplified = false;
  /** The scene has changed since its first frame was begun. */
  #isStale = true;
  #frameRequest: number | undefined;
  #lingering: number | undefined;
  #lastFrameTime = 0;
  #wasAnimating = false;
  #lastInputTime = -Infinity;

  constructor(
    private readonly surface: HTMLElement,
    onFailure: (error: unknown) => void,
  ) {
    this.#display = new Display(surface, onFailure);
    this.#sizes = new SizeWatcher(surface, () => this.#onResize());
  }

  get viewport(): Viewport {
    return this.#display.viewport;
  }

  /** The player has asked for reduced motion. */
  get reducedMotion(): boolean {
    return matchMedia('(prefers-reduced-motion: reduce)').matches;
  }

  /** Asks for a new picture. Call it after changing the scene outside a tween. */
  invalidate(): void {
    this.#isStale = true;
    if (!this.#display.connected) return;
    if (!this.#display.live) return this.#display.queueRedraw();
    if (this.#frameRequest !== undefined || !this.#laidOut) return;
    this.#lastFrameTime = performance.now();
    this.#frameRequest = requestAnimationFrame(this.#onFrame);
  }

  /** The player has done something, so idle flourishes play for a few seconds more. */
  wake(): void {
    this.#lastInputTime = performance.now();
    this.invalidate();
  }

  /** Draws any picture onto a new 2D canvas, at a size in device pixels. */
  paint(picture: Picture, width: number, height: number): HTMLCanvasElement {
    return Display.paint(picture, width, height);
  }

  /** The scene as it stands, at full resolution. */
  snapshot(): HTMLCanvasElement {
    const picture = this.#display.snapshot();
    const pen = this.#backdrop && picture.getContext('2d');
    if (pen) {
      Object.assign(pen, {
        globalCompositeOperation: 'destination-over',
        fillStyle: this.#backdrop,
      });
      pen.fillRect(0, 0, picture.width, picture.height);
    }
    return picture;
  }

  /** Follows the host's `--game-backdrop`. */
  readonly checkBackdrop = (): void => {
    const { view } = this.#display;
    if (!view || view.isBare === Boolean(this.#backdrop)) return;
    view.isBare = Boolean(this.#backdrop);
    this.invalidate();
  };

  get #backdrop(): string {
    return getComputedStyle(this.surface).getPropertyValue('--game-backdrop').trim();
  }

  /** Makes the page's renderer, if it has none yet. */
  join(): void {
    joinRenderer(this);
    currentRenderer();
  }

  /** Takes the game's view, and sets the graphics to work on its shaders. */
  take(view: View): void {
    this.#display.view = view;
    orderFirstShaders(view);
  }

  /** Lays the view out, and makes its first frame. `inSlices` rejects once the game is gone. */
  async prepare(view: View, inSlices: InSlices): Promise<void> {
    const display = this.#display;
    await inSlices(this.#layOut(view));
    await prepareView(view, display.pixelSize(1), inSlices);
    this.#isStale = false;
    if (!(await display.renderStillAsync(view))) this.#isStale = true;
  }

  /** Shows the first frame, and throws when that is not possible. */
  show(): void {
    this.connect();
    if (this.#fit() || this.#isStale) this.#display.drawStill();
    else this.#display.showStill();
    // A fault in these would show again when they are drawn.
    this.#compileHiddenParts().catch(() => undefined);
  }

  connect(): void {
    clearTimeout(this.#lingering);
    this.#display.connected = true;
    joinRenderer(this);
    this.#sizes.start();
  }

  /** Lets go of the page and the GPU. The still stays, and the view can be drawn again later. */
  disconnect(): void {
    const display = this.#display;
    this.#stopFrames();
    display.live = display.connected = false;
    this.#sizes.stop();
    clearTimeout(this.#lingering);
    if (display.view) this.#lingering = releaseSoon(display.view.scene, LINGER_MS);
    leaveRenderer(this);
  }

  setLive(live: boolean): void {
    if (live === this.#display.live) return;
    this.#display.live = live;
    this.#stopFrames();
    if (live) this.wake();
    else this.#display.redraw();
  }

  hudRendered(): void {
    this.#sizes.hudRendered();
  }

  contextLost(): void {
    const display = this.#display;
    this.#isStale = true;
    if (display.view) releaseObject(display.view.scene);
    if (display.live) display.queueRedraw();
  }

  *#layOut(view: View): Job<void> {
    this.checkBackdrop();
    yield;
    if (!this.#fit()) view.resize(this.viewport);
  }

  /** So that nothing that first appears in mid-play has to wait for its shader. */
  async #compileHiddenParts(): Promise<void> {
    await whenDrawn();
    const { view, connected } = this.#display;
    if (!view || !connected) return;
    orderShaders(view, [view.scene]);
    await whenShadersBuilt((job) => Promise.resolve(finish(job)));
  }

  readonly #onFrame = (): void => {
    const now = performance.now();
    const elapsed = (now - this.#lastFrameTime) / 1000;
    this.#lastFrameTime = now;
    if (this.#wasAnimating) this.#recordPace(elapsed);

    const seconds = Math.min(elapsed, LONGEST_FRAME_SECONDS);
    const { view } = this.#display;
    let moving: boolean;
    try {
      this.tweens.advance(seconds);
      moving = view?.update?.({ seconds, liveliness: this.#liveliness(now) }) ?? false;
    } finally {
      this.#frameRequest = undefined;
    }
    // What the tweens set off may have paused the game or replaced it.
    if (!this.#display.live) return;
    this.#wasAnimating = this.#laidOut && (moving || this.tweens.busy);
    if (this.#wasAnimating) this.#frameRequest = requestAnimationFrame(this.#onFrame);
    this.#display.drawFrame(this.#pace.scale, this.#wasAnimating);
  };

  #recordPace(seconds: number): void {
    this.#pace.record(seconds);
    if (!this.#pace.exhausted || this.#simplified) return;
    this.#simplified = true;
    this.#display.view?.simplify?.();
  }

  #liveliness(now: number): number {
    if (this.#pace.scale < 1 || this.reducedMotion) return 0;
    return clamp(FLOURISH_SECONDS - (now - this.#lastInputTime) / 1000, 0, 1);
  }

  #stopFrames(): void {
    if (this.#frameRequest !== undefined) cancelAnimationFrame(this.#frameRequest);
    this.#frameRequest = undefined;
    this.#wasAnimating = false;
  }

  /** Gives the view a new viewport, if there is one. Returns whether there was. */
  #fit(): boolean {
    const measured = this.#sizes.measure();
    this.#laidOut = measured !== undefined;
    if (!measured || JSON.stringify(measured) === JSON.stringify(this.viewport)) return false;
    this.#display.viewport = measured;
    this.#display.view?.resize(measured);
    return true;
  }

  #onResize(): void {
    this.checkBackdrop();
    if (this.#fit() || this.#display.pixelRatioChanged) this.#display.redraw();
    if (this.#display.live) this.invalidate();
  }
}
