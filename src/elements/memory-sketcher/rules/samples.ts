import {
  between,
  distance,
  lengthOf,
  resample,
  segmentsOf,
  simplify,
  type Dot,
  type Drawing,
} from './strokes.js';

/** These distances are shares of the picture's size. */
const SAMPLE_SPACING = 0.016;
const TREMOR = 0.004;
/** Lines closer than this are one line gone over again, which is not more ink. */
const INK_CELL = 0.035;
const MOST_SAMPLES = 900;
/** Direction is taken over this many samples each way, so that a shaky hand still has one. */
const DIRECTION_WINDOW = 2;

/** A short piece of line, at equal steps however fast it was drawn. */
export interface Sample {
  readonly from: Dot;
  readonly to: Dot;
  readonly x: number;
  readonly y: number;
  /** The line's direction here, as a unit vector; zero for a dot. Its sign never matters. */
  readonly across: number;
  readonly down: number;
  readonly weight: number;
}

export function sample(drawing: Drawing, size: number): Sample[] {
  const strokes = drawing
    .filter((stroke) => stroke.length > 0)
    .map((stroke) => simplify(stroke, TREMOR * size));
  const total = strokes.reduce((sum, stroke) => sum + lengthOf(stroke), 0);
  const spacing = Math.max(SAMPLE_SPACING * size, total / MOST_SAMPLES);
  return strokes.flatMap((stroke) => {
    const length = lengthOf(stroke);
    const count = Math.max(1, Math.round(length / spacing));
    const dots = resample(stroke, count);
    return segmentsOf(dots).map(([from, to], index) => {
      const [x, y] = between(from, to, 0.5);
      const behind = dots[Math.max(0, index - DIRECTION_WINDOW)] ?? from;
      const ahead = dots[Math.min(count, index + 1 + DIRECTION_WINDOW)] ?? to;
      const span = distance(behind, ahead) || 1;
      const [across, down] = [(ahead[0] - behind[0]) / span, (ahead[1] - behind[1]) / span];
      return { from, to, x, y, across, down, weight: Math.max(length / count, TREMOR * size) };
    });
  });
}

export function inkOf(samples: readonly Sample[], size: number): number {
  const cell = INK_CELL * size;
  return new Set(samples.map(({ x, y }) => Math.floor(x / cell) * 4096 + Math.floor(y / cell)))
    .size;
}

export function totalWeight(samples: readonly Sample[]): number {
  return samples.reduce((sum, { weight }) => sum + weight, 0);
}

export function mean(
  samples: readonly Sample[],
  valueOf: (sample: Sample, index: number) => number,
): number {
  return (
    samples.reduce((sum, each, index) => sum + each.weight * valueOf(each, index), 0) /
      totalWeight(samples) || 0
  );
}
