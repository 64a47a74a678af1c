/** Lengths are held in tiles. A room with a unit writes them in it, and keeps to no grid. */
export const UNITS = ['cm', 'in'] as const;
export type Unit = (typeof UNITS)[number];

/** The largest room is then 1,200 cm a side. Saves in tiles are converted by it, so it never changes. */
export const TILE_CM = 75;
/** In tiles. Lengths that differ by less are equal. */
export const SLACK = 1e-6;

const PER_TILE = { cm: TILE_CM, in: TILE_CM / 2.54 };

export const toTiles = (length: number, unit: Unit | undefined): number =>
  unit ? length / PER_TILE[unit] : length;

/** The default keeps enough decimals that what touched still only touches when it is read again. */
export const fromTiles = (tiles: number, unit: Unit | undefined, decimals = 6): number =>
  unit ? Number((tiles * PER_TILE[unit]).toFixed(decimals)) + 0 : tiles;

/** Limits that are given in tiles, to the nearest tenth of the unit. */
export const limitsIn = (
  unit: Unit | undefined,
  min: number,
  max: number,
): { min: number; max: number } => ({
  min: fromTiles(min, unit, 1),
  max: fromTiles(max, unit, 1),
});
