import { range } from '../../../core/model/index.js';
import { between, type Dot } from './strokes.js';

const STEPS_A_CURVE = 16;
const RADIANS_A_STEP = Math.PI / 24;

/** A Bézier curve of any degree, without its first dot. */
export function bezier(controls: readonly Dot[]): Dot[] {
  return range(STEPS_A_CURVE).flatMap((step) => {
    let dots = controls;
    while (dots.length > 1) {
      dots = dots
        .slice(1)
        .map((to, index) => between(dots[index] ?? to, to, (step + 1) / STEPS_A_CURVE));
    }
    return dots;
  });
}

export interface Arc {
  radii: Dot;
  degrees: number;
  large: boolean;
  clockwise: boolean;
}

/** An elliptical arc, without its first dot, by the SVG specification's conversion to a centre. */
export function arc(from: Dot, to: Dot, { radii, degrees, large, clockwise }: Arc): Dot[] {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const [halfX, halfY] = [(from[0] - to[0]) / 2, (from[1] - to[1]) / 2];
  // From here on, in a space where the ellipse is the unit circle.
  let [x, y] = [
    (cos * halfX + sin * halfY) / Math.abs(radii[0]),
    (cos * halfY - sin * halfX) / Math.abs(radii[1]),
  ];
  const span = Math.hypot(x, y);
  if (!Number.isFinite(span) || span === 0) return [to];
  const growth = Math.max(1, span);
  [x, y] = [x / growth, y / growth];

  const offset = Math.sqrt(Math.max(0, 1 / (x * x + y * y) - 1)) * (large === clockwise ? -1 : 1);
  const [centreX, centreY] = [offset * y, -offset * x];
  const start = Math.atan2(y - centreY, x - centreX);
  const turn = (Math.atan2(-y - centreY, -x - centreX) - start + 4 * Math.PI) % (2 * Math.PI);
  const sweep = clockwise ? turn : turn - 2 * Math.PI;

  const steps = Math.ceil(Math.abs(sweep) / RADIANS_A_STEP);
  const [middleX, middleY] = between(from, to, 0.5);
  return range(steps).map((step) => {
    const angle = start + (sweep * (step + 1)) / steps;
    const along = (centreX + Math.cos(angle)) * Math.abs(radii[0]) * growth;
    const aside = (centreY + Math.sin(angle)) * Math.abs(radii[1]) * growth;
    return [middleX + cos * along - sin * aside, middleY + sin * along + cos * aside];
  });
}
