import type { Strings, Text } from '../../../core/model/index.js';
import { ENTRIES } from '../content/catalog.js';
import { COLORS } from '../content/colors.js';
import { PATTERNS, SIDES } from '../content/finishes.js';

const wording = {
  keyControls: {
    en: 'Catalogue: Enter\nSelect: Click, or N\nMove: Drag, or arrows\nRotate, recolour: R, C\nDuplicate, delete: X, Delete\nTurn, zoom: Q and E, + and -\nUndo, redo: Z, Y',
    th: 'แคตตาล็อก: Enter\nเลือก: คลิก หรือ N\nย้าย: ลาก หรือปุ่มลูกศร\nหมุน เปลี่ยนสี: R, C\nทำสำเนา ลบ: X, Delete\nหมุนมุมมอง ซูม: Q และ E, + และ -\nย้อนกลับ ทำซ้ำ: Z, Y',
  },
  touchControls: {
    en: 'Select: Tap it\nMove: Drag it\nZoom: Pinch\nPan: Drag the background',
    th: 'เลือก: แตะ\nย้าย: ลาก\nซูม: จีบนิ้ว\nเลื่อนภาพ: ลากพื้นหลัง',
  },
  instructions: {
    en: 'Cozy Room. Enter opens the catalogue. N selects the next item. Arrow keys move it, R rotates it, C recolours it, X duplicates it, J lifts it onto furniture, Delete removes it. Q and E turn the view. Z undoes.',
    th: 'Cozy Room กด Enter เพื่อเปิดแคตตาล็อก N เลือกชิ้นถัดไป ปุ่มลูกศรเลื่อน R หมุน C เปลี่ยนสี X ทำสำเนา J วางบนเฟอร์นิเจอร์ Delete ลบ Q และ E หมุนมุมมอง Z ย้อนกลับ',
  },
  catalog: { en: 'Catalogue', th: 'แคตตาล็อก' },
  walls: { en: 'Walls', th: 'ผนัง' },
  floor: { en: 'Floor', th: 'พื้น' },
  colors: { en: 'Colours', th: 'สี' },
  rotate: { en: 'Rotate', th: 'หมุน' },
  pose: { en: 'Pose', th: 'เปลี่ยนท่า' },
  duplicate: { en: 'Duplicate', th: 'ทำสำเนา' },
  delete: { en: 'Delete', th: 'ลบ' },
  done: { en: 'Done', th: 'เสร็จ' },
  turnView: { en: 'Turn the view', th: 'หมุนมุมมอง' },
  viewTurned: { en: 'View {view} of 4', th: 'มุมมอง {view} จาก 4' },
  startEmpty: { en: 'Start empty', th: 'เริ่มจากห้องว่าง' },
  tip: { en: 'Drag things to move them. Try a cat!', th: 'ลากของเพื่อย้ายที่ ลองลากแมวดูสิ!' },
  emptyRoom: { en: 'Pick something to add', th: 'เลือกของมาวางได้เลย' },
  cleared: { en: 'All clear.', th: 'ห้องว่างแล้ว' },
  doesNotFit: { en: 'It does not fit there.', th: 'วางตรงนั้นไม่ได้' },
  noRoom: { en: 'No free place for this: {item}', th: 'ไม่มีที่ว่างสำหรับ{item}' },
  full: { en: 'A room holds at most {count} items.', th: 'วางของได้ไม่เกิน {count} ชิ้น' },
  stillCarries: { en: '{item}: first make room for what is on it.', th: 'หาที่ให้ของบน{item}ก่อน' },
  removed: { en: '{item} deleted', th: 'ลบ{item}แล้ว' },
  deselected: { en: 'Nothing selected', th: 'ไม่ได้เลือกอะไร' },
  undone: { en: 'Undone', th: 'ย้อนกลับแล้ว' },
  redone: { en: 'Redone', th: 'ทำซ้ำแล้ว' },
  onFloor: { en: '{item} at {x}, {z}, facing {facing}', th: '{item} ที่ {x}, {z} หันไปทิศ{facing}' },
  onTop: {
    en: '{item} on {host} at {x}, {z}, facing {facing}',
    th: '{item} บน{host} ที่ {x}, {z} หันไปทิศ{facing}',
  },
  onWall: {
    en: '{item} on the {wall} wall, {x} along and {z} up',
    th: '{item} บนผนังทิศ{wall} ระยะ {x} สูง {z}',
  },

  save: { en: 'Save', th: 'บันทึก' },
  saved: { en: 'Your room is saved.', th: 'บันทึกห้องแล้ว' },
  notSaved: {
    en: 'The room could not be saved here. Share can download it.',
    th: 'บันทึกห้องที่นี่ไม่ได้ กดแชร์เพื่อดาวน์โหลดแทน',
  },
  share: { en: 'Share', th: 'แชร์' },
  downloadPicture: { en: 'Download a picture', th: 'ดาวน์โหลดรูป' },
  downloadFile: { en: 'Download the room', th: 'ดาวน์โหลดไฟล์ห้อง' },
  copyPicture: {
    en: 'No download? This site may block them. Copy this picture, or take a screenshot.',
    th: 'ดาวน์โหลดไม่ได้ใช่ไหม เว็บนี้อาจปิดกั้นไว้ ให้คัดลอกรูปนี้หรือจับภาพหน้าจอแทน',
  },
  copyRoom: {
    en: 'No download? This site may block them. Copy this text into a file named room.json.',
    th: 'ดาวน์โหลดไม่ได้ใช่ไหม เว็บนี้อาจปิดกั้นไว้ ให้คัดลอกข้อความนี้ไปใส่ในไฟล์ชื่อ room.json',
  },
  openFile: { en: 'Open a room file', th: 'เปิดไฟล์ห้อง' },
  copyLink: { en: 'Copy a link', th: 'คัดลอกลิงก์' },
  linkCopied: { en: 'The link is copied.', th: 'คัดลอกลิงก์แล้ว' },
  cannotOpen: { en: 'That room could not be opened.', th: 'เปิดห้องนั้นไม่ได้' },
  visiting: { en: 'You are visiting a shared room', th: 'คุณกำลังชมห้องที่แชร์มา' },
  visitingNote: { en: 'Your own room is as you left it.', th: 'ห้องของคุณยังอยู่เหมือนเดิม' },
  leftOut: { en: 'Left out:', th: 'ของที่วางไม่ได้:' },
  goHome: { en: 'Back to mine', th: 'กลับห้องของฉัน' },
  replaceMine: { en: 'Replace mine', th: 'ใช้ห้องนี้แทน' },
  kept: {
    en: 'It is yours now. Undo brings your old room back.',
    th: 'ห้องนี้เป็นของคุณแล้ว กดย้อนกลับเพื่อเอาห้องเดิมคืน',
  },

  wishes: { en: 'Wishes', th: 'สิ่งที่อยากได้' },
  wishCount: { en: 'Wishes: {count} of {total}', th: 'สิ่งที่อยากได้ {count} จาก {total}' },
  wishOn: { en: '{things} on {host}', th: '{things} บน{host}' },
  nextWish: { en: 'Wish: {wish}', th: 'อยากได้ {wish}' },
  granted: { en: 'Wish granted: {wish}', th: 'สมหวังแล้ว: {wish}' },
  allGranted: { en: 'Every wish came true!', th: 'สมหวังครบทุกข้อ!' },
  keepDecorating: { en: 'Keep decorating', th: 'แต่งห้องต่อ' },

  'category.living-room': { en: 'Living room', th: 'นั่งเล่น' },
  'category.bedroom': { en: 'Bedroom', th: 'ห้องนอน' },
  'category.kitchen': { en: 'Kitchen', th: 'ห้องครัว' },
  'category.study': { en: 'Study', th: 'ทำงาน' },
  'category.bathroom': { en: 'Bathroom', th: 'ห้องน้ำ' },
  'category.plants': { en: 'Plants', th: 'ต้นไม้' },
  'category.decor': { en: 'Decor', th: 'ของแต่ง' },
  'category.windows': { en: 'Windows', th: 'หน้าต่าง' },
  'category.pets': { en: 'Pets', th: 'สัตว์เลี้ยง' },
  'category.pet-things': { en: 'Pet things', th: 'มุมสัตว์' },
  'pose.sit': { en: 'Sitting', th: 'นั่ง' },
  'pose.stand': { en: 'Standing', th: 'ยืน' },
  'pose.sleep': { en: 'Sleeping', th: 'นอนหลับ' },
  'side.north': { en: 'north', th: 'เหนือ' },
  'side.west': { en: 'west', th: 'ตะวันตก' },
  'side.south': { en: 'south', th: 'ใต้' },
  'side.east': { en: 'east', th: 'ตะวันออก' },
} satisfies Strings;

type Group = 'item' | 'color' | 'walls' | 'floor' | 'category' | 'pose' | 'side';

export type StringName = keyof typeof wording | `${Group}.${string}`;

function group(name: Group, words: Record<string, { en: string; th: string }>): [string, Text][] {
  return Object.entries(words).map(([key, { en, th }]) => [`${name}.${key}`, { en, th }]);
}

/** Items, colours and patterns keep their names beside their other data. */
export const strings: Strings<StringName> = {
  ...wording,
  ...Object.fromEntries([
    ...ENTRIES.map(({ kind, name: [en, th] }): [string, Text] => [`item.${kind}`, { en, th }]),
    ...group('color', COLORS),
    ...SIDES.flatMap((side) => group(side, PATTERNS[side])),
  ]),
};
