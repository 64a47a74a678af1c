import { findTiles, Random, sizeOf, type Grid } from '../../../core/model/index.js';
import { Painting, wash, type Pen } from '../../../core/stage/index.js';
import { TILE } from '../rules/tiles.js';
import type { Look } from './looks.js';

const LARGEST_SIDE = 1024;
const LARGEST_CELL = 96;

/** Paints a board's floor: barely visible tiles, and the shade that gathers round blocks. */
export function paintFloor(grid: Grid, look: Look): Painting {
  const { width, height } = sizeOf(grid);
  const cell = Math.min(LARGEST_CELL, Math.floor(LARGEST_SIDE / Math.max(width, height)));
  return new Painting(width * cell, height * cell, (pen) => {
    pen.scale(cell, cell);
    paintTiles(pen, width, height, look);
    paintShade(pen, grid);
  });
}

/** One cell's faint pattern, which must never pass for a tile. The pen's origin is the cell's corner. */
const INLAYS: Record<Look['inlay'], (pen: Pen, random: Random, isOdd: boolean) => void> = {
  studs(pen) {
    pen.globalAlpha = 0.16;
    pen.fillRect(-0.03, -0.03, 0.06, 0.06);
  },
  frost(pen, random) {
    pen.globalAlpha = random.between(0.01, 0.05);
    pen.fill(new Path2D(`M0 0H${random.between(0.4, 1)}L0 ${random.between(0.4, 1)}z`));
  },
  checks(pen, _, isOdd) {
    pen.globalAlpha = 0.06;
    if (isOdd) pen.fillRect(0, 0, 1, 1);
  },
  stars(pen, random) {
    for (const size of [0.02, 0.035]) {
      pen.globalAlpha = random.between(0.1, 0.5);
      pen.fillRect(random.next(), random.next(), size, size);
    }
  },
  traces(pen, random, isOdd) {
    const [from, to] = [random.between(0.15, 0.4), random.between(0.55, 0.8)];
    pen.globalAlpha = 0.09;
    pen.stroke(new Path2D(isOdd ? `M0 ${from}H.3l.2.2H${to}` : `M${from} 0V.3l.2.2V${to}`));
    if (isOdd) pen.fillRect(to, from + 0.16, 0.08, 0.08);
    else pen.fillRect(from + 0.16, to, 0.08, 0.08);
  },
  tread(pen) {
    pen.globalAlpha = 0.07;
    pen.stroke(new Path2D('M.18.32l.14-.14M.68.18l.14.14M.18.68l.14.14M.68.82l.14-.14'));
  },
};

function paintTiles(pen: Pen, width: number, height: number, { floor, seams, inlay }: Look): void {
  wash(pen, pen.createLinearGradient(0, 0, width, height), { 0: floor[0], 1: floor[1] });

  pen.save();
  pen.fillStyle = pen.strokeStyle = seams;
  pen.lineWidth = 0.035;
  pen.globalAlpha = 0.085;
  for (let x = 1; x < width; x++) pen.fillRect(x - 0.012, 0, 0.024, height);
  for (let y = 1; y < height; y++) pen.fillRect(0, y - 0.012, width, 0.024);
  const random = new Random(inlay);
  for (let x = 0; x < width; x++) {
    for (let y = 0; y < height; y++) {
      pen.translate(x, y);
      INLAYS[inlay](pen, random, (x + y) % 2 === 1);
      pen.translate(-x, -y);
    }
  }
  pen.restore();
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
