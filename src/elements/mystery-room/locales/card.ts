/** The title card's words, which are part of the shell. */
export const card = {
  title: 'MYSTERY ROOM',
  tagline: { en: 'Find the key. Get out.', th: 'ไขปริศนา หากุญแจ แล้วหนีออกไปให้ได้' },
};
