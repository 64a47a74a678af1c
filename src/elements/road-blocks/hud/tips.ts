import { hasTile } from '../../../core/model/index.js';
import { PORTALS, TILE } from '../rules/tiles.js';
import type { RoadLevel } from '../rules/level.js';

const has = (tiles: string) => (level: RoadLevel) => hasTile(level.grid, tiles);

export const TIPS = [
  [has(TILE.timedLaser), 'tipTimedLaser'],
  [has(TILE.switch), 'tipSwitch'],
  [has(PORTALS), 'tipPortal'],
  [has(TILE.spring), 'tipSpring'],
  [has(TILE.risingSpring + TILE.fallingSpring), 'tipAngledSpring'],
  [has(TILE.laser), 'tipLaser'],
] as const;

export type Tip = (typeof TIPS)[number][1] | 'tipMove';
