import type { Strings } from '../../../core/model/index.js';

const hud = {
  keyControls: {
    en: 'Walk: Arrows, W A S D or a click\nLook: Drag, or Q and E\nExamine: Click, or Enter\nRun, jump: Shift, Space\nHint: H',
    th: 'เดิน: ลูกศร W A S D หรือคลิก\nมอง: ลากเมาส์ หรือ Q และ E\nสำรวจ: คลิก หรือ Enter\nวิ่ง กระโดด: Shift, Space\nคำใบ้: H',
  },
  touchControls: {
    en: 'Walk: The stick, or tap the floor\nLook: Drag\nExamine: Tap',
    th: 'เดิน: คันบังคับ หรือแตะพื้น\nมอง: ลากนิ้ว\nสำรวจ: แตะ',
  },
  instructions: {
    en: 'An escape room. Press Enter for a list of all that you can examine, and H for a hint. Walk with the arrow keys or WASD, turn with Q and E, run with Shift and jump with Space.',
    th: 'เกมหนีออกจากห้อง กด Enter เพื่อดูรายการสิ่งที่สำรวจได้ กด H เพื่อขอคำใบ้ เดินด้วยปุ่มลูกศรหรือ WASD หันด้วย Q และ E วิ่งด้วย Shift และกระโดดด้วย Space',
  },
  mouseHelp: {
    en: 'Drag to look · Click to examine\nWASD / arrows to walk · Space to jump',
    th: 'ลากเมาส์เพื่อมอง · คลิกเพื่อสำรวจ\nWASD / ลูกศร เดิน · Space กระโดด',
  },
  touchHelp: {
    en: 'Drag to look · Stick to walk\nTap things to examine',
    th: 'ลากเพื่อมอง · จอยเพื่อเดิน\nแตะสิ่งของเพื่อสำรวจ',
  },
  goal: {
    en: 'Find the key and escape. Start with the notes.',
    th: 'หากุญแจเพื่อหนีออกไป ลองอ่านโน้ตดูก่อน',
  },
  room: { en: 'Room', th: 'ห้อง' },
  mainRoom: { en: 'Main room', th: 'ห้องหลัก' },
  studyRoom: { en: 'Study', th: 'ห้องอ่านหนังสือ' },
  archiveRoom: { en: 'Archive', th: 'ห้องเก็บเอกสาร' },
  entered: { en: 'You are now in: {room}', th: 'คุณเข้ามาใน{room}' },
  inventory: { en: 'Inventory', th: 'ของที่เก็บได้' },
  noClues: { en: 'No clues yet', th: 'ยังไม่มีเบาะแส' },
  lookAround: { en: 'Look around', th: 'มองรอบห้อง' },
  jump: { en: 'Jump', th: 'กระโดด' },
} satisfies Strings;

const puzzles = {
  puzzle: { en: 'Puzzle {number}', th: 'ปริศนาที่ {number}' },
  note: { en: 'Note: {text}', th: 'โน้ต: {text}' },
  paper: { en: 'Paper {text}', th: 'กระดาษ {text}' },
  key: { en: 'Key', th: 'กุญแจ' },
  answer: { en: 'Your answer', th: 'คำตอบของคุณ' },
  choose: { en: 'Choose…', th: 'เลือกคำตอบ…' },
  code: { en: '{count}-digit code', th: 'รหัส {count} หลัก' },
  submit: { en: 'Check', th: 'ตรวจคำตอบ' },
  erase: { en: 'Delete a digit', th: 'ลบตัวเลข' },
  clear: { en: 'Clear', th: 'ล้าง' },
  unanswered: { en: 'Give an answer first.', th: 'กรุณาใส่คำตอบก่อน' },
  wrong: { en: 'That is not right. Try again.', th: 'ยังไม่ถูกต้อง ลองอีกครั้ง' },
  penalty: { en: '(−{points} points)', th: '(−{points} คะแนน)' },
  right: { en: 'Correct!', th: 'ถูกต้อง!' },
  received: { en: 'You received: {item}.', th: 'คุณได้รับ {item}' },
  pickedUp: {
    en: 'Picked up: {item}. {count} more to find.',
    th: 'เก็บ{item} แล้ว ยังเหลืออีก {count} แผ่น',
  },
  papersMissing: {
    en: 'First find the papers. {count} to go.',
    th: 'ต้องเก็บกระดาษให้ครบก่อน ยังเหลืออีก {count} แผ่น',
  },
  solved: { en: 'Solved', th: 'ไขแล้ว' },
  alreadySolved: { en: 'You have solved this one already.', th: 'คุณไขปริศนานี้ไปแล้ว' },
  needs: { en: 'Not yet. First you need: {list}', th: 'ยังเปิดไม่ได้ ต้องได้สิ่งนี้ก่อน: {list}' },
  hintGiven: { en: 'Hint for puzzle {number}: {hint}', th: 'คำใบ้ปริศนาที่ {number}: {hint}' },
  hintsSpent: { en: 'All hints have been used.', th: 'ใช้คำใบ้ครบทั้งหมดแล้ว' },
  lookAt: { en: 'Have a look here: {thing} ({room})', th: 'ลองไปดูที่{thing}ใน{room}' },
  boxLocked: {
    en: 'It opens when every puzzle is solved. {count} to go.',
    th: 'กล่องจะเปิดเมื่อไขปริศนาครบทุกข้อ เหลืออีก {count} ข้อ',
  },
  boxOpened: {
    en: 'The lockbox opens and the key is yours. Go to the exit!',
    th: 'กล่องเปิดแล้ว! คุณได้รับกุญแจ รีบไปที่ประตูทางออก',
  },
  goToExit: { en: 'You have the key. Go to the exit.', th: 'คุณมีกุญแจแล้ว ไปที่ประตูทางออกได้เลย' },
  boxEmpty: { en: 'The lockbox is open and empty.', th: 'กล่องเปิดอยู่และว่างเปล่า' },
  exitLocked: {
    en: 'The door is locked — find the key first',
    th: 'ประตูล็อกอยู่ — ต้องหากุญแจก่อน',
  },
  escaped: 'ESCAPED!',
  closing: { en: 'You found the key and got out!', th: 'คุณพบกุญแจและหนีออกจากห้องได้สำเร็จ!' },
  finalScore: { en: 'Final score', th: 'คะแนนสุดท้าย' },
  keepExploring: { en: 'Keep exploring', th: 'เดินสำรวจต่อ' },
} satisfies Strings;

/** Each thing's name, and what examining it says where the scenario has no message of its own. */
const furniture = {
  exit: { en: 'Exit door', th: 'ประตูทางออก' },
  exitSign: { en: 'EXIT', th: 'ทางออก' },
  door: { en: 'Door: {room}', th: 'ประตูไป{room}' },
  lockbox: { en: 'Lockbox', th: 'กล่องล็อก' },
  desk: { en: 'Desk', th: 'โต๊ะ' },
  deskMessage: { en: 'The drawers are stuck fast.', th: 'ลิ้นชักฝืดจนดึงไม่ออก' },
  lamp: { en: 'Desk lamp', th: 'โคมไฟตั้งโต๊ะ' },
  lampMessage: {
    en: 'Still warm. Someone was here not long ago.',
    th: 'โคมไฟยังอุ่นอยู่ คงมีคนเพิ่งลุกไปไม่นาน',
  },
  shelf: { en: 'Bookshelf', th: 'ชั้นหนังสือ' },
  shelfMessage: {
    en: 'Books of every colour. None of them is a secret lever.',
    th: 'หนังสือหลากสีเรียงเต็มชั้น แต่ไม่มีเล่มไหนเปิดทางลับได้',
  },
  picture: { en: 'Picture', th: 'ภาพวาด' },
  pictureMessage: {
    en: 'Somewhere far away, with no locked doors.',
    th: 'ภาพดินแดนแสนไกล ที่ไม่มีประตูบานไหนล็อกอยู่',
  },
  clock: { en: 'Wall clock', th: 'นาฬิกาแขวน' },
  clockMessage: {
    en: 'It ticks, yet its hands stay at {time}.',
    th: 'นาฬิกายังส่งเสียงติ๊กต็อก แต่เข็มค้างอยู่ที่ {time}',
  },
  window: { en: 'Window', th: 'หน้าต่าง' },
  windowMessage: {
    en: 'Late sun pours in, but the window will not open.',
    th: 'แดดยามเย็นส่องเข้ามา แต่หน้าต่างปิดตาย',
  },
  rug: { en: 'Rug', th: 'พรม' },
  rugMessage: { en: 'No key under the rug.', th: 'ใต้พรมไม่มีกุญแจซ่อนอยู่' },
  sofa: { en: 'Sofa', th: 'โซฟา' },
  sofaMessage: { en: 'Soft, but this is no time for a nap.', th: 'นุ่มน่านอน แต่ยังไม่ใช่เวลางีบ' },
  armchair: { en: 'Armchair', th: 'เก้าอี้นวม' },
  armchairMessage: {
    en: 'The cat is in no hurry to leave.',
    th: 'เจ้าแมวหลับปุ๋ย ไม่คิดจะออกไปไหนเลย',
  },
  chair: { en: 'Chair', th: 'เก้าอี้' },
  chairMessage: { en: 'It creaks, but has nothing to tell.', th: 'เก้าอี้ลั่นเอี๊ยดอ๊าด แต่ไม่มีอะไรซ่อนอยู่' },
  plant: { en: 'Plant', th: 'ต้นไม้' },
  plantMessage: { en: 'The soil is damp, and hides nothing.', th: 'ดินยังชื้นอยู่ และไม่มีอะไรฝังไว้' },
  light: { en: 'Floor lamp', th: 'โคมไฟตั้งพื้น' },
  lightMessage: { en: 'It makes this corner cosy.', th: 'แสงนวล ๆ ทำให้มุมนี้ดูอบอุ่น' },
  cabinet: { en: 'Cabinet', th: 'ตู้เอกสาร' },
  cabinetMessage: {
    en: 'Drawer after drawer of old receipts.',
    th: 'ทุกลิ้นชักมีแต่ใบเสร็จเก่า ๆ',
  },
  board: { en: 'Chalkboard', th: 'กระดานดำ' },
  boardMessage: { en: 'A lesson, half rubbed out.', th: 'บทเรียนที่ถูกลบไปครึ่งหนึ่ง' },
  fireplace: { en: 'Fireplace', th: 'เตาผิง' },
  fireplaceMessage: {
    en: 'The chimney is too narrow, and far too hot.',
    th: 'ปล่องไฟแคบเกินไป แถมยังร้อนอีกด้วย',
  },
  globe: { en: 'Globe', th: 'ลูกโลก' },
  globeMessage: {
    en: 'The whole world is just outside the door.',
    th: 'โลกทั้งใบรออยู่ข้างนอกประตู',
  },
  boxes: { en: 'Boxes', th: 'ลังกระดาษ' },
  boxesMessage: { en: 'Taped shut, and very heavy.', th: 'ปิดเทปไว้แน่น และหนักมาก' },
  rack: { en: 'File rack', th: 'ชั้นวางแฟ้ม' },
  rackMessage: {
    en: 'Years of files, in perfect order.',
    th: 'แฟ้มเอกสารหลายสิบปี เรียงไว้อย่างเป็นระเบียบ',
  },
} satisfies Strings;

export const strings = { ...hud, ...puzzles, ...furniture };
