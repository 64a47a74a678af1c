import type { ArrowLevel } from '../rules/level.js';

/** Named after the idea that each brings in. */
export const CHAPTERS = {
  flight: { en: 'Lift-off Meadows', th: 'ทุ่งเหินฟ้า' },
  walls: { en: 'Turnabout Town', th: 'เมืองกลับหลังหัน' },
  spikes: { en: 'Thorn Country', th: 'แดนหนาม' },
  fixedArrows: { en: 'The Arrow Works', th: 'โรงงานลูกศร' },
  mist: { en: 'Misty Coast', th: 'ชายฝั่งสายหมอก' },
  keys: { en: 'Lock and Key', th: 'ปราสาทกุญแจ' },
} as const;

export function chapter(idea: keyof typeof CHAPTERS, levels: readonly ArrowLevel[]): ArrowLevel[] {
  return levels.map((level) => ({ ...level, chapter: CHAPTERS[idea] }));
}
