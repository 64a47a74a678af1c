/** What lies between the chequered board and the blocks. */
import {
  DIRECTIONS,
  findTiles,
  neighbour,
  OFFSETS,
  Random,
  tileAt,
  type Cell,
  type Direction,
  type Grid,
} from '../../../core/model/index.js';
import { TILE } from '../rules/tiles.js';
import { isBlocked } from '../rules/run.js';
import { FRONT, SILHOUETTE } from './depth.js';
import { COLOURS, type Theme } from './palette.js';
import { arc, box, grown, type Sketch } from './sketch.js';

const BLOCK_OUTLINE = grown(SILHOUETTE, 0.045);
/** In cells. Taller posts would fill a hall with stripes. */
const TALLEST_POST = 2;
const DOOR_GLOW = [arc(0, 0.05, 0.72), arc(0, 0.05, 0.57)];
const WISP = [arc(-0.17, 0, 0.09, 0.5, 1), arc(0, 0, 0.16, 0.5, 1), arc(0.17, 0, 0.11, 0.5, 1)];

export function drawUnderlay(sketch: Sketch, grid: Grid, theme: Theme): void {
  const random = new Random(grid.join());
  const outerBlocks = findTiles(grid, TILE.block).filter(
    (cell) => !DIRECTIONS.every((direction) => isBlocked(grid, cell, direction)),
  );
  const ceilings = outerBlocks.filter((cell) => !isBlocked(grid, cell, 'D') && grid[cell.y + 1]);
  const posted = ceilings.filter((cell) => drawPost(sketch, grid, cell));
  drawMist(sketch, grid);
  for (const { x, y } of findTiles(grid, TILE.exit)) {
    for (const glow of DOOR_GLOW) sketch.at(x, y).fill(glow, COLOURS.white, 0.35);
  }
  for (const cell of ceilings) {
    const isBare = tileAt(grid, neighbour(cell, 'D')) === TILE.air && !posted.includes(cell);
    if (!isBare || random.next() > 0.45) continue;
    sketch.at(cell.x + FRONT.x, cell.y + FRONT.y + 0.5);
    if (theme.hasPlants) drawVines(sketch, theme, random);
    else drawBunting(sketch, theme);
  }
  // The blocks cover all of this ink but a line round each whole structure.
  for (const { x, y } of outerBlocks) {
    sketch.at(x + FRONT.x, y + FRONT.y).fill(BLOCK_OUTLINE, COLOURS.ink);
  }
}

/** Holds up the free end of a ledge, where there is a block to stand on. Returns whether it does. */
function drawPost(sketch: Sketch, grid: Grid, cell: Cell): boolean {
  const isEnd = !isBlocked(grid, cell, 'L') || !isBlocked(grid, cell, 'R');
  const floor = grid.findIndex((row, y) => y > cell.y && row[cell.x] === TILE.block);
  const height = floor - cell.y - 1;
  if (!isEnd || floor < 0 || height > TALLEST_POST) return false;
  sketch.at(cell.x, cell.y + 0.5);
  for (const part of [
    box(-0.1, 0, 0.2, height),
    box(-0.22, 0, 0.44, 0.22),
    box(-0.16, 0.2, 0.32, 0.08),
    box(-0.17, height - 0.22, 0.34, 0.2),
  ]) {
    sketch.fill(part, COLOURS.scaffold);
  }
  return true;
}

function drawVines(sketch: Sketch, { cover: [light, dark] }: Theme, random: Random): void {
  for (const x of [random.between(-0.35, -0.1), random.between(0.05, 0.3)]) {
    const length = random.between(0.14, 0.34);
    sketch.fill(box(x - 0.015, 0, 0.03, length), dark);
    sketch.fill(arc(x - 0.04, length / 2, 0.045), dark).fill(arc(x + 0.02, length, 0.05), light);
  }
}

function drawBunting(sketch: Sketch, { cover: [, dark] }: Theme): void {
  for (const x of [-0.28, 0, 0.28]) {
    sketch.fill(arc(x, 0.04, 0.14, 0, 0.5), x ? dark : COLOURS.cream);
  }
}

/** Banks of cloud, which billow wherever they meet open air. */
function drawMist(sketch: Sketch, grid: Grid): void {
  for (const cell of findTiles(grid, TILE.mist)) {
    const open = DIRECTIONS.filter((direction) => {
      const beside = tileAt(grid, neighbour(cell, direction));
      return beside !== TILE.mist && beside !== TILE.block;
    });
    const reach = (direction: Direction): number => (open.includes(direction) ? 0.3 : 0.5);
    const body = box(-reach('L'), -reach('U'), reach('L') + reach('R'), reach('U') + reach('D'));
    sketch.at(cell.x, cell.y).fill(body, COLOURS.mist);
    for (const { x, y } of open.map((direction) => OFFSETS[direction])) {
      for (const along of [-0.25, 0.25]) {
        sketch.fill(arc(x * 0.25 + y * along, y * 0.25 + x * along, 0.29), COLOURS.mist);
      }
    }
    sketch.at(cell.x, cell.y + ((cell.x + cell.y) % 2 ? 0.16 : 0.02));
    for (const puff of WISP) sketch.fill(puff, COLOURS.white);
  }
}
