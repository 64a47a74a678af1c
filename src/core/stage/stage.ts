import type { Object3D } from 'three';
import { clamp } from '../model/maths.js';
import { UNMEASURED } from './measure.js';
import { Pace } from './pace.js';
import { releaseObject, releaseSoon } from './release.js';
import {
  compileShaders,
  drawPicture,
  joinRenderer,
  leaveRenderer,
  LINGER_MS,
  whenDrawn,
  type RendererClient,
} from './shared-renderer.js';
import { SizeWatcher } from './size-watcher.js';
import { Tweens } from './tweens.js';
import type { Frame, Picture, View, Viewport } from './view.js';

const MAX_PIXEL_RATIO = 2;
/** A longer gap is a stall, not time that the player has lived through. */
const LONGEST_FRAME_SECONDS = 0.5;
const FLOURISH_SECONDS = 3.5;
/** Between a drag's events there are short lulls, in which a sharp frame would be wasted. */
const SHARPEN_DELAY_MS = 180;
const STILL: Frame = { seconds: 0, liveliness: 0 };

/** The stage of the game being played, which holds the WebGL canvas. The others hold stills. */
let liveStage: Stage | undefined;

/** Draws one game's view: frame by frame while it plays and something moves, else as a still. */
export class Stage implements RendererClient {
  readonly tweens = new Tweens(() => this.invalidate());
  #view: View | undefined;
  #viewport = UNMEASURED;
  #laidOut = false;
  #connected = false;
  readonly #still = document.createElement('canvas');
  readonly #pace = new Pace();
  readonly #sizes: SizeWatcher;
  #simplified = false;
  #frameRequest: number | undefined;
  #sharpening: number | undefined;
  #lingering: number | undefined;
  #redrawIsQueued = false;
  #lastFrameTime = 0;
  #wasAnimating = false;
  #drawnRatio = 0;
  #lastInputTime = -Infinity;

  constructor(
    private readonly surface: HTMLElement,
    private readonly onFailure: (error: unknown) => void,
  ) {
    this.#sizes = new SizeWatcher(surface, () => this.#onResize());
  }

  get viewport(): Viewport {
    return this.#viewport;
  }

  /** The player has asked for reduced motion. */
  get calm(): boolean {
    return matchMedia('(prefers-reduced-motion: reduce)').matches;
  }

  /** Asks for a new picture. Call it after changing the scene outside a tween. */
  invalidate(): void {
    if (!this.#connected) return;
    if (liveStage !== this) return this.#queueRedraw();
    if (this.#frameRequest !== undefined || !this.#laidOut) return;
    this.#lastFrameTime = performance.now();
    this.#frameRequest = requestAnimationFrame(this.#onFrame);
  }

  /** The player has done something, so idle flourishes play for a few seconds more. */
  wake(): void {
    this.#lastInputTime = performance.now();
    this.invalidate();
  }

  /** Draws any picture onto a 2D canvas, at a size in device pixels. */
  paint(
    picture: Picture,
    width: number,
    height: number,
    target = document.createElement('canvas'),
  ): HTMLCanvasElement {
    const source = drawPicture(picture, width, height);
    target.width = width;
    target.height = height;
    target.getContext('2d')?.drawImage(source, 0, 0);
    // That borrowed the live game's canvas, which must be put right before the browser shows it.
    if (liveStage) liveStage.#queueRedraw();
    return target;
  }

  /** The scene as it stands, at full resolution. */
  snapshot(target?: HTMLCanvasElement): HTMLCanvasElement {
    const view = this.#shownView;
    view.update?.(STILL);
    this.#drawnRatio = this.#pixelRatio;
    return this.paint(view, ...this.#pixelSize(1), target);
  }

  /** Lays the view out, and builds the shaders that its first frame needs. */
  async prepare(view: View): Promise<void> {
    this.#view = view;
    joinRenderer(this);
    this.#measure();
    view.resize(this.#viewport);
    view.update?.(STILL);
    const shown: Object3D[] = [];
    view.scene.traverseVisible((object) => 'material' in object && shown.push(object));
    await compileShaders(view, shown);
  }

  /** Draws the first frame, and throws when that is not possible. */
  show(): void {
    const view = this.#shownView;
    this.connect();
    if (this.#measure()) view.resize(this.#viewport);
    this.#drawStill();
    // What is hidden now appears in mid-play. A fault here would show again when it is drawn.
    whenDrawn()
      .then(() => (this.#connected ? compileShaders(view, [view.scene]) : undefined))
      .catch(() => undefined);
  }

  connect(): void {
    clearTimeout(this.#lingering);
    this.#connected = true;
    joinRenderer(this);
    this.#sizes.start();
  }

  /** Lets go of the page and the GPU. The still stays, and the view can be drawn again later. */
  disconnect(): void {
    this.#stopFrames();
    if (liveStage === this) liveStage = undefined;
    this.#connected = false;
    this.#sizes.stop();
    clearTimeout(this.#lingering);
    if (this.#view) this.#lingering = releaseSoon(this.#view.scene, LINGER_MS);
    leaveRenderer(this);
  }

  setLive(live: boolean): void {
    if (live === (liveStage === this)) return;
    liveStage = live ? this : undefined;
    this.#stopFrames();
    if (live) this.wake();
    else this.#redraw();
  }

  hudRendered(): void {
    this.#sizes.hudRendered();
  }

  contextLost(): void {
    if (this.#view) releaseObject(this.#view.scene);
    if (liveStage === this) this.#queueRedraw();
  }

  readonly #onFrame = (): void => {
    const now = performance.now();
    const elapsed = (now - this.#lastFrameTime) / 1000;
    this.#lastFrameTime = now;
    if (this.#wasAnimating) this.#recordPace(elapsed);

    const seconds = Math.min(elapsed, LONGEST_FRAME_SECONDS);
    let moving: boolean;
    try {
      this.tweens.advance(seconds);
      moving = this.#view?.update?.({ seconds, liveliness: this.#liveliness(now) }) ?? false;
    } finally {
      this.#frameRequest = undefined;
    }
    // What the tweens set off may have paused the game or replaced it.
    if (liveStage !== this) return;
    this.#wasAnimating = this.#laidOut && (moving || this.tweens.busy);
    if (this.#wasAnimating) this.#frameRequest = requestAnimationFrame(this.#onFrame);
    this.#guard(() => this.#drawLive(this.#pace.scale));
  };

  #recordPace(seconds: number): void {
    this.#pace.record(seconds);
    if (!this.#pace.exhausted || this.#simplified) return;
    this.#simplified = true;
    this.#view?.simplify?.();
  }

  #liveliness(now: number): number {
    if (this.#pace.scale < 1 || this.calm) return 0;
    return clamp(FLOURISH_SECONDS - (now - this.#lastInputTime) / 1000, 0, 1);
  }

  #drawLive(scale: number): void {
    if (!this.#view) return;
    this.#drawnRatio = this.#pixelRatio;
    this.#hold(drawPicture(this.#view, ...this.#pixelSize(scale)));
    clearTimeout(this.#sharpening);
    if (scale === 1 || this.#frameRequest !== undefined) return;
    this.#sharpening = window.setTimeout(() => this.#redraw(), SHARPEN_DELAY_MS);
  }

  #drawStill(): void {
    this.#hold(this.snapshot(this.#still));
  }

  #hold(canvas: HTMLCanvasElement): void {
    if (canvas.parentNode !== this.surface) this.surface.replaceChildren(canvas);
  }

  #redraw(): void {
    this.#redrawIsQueued = false;
    if (!this.#connected) return;
    this.#guard(() => {
      if (liveStage === this)
        this.#drawLive(this.#frameRequest === undefined ? 1 : this.#pace.scale);
      else this.#drawStill();
    });
  }

  #queueRedraw(): void {
    if (this.#redrawIsQueued) return;
    this.#redrawIsQueued = true;
    queueMicrotask(() => {
      if (this.#redrawIsQueued) this.#redraw();
    });
  }

  #guard(draw: () => void): void {
    try {
      draw();
    } catch (error) {
      this.onFailure(error);
    }
  }

  #stopFrames(): void {
    if (this.#frameRequest !== undefined) cancelAnimationFrame(this.#frameRequest);
    clearTimeout(this.#sharpening);
    this.#frameRequest = undefined;
    this.#wasAnimating = false;
  }

  get #shownView(): View {
    if (!this.#view) throw new Error('The stage has nothing to show.');
    return this.#view;
  }

  get #pixelRatio(): number {
    return Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
  }

  #pixelSize(scale: number): [width: number, height: number] {
    const toPixels = (length: number): number =>
      Math.max(1, Math.round(length * this.#pixelRatio * scale));
    return [toPixels(this.#viewport.width), toPixels(this.#viewport.height)];
  }

  /** Returns whether the viewport has changed. */
  #measure(): boolean {
    const measured = this.#sizes.measure();
    this.#laidOut = measured !== undefined;
    if (!measured || JSON.stringify(measured) === JSON.stringify(this.#viewport)) return false;
    this.#viewport = measured;
    return true;
  }

  #onResize(): void {
    const resized = this.#measure();
    if (resized) this.#view?.resize(this.#viewport);
    if (resized || this.#drawnRatio !== this.#pixelRatio) this.#redraw();
    if (liveStage === this) this.invalidate();
  }
}
