import type { TrackLevel } from '../rules/index.js';

export const levels: readonly TrackLevel[] = [
  { name: { en: 'First steps', th: 'ก้าวแรก' }, start: 1, flag: 4 },
  { name: { en: 'The way back', th: 'ทางกลับ' }, start: 4, flag: 1 },
];
