/** The title card's words, which are part of the shell. */
export const card = {
  title: 'Cozy Room',
  tagline: { en: 'Make a room. Add a cat.', th: 'แต่งห้องในฝัน แล้วชวนแมวมาอยู่' },
};
