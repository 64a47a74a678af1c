import { hasTile, PORTALS, TILE } from './board.js';
import type { RoadLevel } from './level.js';

/** The most surprising tile first, as a level shows one tip at most. */
const TIPS = [
  [TILE.timedLaser, 'tipTimedLaser'],
  [TILE.switch, 'tipSwitch'],
  [PORTALS, 'tipPortal'],
  [TILE.spring, 'tipSpring'],
  [TILE.risingSpring + TILE.fallingSpring, 'tipAngledSpring'],
  [TILE.laser, 'tipLaser'],
] as const;

export type Tip = (typeof TIPS)[number][1] | 'tipMove';

/** One line about what a level is the first to bring in. It serves a host's levels as well. */
export function tipFor(levels: readonly RoadLevel[], index: number): Tip | undefined {
  if (index === 0) return 'tipMove';
  const has = ({ grid }: RoadLevel, tiles: string): boolean =>
    Array.from(tiles).some((tile) => hasTile(grid, tile));
  // The first level's line is taken, so a tile that it has is explained when it next appears.
  return TIPS.find(
    ([tiles]) => levels.findIndex((level, at) => at > 0 && has(level, tiles)) === index,
  )?.[1];
}
