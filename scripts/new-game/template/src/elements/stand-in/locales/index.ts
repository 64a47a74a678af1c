import { boardStrings } from '../../../core/hud/index.js';
import type { Strings } from '../../../core/model/index.js';

/** The names are public: hosts replace them through `strings`. */
export const strings = {
  ...boardStrings,
  instructions: {
    en: 'The left and right arrow keys step along the track. Z undoes, H hints, Escape pauses.',
    th: 'กดปุ่มลูกศรซ้ายหรือขวาเพื่อก้าวไปตามทาง Z ย้อนกลับ H ขอคำใบ้ Escape หยุดชั่วคราว',
  },
  tip: {
    en: 'Swipe or use the arrow keys to reach the flag.',
    th: 'ปัดหรือกดปุ่มลูกศรเพื่อไปให้ถึงธง',
  },
  moves: { en: 'Moves', th: 'เดินแล้ว' },
  position: {
    en: 'You are on tile {tile}. The flag is on tile {flag}.',
    th: 'คุณอยู่ช่องที่ {tile} ธงอยู่ช่องที่ {flag}',
  },
  blocked: { en: 'There is no track that way.', th: 'ทางนั้นไปไม่ได้' },
  hintLeft: { en: 'Hint: go left.', th: 'คำใบ้: ไปทางซ้าย' },
  hintRight: { en: 'Hint: go right.', th: 'คำใบ้: ไปทางขวา' },
} satisfies Strings;
