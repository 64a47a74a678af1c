import { Matrix4 } from 'three';
import type { Shape } from './sketch.js';

/** How far right and up the picture moves for each cell of depth. */
export const SLANT = { x: 0.15, y: -0.2 };

/** Shows a box's top and right side while its front, and so the grid, stays square to the screen. */
// prettier-ignore
export const OBLIQUE = new Matrix4().set(
  1, 0, SLANT.x, 0,
  0, 1, SLANT.y, 0,
  0, 0, 1, 0,
  0, 0, 0, 1,
);

/** From a cell's middle to the middle of its block's front face. */
export const FRONT = { x: -SLANT.x / 2, y: -SLANT.y / 2 };

/** These two are measured from `FRONT`. */
export const TOP_FACE: Shape = [
  [-0.5, -0.5],
  [SLANT.x - 0.5, SLANT.y - 0.5],
  [SLANT.x + 0.5, SLANT.y - 0.5],
  [0.5, -0.5],
];
export const SILHOUETTE: Shape = [
  ...TOP_FACE.slice(0, 3),
  [SLANT.x + 0.5, SLANT.y + 0.5],
  [0.5, 0.5],
  [-0.5, 0.5],
];
