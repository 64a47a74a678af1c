import type { RoadLevel } from '../rules/level.js';
import { blocks } from './chapters/blocks.js';
import { lasers } from './chapters/lasers.js';
import { portals } from './chapters/portals.js';
import { springs } from './chapters/springs.js';
import { switches } from './chapters/switches.js';
import { timedLasers } from './chapters/timed-lasers.js';

export const CHAPTERS = [
  { chapter: { en: 'Blocks', th: 'บล็อก' }, boards: blocks },
  { chapter: { en: 'Lasers', th: 'เลเซอร์' }, boards: lasers },
  { chapter: { en: 'Springs', th: 'สปริง' }, boards: springs },
  { chapter: { en: 'Portals', th: 'ประตูมิติ' }, boards: portals },
  { chapter: { en: 'Switches', th: 'สวิตช์' }, boards: switches },
  { chapter: { en: 'Timed lasers', th: 'เลเซอร์จับจังหวะ' }, boards: timedLasers },
];

/** Saves know a level by its grid, so changing one forgets the players' results for it. */
export const levels: readonly RoadLevel[] = CHAPTERS.flatMap(({ chapter, boards }) =>
  boards.map(({ name, grid }) => ({ name, grid, chapter })),
);
