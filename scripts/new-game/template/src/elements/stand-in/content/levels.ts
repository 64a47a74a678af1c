import type { TrackLevel } from '../rules/index.js';

export const levels: readonly TrackLevel[] = [
  { name: { en: 'First steps' }, start: 1, flag: 4 },
  { name: { en: 'The way back' }, start: 4, flag: 1 },
];
