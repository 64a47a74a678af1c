import { clamp, lerp } from '../../../core/model/index.js';
import { between, distance, rounded, simplify, type Dot, type Stroke } from './strokes.js';

export const WIDEST_INK = 0.017;
const THINNEST_INK = 0.008;
/** In paper widths a second. */
export const TOP_SPEED = 2.2;
const SNAP_RADIUS = 0.055;
const LEAST_STEP = 0.002;
const FINEST_DETAIL = 0.0006;
/** A longer stroke is simplified further and further to stay within this, never cut off. */
export const MOST_STROKE_DOTS = 1500;

/** Draws a dot towards the nearest pin: all the way when very close, and not at all from the edge of its pull. */
export function snapped(dot: Dot, pins: readonly Dot[]): Dot {
  const [pin] = [...pins].sort((first, second) => distance(first, dot) - distance(second, dot));
  if (!pin) return dot;
  const freedom = clamp((distance(pin, dot) / SNAP_RADIUS - 0.35) / 0.65, 0, 1);
  return between(pin, dot, freedom);
}

/** A stroke while it is being drawn. Ink thins as the pen speeds up. */
export class WetStroke {
  dots: Dot[];
  /** Smoothed, in paper widths a second. */
  speed = 0;
  #tolerance = FINEST_DETAIL;
  #time: number;

  constructor([x, y]: Dot, milliseconds: number) {
    this.dots = [[x, y, WIDEST_INK]];
    this.#time = milliseconds;
  }

  extend(to: Dot, milliseconds: number): void {
    const step = distance(this.dots.at(-1) ?? to, to);
    if (step < LEAST_STEP) return;
    const seconds = Math.max(milliseconds - this.#time, 4) / 1000;
    this.#time = milliseconds;
    // By distance, so that the width changes as gently along a quick stroke as along a slow one.
    this.speed = lerp(this.speed, Math.min(step / seconds, TOP_SPEED), Math.min(1, step / 0.07));
    this.dots.push([to[0], to[1], lerp(WIDEST_INK, THINNEST_INK, this.speed / TOP_SPEED)]);
    if (this.dots.length <= MOST_STROKE_DOTS) return;
    do this.dots = [...simplify(this.dots, this.#tolerance)];
    while (this.dots.length > MOST_STROKE_DOTS * 0.75 && (this.#tolerance *= 1.5));
  }

  dry(): Stroke {
    return rounded(simplify(this.dots, FINEST_DETAIL));
  }
}
