import type { Strings } from '../../../core/model/index.js';

export const strings = {
  keyControls: {
    en: 'Draw: Drag, or arrows and Space\nDraw or pin: P\nUndo, redo: Z, Y\nPeek: H\nDone: Enter',
    th: 'วาด: ลากเมาส์ หรือลูกศรกับ Space\nวาดหรือปักหมุด: P\nย้อนกลับ ทำซ้ำ: Z, Y\nแอบดู: H\nเสร็จ: Enter',
  },
  touchControls: {
    en: 'Draw: Drag; the ink runs above your finger\nPin: Choose Pin, then tap',
    th: 'วาด: ลากนิ้ว เส้นจะอยู่เหนือนิ้ว\nปักหมุด: เลือกหมุดแล้วแตะ',
  },
  instructions: {
    en: 'Drawing paper. Arrow keys move the pen, faster with Shift. Space lowers and lifts it. P switches between drawing and pins, H peeks, Z undoes, Enter hands the drawing in, Escape pauses.',
    th: 'กระดาษวาดรูป ใช้ปุ่มลูกศรเลื่อนปากกา กด Shift เพื่อเลื่อนเร็วขึ้น Space จรดและยกปากกา P สลับระหว่างวาดกับปักหมุด H แอบดู Z ย้อนกลับ Enter ส่งภาพ Escape หยุดชั่วคราว',
  },
  draw: { en: 'Draw', th: 'วาด' },
  pin: { en: 'Pin', th: 'ปักหมุด' },
  done: { en: 'Done', th: 'เสร็จแล้ว' },
  peek: { en: 'Peek', th: 'แอบดู' },
  clear: { en: 'Clear', th: 'ลบทั้งหมด' },
  ready: { en: 'Show me', th: 'ขอดูภาพ' },
  gotIt: { en: 'Got it', th: 'จำได้แล้ว' },
  studyTime: { en: 'Time to study', th: 'เวลาจำภาพ' },

  tipStudy: { en: 'Remember this picture!', th: 'จำภาพนี้ไว้!' },
  tipDraw: { en: 'Draw it from memory, then press Done.', th: 'วาดจากความจำ แล้วกดเสร็จแล้ว' },
  tipPin: {
    en: 'Pin the corners. Your line will snap to them.',
    th: 'ปักหมุดตามมุม แล้วเส้นจะเกาะหมุดเอง',
  },
  peeked: { en: 'Each peek costs 10 points.', th: 'แอบดูครั้งละ 10 คะแนน' },
  tooManyPins: { en: 'There are no pins left.', th: 'หมุดหมดแล้ว' },

  masterpiece: { en: 'Masterpiece!', th: 'ผลงานชิ้นเอก!' },
  tryAgain: { en: 'Try Again', th: 'ลองอีกครั้ง' },
  notYet: { en: 'Not quite', th: 'ยังไม่ใช่' },
  accuracy: { en: 'Accuracy {percent}%', th: 'ความแม่นยำ {percent}%' },
  needed: { en: '{percent}% passes', th: 'ต้องได้ {percent}% จึงผ่าน' },
  afterPeeks: { en: 'Score {score} after peeks', th: 'หักแอบดูแล้วได้ {score} คะแนน' },
  faultMissed: { en: 'Missing lines cost the most.', th: 'เสียคะแนนมากที่สุดเพราะเส้นขาดไป' },
  faultStray: { en: 'Extra lines cost the most.', th: 'เสียคะแนนมากที่สุดเพราะมีเส้นเกิน' },
  faultShape: { en: 'Lines out of shape cost the most.', th: 'เสียคะแนนมากที่สุดเพราะรูปทรงเพี้ยน' },
  faultPlace: { en: 'Its place on the paper cost the most.', th: 'เสียคะแนนมากที่สุดเพราะวาดผิดตำแหน่ง' },
  faultSize: { en: 'Its size cost the most.', th: 'เสียคะแนนมากที่สุดเพราะขนาดไม่ตรง' },
  faultless: { en: 'Hardly a line out of place.', th: 'แทบไม่มีเส้นไหนผิดที่เลย' },
  matched: { en: 'Matched', th: 'ตรง' },
  missed: { en: 'Missed', th: 'ขาด' },
  stray: { en: 'Stray', th: 'เกิน' },

  breakdown: {
    en: '{missed}% of the picture was missed, and {stray}% of the ink was stray.',
    th: 'ภาพขาดไป {missed}% และมีเส้นเกิน {stray}%',
  },
  penAt: {
    en: 'Pen {across}% across, {down}% down.',
    th: 'ปากกาอยู่ที่ {across}% จากซ้าย {down}% จากบน',
  },
  penDown: { en: 'Pen down.', th: 'จรดปากกาแล้ว' },
  onPaper: { en: 'Lines: {lines}. Pins: {pins}.', th: 'เส้น {lines} เส้น หมุด {pins} อัน' },
} satisfies Strings;
