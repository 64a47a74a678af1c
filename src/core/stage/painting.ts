import { CanvasTexture, RepeatWrapping, SRGBColorSpace } from 'three';
import type { Job } from '../model/index.js';
import { redrawAll } from './shared-renderer.js';

export type Pen = CanvasRenderingContext2D;
/**
 * Gets a blank canvas, measured in pixels. It may be run again, and must then paint the same. One
 * with much to paint is a job.
 */
export type Painter = (pen: Pen) => Job<void> | void;

/**
 * A texture that is painted in code, once it is wanted. It keeps its painter, and so can always be
 * made again.
 */
export class Painting extends CanvasTexture {
  #painter: Painter | undefined;
  #work: Job<void> | undefined;

  constructor(
    width: number,
    height: number,
    painter?: Painter,
    { tiled = false, anisotropy = 1 } = {},
  ) {
    super(Object.assign(document.createElement('canvas'), { width, height }));
    this.colorSpace = SRGBColorSpace;
    this.anisotropy = anisotropy;
    if (tiled) this.wrapS = this.wrapT = RepeatWrapping;
    this.repaint(painter);
    // A reset of the GPU wipes 2D canvases too.
    this.image.addEventListener('contextrestored', () => {
      this.repaint();
      redrawAll();
    });
  }

  /** With a new painter, or else with the last one. */
  repaint(painter = this.#painter): void {
    this.#painter = painter;
    this.#work?.return();
    this.#work = painter && this.#paint(painter);
  }

  /** What is left to paint. A `Paint` finishes it before a draw. */
  *catchUp(): Job<void> {
    while (this.#work?.next().done === false) yield;
    this.#work = undefined;
  }

  get isDue(): boolean {
    return this.#work !== undefined;
  }

  *#paint(painter: Painter): Job<void> {
    // In memory, not on the GPU, from where it would only be read back to be uploaded.
    const pen = this.image.getContext('2d', { willReadFrequently: true });
    if (!pen) return;
    pen.clearRect(0, 0, this.image.width, this.image.height);
    pen.save();
    try {
      const steps = painter(pen);
      while (steps?.next().done === false) {
        pen.getImageData(0, 0, 1, 1); // A canvas only notes its strokes until it is read.
        yield;
      }
    } finally {
      pen.restore();
    }
    this.needsUpdate = true;
  }
}

/** Covers the whole canvas with a gradient. `colours` are keyed by their place in it, from 0 to 1. */
export function wash(pen: Pen, gradient: CanvasGradient, colours: Record<number, string>): void {
  for (const [place, colour] of Object.entries(colours))
    gradient.addColorStop(Number(place), colour);
  pen.fillStyle = gradient;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
}
