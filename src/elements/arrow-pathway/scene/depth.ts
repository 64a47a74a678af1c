import { Matrix4 } from 'three';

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
