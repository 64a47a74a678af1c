import { findTiles, sizeOf, type Grid } from '../../../core/model/index.js';
import { Painting, wash, type Pen } from '../../../core/stage/index.js';
import { TILE } from '../rules/board.js';

const LARGEST_SIDE = 1024;
const LARGEST_CELL = 96;

/** Paints a board's floor: barely visible tiles, and the shade that gathers round blocks. */
export function paintFloor(grid: Grid): Painting {
  const { width, height } = sizeOf(grid);
  const cell = Math.min(LARGEST_CELL, Math.floor(LARGEST_SIDE / Math.max(width, height)));
  return new Painting(width * cell, height * cell, (pen) => {
    pen.scale(cell, cell);
    paintTiles(pen, width, height);
    paintShade(pen, grid);
  });
}

function paintTiles(pen: Pen, width: number, height: number): void {
  wash(pen, pen.createLinearGradient(0, 0, width, height), { 0: '#222a3c', 1: '#161b29' });

  pen.fillStyle = 'rgb(170 195 255 / 0.085)';
  for (let x = 1; x < width; x++) pen.fillRect(x - 0.012, 0, 0.024, height);
  for (let y = 1; y < height; y++) pen.fillRect(0, y - 0.012, width, 0.024);
  pen.fillStyle = 'rgb(170 195 255 / 0.16)';
  for (let x = 1; x < width; x++) {
    for (let y = 1; y < height; y++) pen.fillRect(x - 0.03, y - 0.03, 0.06, 0.06);
  }
}

function paintShade(pen: Pen, grid: Grid): void {
  pen.fillStyle = 'rgb(2 4 10 / 0.11)';
  for (const { x, y } of findTiles(grid, TILE.wall)) {
    for (const reach of [0.02, 0.05, 0.08, 0.12, 0.16]) {
      pen.beginPath();
      pen.roundRect(x - reach, y - reach, 1 + 2 * reach, 1 + 2 * reach, reach + 0.04);
      pen.fill();
    }
  }
}
