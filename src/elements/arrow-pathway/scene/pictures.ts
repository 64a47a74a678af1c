/** The pieces that move or come and go, each drawn about the middle of its cell. */
import type { BufferGeometry } from 'three';
import { COLOURS } from './palette.js';
import { arc, arch, box, roundBox, Sketch, type Shape } from './sketch.js';

const { ink, white } = COLOURS;

/** Points right. */
export function arrowPicture(): BufferGeometry {
  const shape: Shape = [
    [0.34, 0],
    [0.01, 0.31],
    [0.01, 0.125],
    [-0.31, 0.125],
    [-0.31, -0.125],
    [0.01, -0.125],
    [0.01, -0.31],
  ];
  return new Sketch().inked(shape, COLOURS.arrow, 0.06).toGeometry();
}

/** A cell that takes the held arrow: green, and with a cross for those who cannot see that. */
export function markerPicture(): BufferGeometry {
  return new Sketch()
    .fill(roundBox(-0.4, -0.38, 0.8, 0.76, 0.14), COLOURS.valid, 0.5)
    .fill(box(-0.11, -0.025, 0.22, 0.05), COLOURS.validMark)
    .fill(box(-0.025, -0.11, 0.05, 0.22), COLOURS.validMark)
    .toGeometry();
}

export function cursorPicture(): BufferGeometry {
  const sketch = new Sketch();
  for (const [colour, width] of [
    [ink, 0.13],
    [white, 0.06],
  ] as const) {
    for (const [x, y] of box(-0.47, -0.47, 0.94, 0.94)) {
      const corner: Shape = [
        [x / 2, y],
        [x, y],
        [x, y / 2],
      ];
      sketch.line(corner, colour, width);
    }
  }
  return sketch.toGeometry();
}

/** White and one cell across, to be tinted and stretched. */
export const dotPicture = (): BufferGeometry =>
  new Sketch().fill(arc(0, 0, 0.5), white).toGeometry();

export const chipPicture = (): BufferGeometry =>
  new Sketch().fill(box(-0.5, -0.5, 1, 1), white).toGeometry();

/** The exit with its door open: a lit way out, under a keystone. */
export function doorwayPicture(): BufferGeometry {
  return new Sketch()
    .inked(arch(0, -0.38, 0.76, 0.5), COLOURS.cream)
    .inked(arch(0, -0.25, 0.5, 0.5), COLOURS.doorway, 0.035)
    .fill(arch(0, -0.13, 0.34, 0.5), '#8ff5d2')
    .fill(arch(0, 0, 0.18, 0.5), white)
    .inked(box(-0.06, -0.43, 0.12, 0.15), COLOURS.doorway, 0.035)
    .inked(box(-0.42, 0.47, 0.84, 0.06), COLOURS.cream, 0.04)
    .toGeometry();
}

/** The door that fills a doorway until the key is fetched. Its hinge is at x = 0. */
export function lockedDoorPicture(): BufferGeometry {
  return new Sketch()
    .at(DOOR_HALF_WIDTH, 0)
    .inked(arch(0, -0.25, 2 * DOOR_HALF_WIDTH, 0.44), '#7a4a52', 0.03)
    .line(arc(0, 0.02, 0.085), ink, 0.11)
    .line(arc(0, 0.02, 0.085), COLOURS.cream, 0.045)
    .inked(roundBox(-0.15, 0.05, 0.3, 0.24, 0.04), COLOURS.key, 0.035)
    .fill(arc(0, 0.145, 0.04), ink)
    .fill(box(-0.017, 0.15, 0.034, 0.09), ink)
    .toGeometry();
}

export const DOOR_HALF_WIDTH = 0.25;

export function keyPicture(): BufferGeometry {
  const sketch = new Sketch().fill(arc(0, 0, 0.43), white, 0.55);
  const parts = [
    arc(-0.17, 0, 0.16),
    box(-0.05, -0.045, 0.39, 0.09),
    box(0.26, 0, 0.08, 0.18),
    box(0.11, 0, 0.08, 0.14),
  ];
  for (const part of parts) sketch.inked(part, ink);
  for (const part of parts) sketch.fill(part, COLOURS.key);
  return sketch.inked(arc(-0.17, 0, 0.035), COLOURS.cream, 0.035).toGeometry();
}
