import { hasTile, type Grid } from '../../../core/model/index.js';
import { PORTALS, TILE } from '../rules/board.js';

export const COLOURS = {
  exit: 0x4df5b4,
  laser: 0xff3450,
  timedLaser: 0xffa228,
  spring: 0xffe94a,
  switch: 0xe9dcff,
  ball: 0xbfe2ff,
  hint: 0xffffff,
  blue: 0x4da3ff,
} as const;

/** Each pair has a shape as well as a colour, so that neither is needed to tell them apart. */
export const PORTAL_LOOKS: Readonly<Partial<Record<string, { colour: number; sides: number }>>> = {
  A: { colour: 0xb072ff, sides: 6 },
  B: { colour: 0x3fb9ff, sides: 4 },
  C: { colour: 0xff6fcb, sides: 3 },
  D: { colour: 0xff9a6b, sides: 5 },
};

const MOODS: readonly (readonly [tiles: string, colour: number])[] = [
  [TILE.timedLaser, COLOURS.timedLaser],
  [TILE.switch, 0xff7ad9],
  [PORTALS, 0x9a6bff],
  [TILE.spring + TILE.risingSpring + TILE.fallingSpring, 0x35d6e0],
  [TILE.laser, 0xff5468],
];

/** The colour of a board's edge light, after its most advanced tile; so each chapter has its own. */
export function moodOf(grid: Grid): number {
  return MOODS.find(([tiles]) => hasTile(grid, tiles))?.[1] ?? COLOURS.blue;
}
