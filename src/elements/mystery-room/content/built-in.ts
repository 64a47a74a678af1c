/** The built-in scenario. A test keeps demo/examples/mystery-room/built-in.json the same. */
import type { Json } from '../../../core/model/index.js';

export const builtIn: Json = {
  version: 1,
  hints: 3,
  wrongPenalty: 0,
  clock: '4:00',
  puzzles: [
    {
      id: 'sequence',
      spot: 'main-desk',
      title: { th: 'ปริศนาที่ 1 — เส้นทางตัวเลข', en: 'Puzzle 1 — The number trail' },
      note: '2 → 4 → 8 → 16 → ?',
      question: { th: 'ตัวเลขถัดไปในเส้นทางนี้คืออะไร', en: 'Which number comes next on the trail?' },
      answer: 32,
      hints: [
        {
          th: 'ลองสังเกตความสัมพันธ์ของตัวเลขแต่ละตัวกับตัวถัดไป',
          en: 'Look at how each number is related to the next.',
        },
        {
          th: 'แต่ละตัวถูกคูณด้วยจำนวนเดียวกันทุกครั้ง',
          en: 'Each one is multiplied by the same number.',
        },
        {
          th: 'ทุกตัวคูณด้วย 2 ดังนั้นคำตอบคือ 32',
          en: 'Every number is multiplied by 2, so the answer is 32.',
        },
      ],
      reward: { th: 'เบาะแส 1: เลข 3', en: 'Clue 1: digit 3' },
      success: {
        th: 'ถูกต้อง! คุณได้รับเบาะแสที่ 1: เลข 3',
        en: 'Correct! You received clue number 1: the digit 3.',
      },
    },
    {
      id: 'order',
      spot: 'main-desk',
      title: { th: 'ปริศนาที่ 2 — เรียงจำนวน', en: 'Puzzle 2 — Order the numbers' },
      papers: ['-2.5', '√2', '1.5'],
      question: {
        th: 'เรียงจำนวนบนกระดาษทั้งสามแผ่นจากน้อยไปมาก',
        en: 'Put the numbers on the three papers in order, from least to greatest.',
      },
      choices: [
        '-2.5 < 1.5 < √2',
        '-2.5 < √2 < 1.5',
        '1.5 < -2.5 < √2',
        '1.5 < √2 < -2.5',
        '√2 < -2.5 < 1.5',
        '√2 < 1.5 < -2.5',
      ],
      answer: '-2.5 < √2 < 1.5',
      hints: [
        {
          th: 'ลองเปรียบเทียบจำนวนบวก จำนวนลบ และค่าของรากที่สอง',
          en: 'Compare the positive number, the negative number and the square root.',
        },
        { th: '√2 มีค่าประมาณ 1.41', en: '√2 is about 1.41.' },
        { th: 'ลำดับที่ถูกต้องคือ -2.5 < √2 < 1.5', en: 'The right order is -2.5 < √2 < 1.5.' },
      ],
      reward: { th: 'เบาะแส 2: เลข 7', en: 'Clue 2: digit 7' },
      success: {
        th: 'ถูกต้อง! คุณได้รับเบาะแสที่ 2: เลข 7',
        en: 'Correct! You received clue number 2: the digit 7.',
      },
    },
    {
      id: 'lockbox',
      kind: 'keypad',
      spot: 'main-clock',
      title: { th: 'ปริศนาที่ 3 — กล่องล็อก', en: 'Puzzle 3 — The lockbox' },
      note: { th: 'เข็มยาว 12 / เข็มสั้น 4', en: 'Long hand 12 / Short hand 4' },
      question: {
        th: 'เข็มยาวชี้เลข 12 เข็มสั้นชี้เลข 4 นำเลขจากเบาะแสทั้งสองมาต่อกับเวลา 4:00 ให้เป็นรหัส 4 หลัก',
        en: 'The long hand points at 12 and the short hand at 4. Join your two clue digits and the time, 4:00, into a four-digit code.',
      },
      answer: '3740',
      digits: [
        { label: { th: 'เบาะแส 1', en: 'Clue 1' }, from: 'sequence' },
        { label: { th: 'เบาะแส 2', en: 'Clue 2' }, from: 'order' },
        { label: { th: 'ชั่วโมง', en: 'Hour' } },
        { label: { th: 'หลักแรกของนาที', en: 'First digit of minutes' } },
      ],
      hints: [
        {
          th: 'ดูให้ดีว่าเข็มนาฬิกาแต่ละเข็มชี้ที่เลขอะไร',
          en: 'See which numbers the hands of the clock point to.',
        },
        {
          th: 'เข็มยาวชี้เลข 12 หมายถึงนาทีที่ 00',
          en: 'The long hand at 12 means minute 00.',
        },
        {
          th: 'เวลาคือ 4:00 เมื่อนำมาต่อท้ายเลข 3 และ 7 จะได้รหัส 3740',
          en: 'The time is 4:00. After the 3 and the 7, that makes 3740.',
        },
      ],
      reward: { th: 'กุญแจ', en: 'Key' },
    },
  ],
  rooms: {
    main: { th: 'ห้องหลัก', en: 'Main room' },
    study: { th: 'ห้องอ่านหนังสือ', en: 'Study' },
    archive: { th: 'ห้องเก็บเอกสาร', en: 'Archive' },
  },
  messages: {
    'main-desk': {
      th: 'บนโต๊ะมีโน้ตหลายแผ่นกับกล่องที่ล็อกอยู่ ลองอ่านโน้ตดูสิ',
      en: 'Several notes and a locked box lie on the desk. Try reading the notes.',
    },
    'main-picture': {
      th: 'ภาพเนินเขาสีเขียว ด้านหลังกรอบมีแต่ฝุ่น',
      en: 'Green hills in a gilt frame. There is only dust behind it.',
    },
    'study-desk': {
      th: 'มีคนฝึกคูณสองซ้ำ ๆ ไว้จนเต็มสมุด',
      en: 'Someone has filled a whole notebook with doubling.',
    },
    'archive-desk': {
      th: 'บันทึกหน้าสุดท้ายเขียนว่า “เก็บกุญแจไว้ในกล่องแล้ว ตอนสี่โมงตรง”',
      en: 'The last entry in the ledger: “Key put in the box, four o’clock sharp.”',
    },
  },
  closing: {
    th: 'ยินดีด้วย! คุณไขปริศนาและหนีออกจากห้องได้สำเร็จ',
    en: 'Well done! You cracked the code and escaped from the room.',
  },
};
