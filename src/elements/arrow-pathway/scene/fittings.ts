/** The parts of a level that never move, apart from the blocks' own boxes. */
import {
  findTiles,
  neighbour,
  Random,
  range,
  tileAt,
  type Cell,
  type Direction,
  type Grid,
} from '../../../core/model/index.js';
import { TILE, type Tile } from '../rules/tiles.js';
import { isBlocked } from '../rules/run.js';
import { FRONT, SLANT, TOP_FACE } from './depth.js';
import { COLOURS, type Theme } from './palette.js';
import { arc, arch, box, roundBox, spotOn, type Shape, type Sketch } from './sketch.js';

type Draw = (sketch: Sketch, grid: Grid, cell: Cell) => void;

const plate: Draw = (sketch, _, { x, y }) => drawPlate(sketch.at(x, y));

/** What stands still in a tile's cell. Null where that is nothing, or another layer draws it. */
const FITTINGS: Readonly<Record<Tile, Draw | null>> = {
  [TILE.air]: null,
  [TILE.block]: null,
  [TILE.start]: null,
  [TILE.exit]: null,
  [TILE.spike]: drawSpikes,
  [TILE.mist]: null,
  [TILE.key]: null,
  U: plate,
  R: plate,
  D: plate,
  L: plate,
};

export function drawFittings(sketch: Sketch, grid: Grid, theme: Theme): void {
  const random = new Random(grid.join());
  const blocks = findTiles(grid, TILE.block);
  for (const cell of blocks) {
    sketch.at(cell.x + FRONT.x, cell.y + FRONT.y);
    const isOpen = (direction: Direction): boolean => !isBlocked(grid, cell, direction);
    const isInWall = !isOpen('U') && (!isOpen('D') || (!isOpen('L') && !isOpen('R')));
    if (isInWall && random.next() < 0.38) drawWindow(sketch, random.next() < 0.6);
    else drawMasonry(sketch, random);
    if (!isOpen('U')) continue;
    drawCover(sketch, theme, isBlocked(grid, neighbour(cell, 'U'), 'R'));
    const isBare = tileAt(grid, neighbour(cell, 'U')) === TILE.air;
    if (isBare && theme.hasPlants && random.next() < 0.55) drawPlant(sketch, theme, random);
  }
  for (const [tile, draw] of Object.entries(FITTINGS))
    for (const cell of findTiles(grid, tile)) draw?.(sketch, grid, cell);
}

function drawMasonry(sketch: Sketch, random: Random): void {
  sketch.fill(box(-0.5, 0.475, 1, 0.025), COLOURS.mortar);
  sketch.fill(box(0.475, -0.5, 0.025, 1), COLOURS.mortar);
  for (const y of [-0.1, 0.16]) {
    if (random.next() < 0.4) continue;
    const colour = random.pick([COLOURS.brick, COLOURS.brick, COLOURS.mortar]);
    sketch.fill(roundBox(random.between(-0.38, 0.04), y, 0.34, 0.17, 0.04), colour);
  }
}

/** Small, so that nobody takes it for a way through. */
function drawWindow(sketch: Sketch, isLit: boolean): void {
  sketch
    .fill(arch(0, -0.26, 0.38, 0.22), COLOURS.blockSide)
    .fill(arch(0, -0.21, 0.28, 0.18), isLit ? COLOURS.lamp : COLOURS.ink)
    .fill(box(-0.015, -0.22, 0.03, 0.42), COLOURS.blockSide)
    .fill(box(-0.15, -0.03, 0.3, 0.03), COLOURS.blockSide)
    .fill(box(-0.23, 0.2, 0.46, 0.06), COLOURS.blockTop);
}

function drawCover(sketch: Sketch, { cover, hasPlants }: Theme, meetsWall: boolean): void {
  const [top, edge] = cover;
  // A wall on the right hides the far corner of the top.
  sketch.fill(meetsWall ? TOP_FACE.with(2, [0.5, SLANT.y - 0.5]) : TOP_FACE, top);
  sketch.fill(box(-0.5, -0.5, 1, 0.09), edge);
  for (const x of [-0.375, -0.125, 0.125, 0.375]) {
    sketch.fill(hasPlants ? arc(x, -0.45, 0.125, 0, 0.5) : box(x - 0.07, -0.42, 0.14, 0.07), edge);
  }
}

function drawPlant(sketch: Sketch, { cover: [, green] }: Theme, random: Random): void {
  const x = random.between(-0.2, 0.35);
  for (const lean of [-0.08, 0, 0.08]) {
    const blade: Shape = [
      [x + lean / 2, -0.6],
      [x + lean, lean ? -0.74 : -0.8],
    ];
    sketch.line(blade, green, 0.045);
  }
  if (random.next() < 0.5) return;
  sketch.fill(arc(x, -0.82, 0.06), COLOURS.white).fill(arc(x, -0.82, 0.025), COLOURS.lamp);
}

function star(outer: number, inner: number): Shape {
  return [[0, 0], ...range(17).map((point) => spotOn(0, 0, point % 2 ? inner : outer, point / 16))];
}

/** They stand on a floor, hang from a ceiling, or else float as a spiked ball. */
function drawSpikes(sketch: Sketch, grid: Grid, cell: Cell): void {
  sketch.at(cell.x, cell.y);
  const side = isBlocked(grid, cell, 'D') ? 1 : isBlocked(grid, cell, 'U') ? -0.8 : 0;
  if (side === 0) {
    sketch.fill(star(0.5, 0.26), COLOURS.ink).fill(star(0.38, 0.2), COLOURS.danger);
    sketch.fill(arc(0, 0, 0.1), COLOURS.white);
    return;
  }
  for (const x of [-0.28, 0.28, 0]) {
    const tip = [x, side * (x ? -0.02 : -0.16)] as const;
    const base = side / 2;
    sketch.inked([tip, [x + 0.15, base], [x - 0.15, base]], COLOURS.danger, 0.045);
    sketch.fill([tip, [x - 0.05, base], [x - 0.15, base]], '#ffb3bd');
  }
}

/** What a fixed arrow is bolted to. */
function drawPlate(sketch: Sketch): void {
  sketch.inked(roundBox(-0.37, -0.35, 0.74, 0.7, 0.08), COLOURS.steel, 0.04);
  for (const [x, y] of box(-0.28, -0.26, 0.56, 0.52)) sketch.fill(arc(x, y, 0.04), COLOURS.ink);
}
