/** All that lies behind the blocks: the sky, the far country and the chequered board. */
import { Random, range } from '../../../core/model/index.js';
import { COLOURS, type Theme } from './palette.js';
import { arc, box, roundBox, type Shape, type Sketch } from './sketch.js';

/** What the camera sees, in cells. */
export interface Extent {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export const BOARD_MARGIN = 0.22;

const peak = (x: number, y: number, width: number, height: number): Shape => [
  [x - width / 2, y],
  [x, y - height],
  [x + width / 2, y],
];

/** One piece of each skyline, standing on y = 0 about x = 0, and about `size` high. */
const LANDMARKS: Readonly<Record<Theme['skyline'], (size: number) => Shape[]>> = {
  hills: (size) => [
    arc(0, size, size * 1.7, 0.5, 1),
    box(-size * 0.025, -size, size * 0.05, size * 0.4),
    arc(0, -size, size * 0.16),
  ],
  roofs: (size) => [
    box(-size * 0.4, -size * 0.7, size * 0.8, size * 0.7),
    peak(0, -size * 0.69, size, size * 0.45),
    box(size * 0.18, -size * 1.08, size * 0.12, size * 0.3),
  ],
  peaks: (size) => [peak(0, 0, size * 1.7, size * 1.3), peak(size / 2, 0, size * 1.2, size * 0.85)],
  chimneys: (size) => [
    box(-size * 0.6, -size * 0.45, size * 1.2, size * 0.45),
    box(-size * 0.45, -size * 1.25, size * 0.16, size),
    ...[0, 0.4].map((x) => peak(size * x, -size * 0.44, size * 0.4, size * 0.22)),
  ],
  waves: (size) => [-0.5, 0, 0.5].map((x) => arc(size * x, size * 0.2, size * 0.42, 0.5, 1)),
  towers: (size) => [
    box(-size * 0.17, -size, size * 0.34, size),
    peak(0, -size * 0.99, size * 0.48, size * 0.55),
    ...range(5).map((x) => box(size * (x * 0.26 - 0.6), -size * 0.45, size * 0.15, size * 0.2)),
    box(-size * 0.6, -size * 0.35, size * 1.2, size * 0.35),
  ],
};

/** `share` of the way from one `#rrggbb` to another. */
function mix(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((at) => {
    const [first = 0, second = 0] = [from, to].map((hex) => parseInt(hex.slice(at, at + 2), 16));
    return Math.round(first + (second - first) * share);
  });
  return `rgb(${channels.join()})`;
}

export function drawScenery(sketch: Sketch, theme: Theme, extent: Extent): void {
  const { left, top, width, height } = extent;
  const [zenith, horizon] = theme.sky;
  const random = new Random(theme.skyline);
  // Sized by the picture and not by the cell, so that it is the same country behind every level.
  const unit = height / 7;
  sketch.at(left, top).fill(box(0, 0, width, height), [zenith, zenith, horizon, horizon]);
  for (const radius of [1.15, 0.85, 0.6]) {
    sketch.fill(arc(width * 0.88, unit * 1.5, unit * radius), COLOURS.cream, 0.3);
  }
  for (let x = unit * 0.6, index = 0; x < width; x += unit * 2.3, index++) {
    const size = unit * random.between(0.22, 0.34);
    sketch.at(left + x, top + unit * (index % 2 ? 0.75 : 1.6) + random.between(0, unit / 3));
    for (const puff of [arc(0, 0, size, 0.5, 1), arc(size * 1.2, 0, size * 0.62, 0.5, 1)]) {
      sketch.fill(puff, mix(zenith, COLOURS.cream, 0.72));
    }
    sketch.fill(arc(-size * 1.1, 0, size * 0.5, 0.5, 1), mix(zenith, COLOURS.cream, 0.72));
  }
  for (const [level, depth] of [
    [0.72, 0.25],
    [0.83, 0.5],
  ] as const) {
    const colour = mix(horizon, theme.distance, depth);
    const ground = top + height * level;
    for (let x = random.between(0, unit); x < width + unit; x += unit * random.between(0.9, 1.5)) {
      sketch.at(left + x, ground + unit * 0.02);
      for (const shape of LANDMARKS[theme.skyline](unit * random.between(0.6, 1.1))) {
        sketch.fill(shape, colour);
      }
    }
    sketch.at(left, ground).fill(box(0, 0, width, height * (1 - level)), colour);
  }
}

export function drawBoard(sketch: Sketch, width: number, height: number): void {
  const edge = 0.5 + BOARD_MARGIN;
  const card = roundBox(-edge, -edge, width - 1 + 2 * edge, height - 1 + 2 * edge, 0.3);
  sketch.at(0, 0.09).fill(card, COLOURS.block, 0.18);
  sketch
    .at(0, 0)
    .fill(card, COLOURS.cream)
    .fill(box(-0.5, -0.5, width, height), COLOURS.checker);
  for (const y of range(height)) {
    for (let x = y % 2; x < width; x += 2) {
      sketch.fill(box(x - 0.5, y - 0.5, 1, 1), COLOURS.checkerDark);
    }
  }
}
