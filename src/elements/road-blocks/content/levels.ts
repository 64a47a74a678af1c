import type { RoadLevel } from '../rules/level.js';
import { blocks } from './chapters/blocks.js';
import { lasers } from './chapters/lasers.js';
import { portals } from './chapters/portals.js';
import { springs } from './chapters/springs.js';
import { switches } from './chapters/switches.js';
import { timedLasers } from './chapters/timed-lasers.js';

export const CHAPTERS = [
  { chapter: { en: 'Blocks' }, boards: blocks },
  { chapter: { en: 'Lasers' }, boards: lasers },
  { chapter: { en: 'Springs' }, boards: springs },
  { chapter: { en: 'Portals' }, boards: portals },
  { chapter: { en: 'Switches' }, boards: switches },
  { chapter: { en: 'Timed lasers' }, boards: timedLasers },
];

/** Saves know a level by its grid, so changing one forgets the players' results for it. */
export const levels: readonly RoadLevel[] = CHAPTERS.flatMap(({ chapter, boards }) =>
  boards.map(({ name, grid }) => ({ name, grid, chapter })),
);
