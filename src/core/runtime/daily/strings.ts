import type { Strings } from '../../model/index.js';

/** The names are public: hosts replace them through `strings`. */
export const DAILY_STRINGS = {
  daily: { en: 'Daily puzzle', th: 'ปริศนาประจำวัน' },
  dailyOf: { en: 'Daily puzzle for {date}', th: 'ปริศนาประจำ{date}' },
  solved: { en: 'Solved!', th: 'ผ่านแล้ว!' },
  results: { en: 'Results', th: 'ผลการเล่น' },
  streak: { en: 'Streak', th: 'ติดต่อกัน' },
  longestStreak: { en: 'Longest', th: 'นานที่สุด' },
  daysSolved: { en: 'Solved', th: 'วันที่ผ่าน' },
  meanScore: { en: 'Average', th: 'เฉลี่ย' },
  nextDaily: { en: 'Next puzzle in {time}', th: 'ปริศนาถัดไปในอีก {time}' },
  playToday: { en: 'Play today’s puzzle', th: 'เล่นปริศนาของวันนี้' },
  notInStreak: {
    en: 'Only today’s puzzle adds to your streak.',
    th: 'นับวันติดต่อกันเฉพาะปริศนาของวันนี้',
  },
  share: { en: 'Share', th: 'แชร์' },
  shareHeading: { en: '{title}, {date}', th: '{title} {date}' },
  shareScore: { en: '{stars} Score: {score}', th: '{stars} คะแนน: {score}' },
  shareStreak: { en: 'Days in a row: {count}', th: 'ติดต่อกัน {count} วัน' },
  copied: { en: 'Copied', th: 'คัดลอกแล้ว' },
  copyThis: { en: 'Copy this to share it', th: 'คัดลอกข้อความนี้เพื่อแชร์' },
  calendar: { en: 'Calendar', th: 'ปฏิทิน' },
  earlierMonth: { en: 'Previous month', th: 'เดือนก่อนหน้า' },
  laterMonth: { en: 'Next month', th: 'เดือนถัดไป' },
  wonOnTime: { en: 'Solved on the day', th: 'ผ่านในวันนั้น' },
  wonLate: { en: 'Solved later', th: 'ผ่านภายหลัง' },
} satisfies Strings;

export type DailyStringName = keyof typeof DAILY_STRINGS;
