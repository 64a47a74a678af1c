import type { Strings } from '../model/index.js';

/** Wording that the games share. The names are public: hosts replace them through `strings`. */
export const CORE_STRINGS = {
  pause: { en: 'Pause', th: 'หยุดชั่วคราว' },
  paused: { en: 'Paused', th: 'หยุดชั่วคราว' },
  resume: { en: 'Resume', th: 'เล่นต่อ' },
  restart: { en: 'Restart', th: 'เริ่มใหม่' },
  reset: { en: 'Reset progress', th: 'ล้างความคืบหน้า' },
  resetQuestion: { en: 'Reset all progress?', th: 'ล้างความคืบหน้าทั้งหมดหรือไม่' },
  resetWarning: {
    en: 'Everything that this game has saved will be forgotten.',
    th: 'ข้อมูลทั้งหมดที่เกมนี้บันทึกไว้จะถูกลบ',
  },
  resetConfirm: { en: 'Yes, reset', th: 'ล้างเลย' },
  cancel: { en: 'Cancel', th: 'ยกเลิก' },
  close: { en: 'Close', th: 'ปิด' },
  undo: { en: 'Undo', th: 'ย้อนกลับ' },
  redo: { en: 'Redo', th: 'ทำซ้ำ' },
  hint: { en: 'Hint', th: 'คำใบ้' },
  hintsLeft: { en: '{count} left', th: 'เหลือ {count}' },
  hintsUsed: { en: 'Hints', th: 'คำใบ้' },
  mute: { en: 'Mute', th: 'ปิดเสียง' },
  unmute: { en: 'Unmute', th: 'เปิดเสียง' },
  expand: { en: 'Expand', th: 'ขยายเต็มจอ' },
  collapse: { en: 'Exit expanded view', th: 'ออกจากเต็มจอ' },
  level: { en: 'Level {number}', th: 'ด่าน {number}' },
  levels: { en: 'Levels', th: 'เลือกด่าน' },
  nextLevel: { en: 'Next level', th: 'ด่านถัดไป' },
  playAgain: { en: 'Play again', th: 'เล่นอีกครั้ง' },
  score: { en: 'Score', th: 'คะแนน' },
  stars: { en: '{count} of {total} stars', th: '{count} จาก {total} ดาว' },
  notWon: { en: 'not won yet', th: 'ยังไม่ผ่าน' },
  allWon: { en: 'Every level is won!', th: 'ผ่านครบทุกด่านแล้ว!' },
} satisfies Strings;

export type CoreStringName = keyof typeof CORE_STRINGS | 'title' | 'tagline' | 'retry';
