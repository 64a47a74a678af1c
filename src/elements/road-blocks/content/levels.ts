import type { RoadLevel } from '../rules/level.js';
import { blocks } from './blocks.js';
import { lasers } from './lasers.js';
import { portals } from './portals.js';
import { springs } from './springs.js';
import { switches } from './switches.js';
import { timedLasers } from './timed-lasers.js';

/** Saves know a level by its grid, so changing one forgets the players' results for it. */
export const levels: readonly RoadLevel[] = [
  blocks,
  lasers,
  springs,
  portals,
  switches,
  timedLasers,
].flat();
