import type { ArrowLevel } from '../rules/level.js';
import { fixedArrows } from './fixed-arrows.js';
import { flight } from './flight.js';
import { keys } from './keys.js';
import { mist } from './mist.js';
import { spikes } from './spikes.js';
import { walls } from './walls.js';

/** Saves know a level by its grid and arrows: changing either forgets the results for it. */
export const levels: readonly ArrowLevel[] = [
  flight,
  walls,
  spikes,
  fixedArrows,
  mist,
  keys,
].flat();
