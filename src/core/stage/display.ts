import { UNMEASURED } from './measure.js';
import { drawPicture, readPicture, whenDrawn } from './shared-renderer.js';
import { STILL, type Picture, type View } from './view.js';

const MAX_PIXEL_RATIO = 2;
/** Between a drag's events there are short lulls, in which a sharp frame would be wasted. */
const SHARPEN_DELAY_MS = 180;

/** That of the game being played, which holds the WebGL canvas. The others hold stills. */
let liveDisplay: Display | undefined;

const pixelRatio = (): number => Math.min(devicePixelRatio, MAX_PIXEL_RATIO);

/** Keeps a view's picture on the page: the shared canvas while it is live, else a still. */
export class Display {
  view: View | undefined;
  viewport = UNMEASURED;
  connected = false;
  readonly #still = document.createElement('canvas');
  #drawnRatio = 0;
  /** The share of the full resolution that is on show, and one that waits to be. */
  #scale = 1;
  #nextScale: number | undefined;
  #isMoving = false;
  #sharpening: number | undefined;
  #redrawIsQueued = false;

  constructor(
    private readonly surface: HTMLElement,
    private readonly onFailure: (error: unknown) => void,
  ) {
    // A reset of the GPU wipes 2D canvases too. A tag that is off the page redraws on its return.
    this.#still.addEventListener('contextrestored', () => {
      this.#drawnRatio = 0;
      this.queueRedraw();
    });
  }

  get live(): boolean {
    return liveDisplay === this;
  }

  set live(live: boolean) {
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- the page's one live display
    if (live) liveDisplay = this;
    else if (this.live) liveDisplay = undefined;
    clearTimeout(this.#sharpening);
  }

  get pixelRatioChanged(): boolean {
    return this.#drawnRatio !== pixelRatio();
  }

  /** Draws any picture onto a 2D canvas, at a size in device pixels. */
  static paint(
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
    liveDisplay?.queueRedraw();
    return target;
  }

  /** The scene as it stands, at full resolution. */
  snapshot(target?: HTMLCanvasElement): HTMLCanvasElement {
    if (!this.view) throw new Error('The stage has nothing to show.');
    this.view.update?.(STILL);
    return Display.paint(this.view, ...this.pixelSize(1), target);
  }

  /** Throws when that is not possible. */
  drawStill(): void {
    this.#hold(this.snapshot(this.#still), 1);
  }

  /** The first still, for which the page does not wait. Gives whether it could be made so. */
  async renderStillAsync(view: View): Promise<boolean> {
    // The pixels that are read have their alpha multiplied in, and a 2D canvas takes none that have.
    if (view.isBare) return false;
    const [ratio, [width, height]] = [pixelRatio(), this.pixelSize(1)];
    const reading = readPicture(view, width, height);
    liveDisplay?.queueRedraw();
    const image = await reading;
    const pen = Object.assign(this.#still, { width, height }).getContext('2d');
    pen?.putImageData(image, 0, 0);
    if (pen) pen.globalCompositeOperation = 'copy';
    pen?.setTransform(1, 0, 0, -1, 0, height);
    pen?.drawImage(this.#still, 0, 0);
    return ratio === pixelRatio();
  }

  showStill(): void {
    this.#hold(this.#still, 1);
  }

  /** A new `scale` waits for the GPU to catch up, and the frames until then are skipped. */
  drawFrame(scale: number, isMoving: boolean): void {
    this.#isMoving = isMoving;
    if (this.#nextScale === undefined && scale === this.#scale) return this.redraw();
    if (this.#nextScale === undefined) void whenDrawn().then(() => this.#takeNextScale());
    this.#nextScale = scale;
  }

  redraw(): void {
    this.#redrawIsQueued = false;
    if (!this.connected || !this.view) return;
    try {
      if (this.live) this.#drawLive(this.view);
      else this.drawStill();
    } catch (error) {
      this.onFailure(error);
    }
  }

  queueRedraw(): void {
    if (this.#redrawIsQueued) return;
    this.#redrawIsQueued = true;
    queueMicrotask(() => {
      if (this.#redrawIsQueued) this.redraw();
    });
  }

  #takeNextScale(): void {
    const scale = this.#nextScale ?? 1;
    this.#nextScale = undefined;
    if (!this.live) return;
    this.#scale = scale;
    this.redraw();
  }

  #drawLive(view: View): void {
    this.#hold(drawPicture(view, ...this.pixelSize(this.#scale)), this.#scale);
    clearTimeout(this.#sharpening);
    if (this.#scale === 1 || this.#isMoving) return;
    this.#sharpening = window.setTimeout(() => this.drawFrame(1, false), SHARPEN_DELAY_MS);
  }

  #hold(canvas: HTMLCanvasElement, scale: number): void {
    this.#scale = scale;
    this.#drawnRatio = pixelRatio();
    if (canvas.parentNode !== this.surface) this.surface.replaceChildren(canvas);
  }

  pixelSize(scale: number): [width: number, height: number] {
    const toPixels = (length: number): number =>
      Math.max(1, Math.round(length * pixelRatio() * scale));
    return [toPixels(this.viewport.width), toPixels(this.viewport.height)];
  }
}
