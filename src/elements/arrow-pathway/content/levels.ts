import type { ArrowLevel } from '../rules/level.js';
import { fixedArrows } from './chapters/fixed-arrows.js';
import { flight } from './chapters/flight.js';
import { keys } from './chapters/keys.js';
import { mist } from './chapters/mist.js';
import { spikes } from './chapters/spikes.js';
import { walls } from './chapters/walls.js';

/** Named after the idea that each brings in. */
export const CHAPTERS = {
  flight: { en: 'Lift-off Meadows' },
  walls: { en: 'Turnabout Town' },
  spikes: { en: 'Thorn Country' },
  fixedArrows: { en: 'The Arrow Works' },
  mist: { en: 'Misty Coast' },
  keys: { en: 'Lock and Key' },
} as const;

const BOARDS = { flight, walls, spikes, fixedArrows, mist, keys };

/** Saves know a level by its grid and arrows: changing either forgets the results for it. */
export const levels: readonly ArrowLevel[] = Object.entries(CHAPTERS).flatMap(([idea, chapter]) =>
  BOARDS[idea as keyof typeof BOARDS].map(({ name, extra: arrows, grid }) => ({
    name,
    arrows,
    grid,
    chapter,
  })),
);
