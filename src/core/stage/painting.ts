import { CanvasTexture, RepeatWrapping, SRGBColorSpace } from 'three';
import { redrawAll } from './shared-renderer.js';

export type Pen = CanvasRenderingContext2D;
/** Gets a blank canvas, measured in pixels. It may be run again, and must then paint the same. */
export type Painter = (pen: Pen) => void;

/** A texture that is painted in code. It keeps its painter, and so can always be made again. */
export class Painting extends CanvasTexture {
  #painter: Painter | undefined;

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
    // In memory, not on the GPU, from where it would only be read back to be uploaded.
    const pen = painter && this.image.getContext('2d', { willReadFrequently: true });
    if (!pen) return;
    pen.clearRect(0, 0, this.image.width, this.image.height);
    pen.save();
    painter(pen);
    pen.restore();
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
