import { DoubleSide, PlaneGeometry } from 'three';
import type { Cell, Grid } from '../../../core/model/index.js';
import { Paint, Painting, wash } from '../../../core/stage/index.js';
import { isBlocked } from '../rules/run.js';
import { LAYERED, MAX_CELLS, Stamps, type Stamp } from './stamps.js';

/** In cells. Anything higher above the ground casts no shadow. */
const REACH = 4;

/** Blob shadows: one soft textured plane under each thing, and no lights. */
export function createShadows(): Stamps {
  const blob = new Painting(32, 32, (pen) =>
    wash(pen, pen.createRadialGradient(16, 16, 8, 16, 16, 16), { 0: '#0007', 1: '#0000' }),
  );
  return new Stamps(
    new PlaneGeometry(),
    'shadows',
    MAX_CELLS,
    new Paint({ ...LAYERED, map: blob, side: DoubleSide }),
  );
}

/** The shadow of a thing `width` cells wide, if there is a block near enough below it. */
export function shadowOf(grid: Grid, at: Cell, width: number): Stamp[] {
  const x = Math.round(at.x);
  for (let y = Math.round(at.y); y < at.y + REACH; y++) {
    if (!isBlocked(grid, { x, y }, 'D')) continue;
    const size = width * (1 - Math.max(0, y - at.y) / (REACH + 1));
    return [{ x: at.x, y: y + 0.51, size, height: size * 0.24 }];
  }
  return [];
}
