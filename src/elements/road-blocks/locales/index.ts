import { boardStrings } from '../../../core/hud/index.js';
import type { Strings } from '../../../core/model/index.js';

export const strings = {
  ...boardStrings,
  keyControls: {
    en: 'Roll: Arrows, W A S D or a drag\nUndo, redo: Z, Y\nHint: H\nRetry: R',
    th: 'กลิ้ง: ลูกศร W A S D หรือลากเมาส์\nย้อนกลับ ทำซ้ำ: Z, Y\nคำใบ้: H\nลองใหม่: R',
  },
  touchControls: {
    en: 'Roll: Swipe',
    th: 'กลิ้ง: ปัดนิ้ว',
  },
  instructions: {
    en: 'Road Blocks board. Arrow keys roll the ball until it hits a wall. Shift with an arrow key reads the board cell by cell. Z undoes, H hints, R retries, Escape pauses.',
    th: 'กระดาน Road Blocks กดปุ่มลูกศรเพื่อกลิ้งลูกบอลจนชนกำแพง กด Shift พร้อมปุ่มลูกศรเพื่ออ่านกระดานทีละช่อง Z ย้อนกลับ H ขอคำใบ้ R ลองใหม่ Escape หยุดชั่วคราว',
  },
  moves: { en: 'Moves', th: 'เดินแล้ว' },
  daily: { en: 'Daily puzzle', th: 'ปริศนาประจำวัน' },
  easy: { en: 'Easy', th: 'ง่าย' },
  medium: { en: 'Medium', th: 'ปานกลาง' },
  hard: { en: 'Hard', th: 'ยาก' },

  tipMove: {
    en: 'Swipe or use the arrow keys to reach the exit.',
    th: 'ปัดหรือกดปุ่มลูกศรเพื่อไปให้ถึงทางออก',
  },
  tipLaser: { en: 'Red lasers send you back to the start.', th: 'โดนเลเซอร์สีแดงแล้วต้องเริ่มใหม่' },
  tipAngledSpring: { en: 'Angled springs turn the ball.', th: 'สปริงเฉียงทำให้ลูกบอลเลี้ยว' },
  tipSpring: { en: 'Round springs throw the ball back.', th: 'สปริงกลมดีดลูกบอลกลับทางเดิม' },
  tipPortal: {
    en: 'Roll into a portal and out of its twin.',
    th: 'เข้าประตูมิติบานหนึ่ง แล้วออกอีกบานที่เหมือนกัน',
  },
  tipSwitch: { en: 'Roll over the switch to open the portals.', th: 'กลิ้งผ่านสวิตช์เพื่อเปิดประตูมิติ' },
  tipTimedLaser: {
    en: 'Amber lasers go off and on with each move.',
    th: 'เลเซอร์สีส้มติดและดับสลับกันทุกตาที่เดิน',
  },

  stuck: { en: 'The exit cannot be reached from here.', th: 'จากตรงนี้ไปถึงทางออกไม่ได้แล้ว' },
  trapped: { en: 'A laser! Back to the start.', th: 'โดนเลเซอร์! กลับไปเริ่มใหม่' },
  endless: { en: 'That slide never ends, so it does not count.', th: 'ทางนี้กลิ้งวนไม่รู้จบ จึงไม่นับตานี้' },
  hintMove: { en: 'Hint: go {direction}.', th: 'คำใบ้: ไปทาง{direction}' },

  blocked: { en: 'A wall is in the way.', th: 'มีกำแพงขวางอยู่' },
  board: {
    en: '{width} columns, {height} rows. Par {par}. Exit at {exit}.',
    th: '{width} คอลัมน์ {height} แถว พาร์ {par} ทางออกอยู่ที่{exit}',
  },
  ballAt: { en: 'Ball at {place}. Moves: {moves}.', th: 'ลูกบอลอยู่ที่{place} เดินแล้ว {moves} ตา' },
  portalsOpen: { en: 'The portals are open.', th: 'ประตูมิติเปิดแล้ว' },
  lasersOn: { en: 'Timed lasers are on.', th: 'เลเซอร์จับจังหวะติดอยู่' },
  lasersOff: { en: 'Timed lasers are off.', th: 'เลเซอร์จับจังหวะดับอยู่' },
  up: { en: 'up', th: 'บน' },
  right: { en: 'right', th: 'ขวา' },
  down: { en: 'down', th: 'ล่าง' },
  left: { en: 'left', th: 'ซ้าย' },
  ball: { en: 'ball', th: 'ลูกบอล' },
  floor: { en: 'floor', th: 'พื้น' },
  wall: { en: 'wall', th: 'กำแพง' },
  exit: { en: 'exit', th: 'ทางออก' },
  laser: { en: 'laser', th: 'เลเซอร์' },
  timedLaser: { en: 'timed laser', th: 'เลเซอร์จับจังหวะ' },
  spring: { en: 'spring', th: 'สปริง' },
  risingSpring: { en: 'angled spring, rising to the right', th: 'สปริงเฉียงขึ้นทางขวา' },
  fallingSpring: { en: 'angled spring, falling to the right', th: 'สปริงเฉียงลงทางขวา' },
  switch: { en: 'switch', th: 'สวิตช์' },
  portal: { en: 'portal {letter}', th: 'ประตูมิติ {letter}' },
  closedPortal: { en: 'closed portal {letter}', th: 'ประตูมิติ {letter} ที่ยังปิดอยู่' },
} satisfies Strings;
