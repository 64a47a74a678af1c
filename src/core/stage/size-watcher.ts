import { measureViewport } from './measure.js';
import type { Viewport } from './view.js';

/** Says when a stage, the HUD's `.playfield` in it or the pixel ratio may have changed. */
export class SizeWatcher {
  #playfield: HTMLElement | null = null;
  #stop: (() => void) | undefined;

  constructor(
    private readonly surface: HTMLElement,
    private readonly onChange: () => void,
  ) {}

  /** Undefined while the tag is not laid out. */
  measure(): Viewport | undefined {
    return measureViewport(this.surface, this.#findPlayfield());
  }

  start(): void {
    this.stop();
    // The tag may have been moved into an iframe, which lays itself out in its own time.
    const page = this.surface.ownerDocument.defaultView ?? window;
    const resizes = new page.ResizeObserver(this.onChange);
    this.#playfield = this.#findPlayfield();
    if (this.#playfield) resizes.observe(this.#playfield);
    resizes.observe(this.surface);

    // Starting again follows the new ratio, and a new observer reports at once.
    const ratio = page.matchMedia(`(resolution: ${page.devicePixelRatio}dppx)`);
    ratio.onchange = () => this.start();
    this.#stop = () => {
      resizes.disconnect();
      ratio.onchange = null;
    };
  }

  stop(): void {
    this.#stop?.();
    this.#stop = undefined;
  }

  /** A new render may have replaced the playfield. */
  hudRendered(): void {
    if (this.#stop && this.#findPlayfield() !== this.#playfield) this.start();
  }

  #findPlayfield(): HTMLElement | null {
    return this.surface.parentElement?.querySelector('.playfield') ?? null;
  }
}
