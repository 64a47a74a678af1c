import { clamp, lerp } from '../../../core/model/index.js';

/** `[x, y]`, from 0 to 1 across the paper's square drawing area. The player's ink adds its width. */
export type Dot = readonly [x: number, y: number, width?: number];
export type Stroke = readonly Dot[];
export type Drawing = readonly Stroke[];

export interface Bounds {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function distance(from: Dot, to: Dot): number {
  // Not `Math.hypot` or `**`, whose last digits differ between engines.
  const across = to[0] - from[0];
  const down = to[1] - from[1];
  return Math.sqrt(across * across + down * down);
}

export function between(from: Dot, to: Dot, share: number): Dot {
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share)];
}

/** Each dot with the next. A lone dot is paired with itself. */
export function segmentsOf(stroke: Stroke): [Dot, Dot][] {
  const ends = stroke.length > 1 ? stroke.slice(1) : stroke;
  return ends.map((to, index) => [stroke[index] ?? to, to]);
}

export function lengthOf(stroke: Stroke): number {
  return stroke.reduce((sum, dot, index) => sum + distance(stroke[index - 1] ?? dot, dot), 0);
}

/** By its centre. */
export function boundsOf(dots: readonly Dot[]): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const dot of dots) {
    left = Math.min(left, dot[0]);
    right = Math.max(right, dot[0]);
    top = Math.min(top, dot[1]);
    bottom = Math.max(bottom, dot[1]);
  }
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left,
    height: bottom - top,
  };
}

/** The same line as `count` + 1 dots at equal steps. */
export function resample(stroke: Stroke, count: number): Dot[] {
  const step = lengthOf(stroke) / count;
  const dots = stroke.slice(0, 1);
  let walked = 0;
  for (const [from, to] of segmentsOf(stroke)) {
    const length = distance(from, to);
    while (dots.length < count && dots.length * step < walked + length) {
      dots.push(between(from, to, (dots.length * step - walked) / length));
    }
    walked += length;
  }
  return [...dots, ...stroke.slice(-1)];
}

/** A zigzag's time grows with the square of a span's dots, so a long stroke is cut into several. */
const LONGEST_SPAN = 256;

/** Ramer, Douglas and Peucker's method: drops dots that change the line, or its width, by less than `tolerance`. */
export function simplify(stroke: Stroke, tolerance: number): Stroke {
  const spans: [number, number][] = [];
  for (let first = 0; first < stroke.length; first += LONGEST_SPAN)
    spans.push([first, Math.min(first + LONGEST_SPAN, stroke.length - 1)]);
  const kept = new Set(spans.flat());
  for (const [first, last] of spans) {
    const [from, to] = [stroke[first], stroke[last]];
    let [farthest, greatest] = [-1, tolerance];
    for (let index = first + 1; from && to && index < last; index++) {
      const error = errorOf(stroke[index] ?? from, from, to);
      if (error > greatest) [farthest, greatest] = [index, error];
    }
    if (farthest < 0) continue;
    kept.add(farthest);
    spans.push([first, farthest], [farthest, last]);
  }
  return stroke.filter((_, index) => kept.has(index));
}

function errorOf(dot: Dot, from: Dot, to: Dot): number {
  const across = to[0] - from[0];
  const down = to[1] - from[1];
  const along =
    ((dot[0] - from[0]) * across + (dot[1] - from[1]) * down) /
    (across * across + down * down || 1);
  const share = clamp(along, 0, 1);
  const widthError = Math.abs((dot[2] ?? 0) - lerp(from[2] ?? 0, to[2] ?? 0, share));
  return distance(dot, between(from, to, share)) + widthError / 2;
}

/** To a ten-thousandth of the paper, which keeps saves small. */
export function rounded(stroke: Stroke): Stroke {
  const round = (value: number): number => Math.round(value * 1e4) / 1e4 + 0; // Adding 0 turns -0 into 0.
  return stroke.map(([x, y, width]) =>
    width === undefined ? [round(x), round(y)] : [round(x), round(y), round(width)],
  );
}
