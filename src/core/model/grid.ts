export type Direction = 'U' | 'R' | 'D' | 'L';

/** A cell, counted from 0 at the top left. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** Rows of equal length, one character a tile. */
export type Grid = readonly string[];

export const DIRECTIONS: readonly Direction[] = ['U', 'R', 'D', 'L'];

export const OFFSETS: Readonly<Record<Direction, Cell>> = {
  U: { x: 0, y: -1 },
  R: { x: 1, y: 0 },
  D: { x: 0, y: 1 },
  L: { x: -1, y: 0 },
};

export const OPPOSITE: Readonly<Record<Direction, Direction>> = { U: 'D', R: 'L', D: 'U', L: 'R' };

export function isDirection(letter: string): letter is Direction {
  return Object.hasOwn(OFFSETS, letter);
}

export function neighbour(cell: Cell, direction: Direction): Cell {
  return { x: cell.x + OFFSETS[direction].x, y: cell.y + OFFSETS[direction].y };
}

export function sameCell(first: Cell, second: Cell): boolean {
  return first.x === second.x && first.y === second.y;
}

export function sizeOf(grid: Grid): { width: number; height: number } {
  return { width: grid[0]?.length ?? 0, height: grid.length };
}

/** The tile on a cell, or undefined off the grid. */
export function tileAt(grid: Grid, cell: Cell): string | undefined {
  return grid[cell.y]?.[cell.x];
}

/** The neighbour that way, or the cell itself at the grid's edge. */
export function stepWithin(grid: Grid, cell: Cell, direction: Direction): Cell {
  const next = neighbour(cell, direction);
  return tileAt(grid, next) ? next : cell;
}

export function hasTile(grid: Grid, tiles: string): boolean {
  return Array.from(tiles).some((tile) => grid.some((row) => row.includes(tile)));
}

/** Every cell that holds one of `tiles`, in reading order. */
export function findTiles(grid: Grid, tiles: string): Cell[] {
  const cells: Cell[] = [];
  grid.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) if (tiles.includes(row.charAt(x))) cells.push({ x, y });
  });
  return cells;
}
