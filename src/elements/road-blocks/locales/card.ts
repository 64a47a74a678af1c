/** The title card's words, which are part of the shell. */
export const card = {
  title: 'Road Blocks',
  tagline: { en: 'Once you roll, you cannot stop.', th: 'กลิ้งแล้วหยุดไม่ได้ จนกว่าจะชนกำแพง' },
};
