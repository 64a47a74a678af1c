/** The title card's words, which are part of the shell. */
export const card = {
  title: 'Stand In',
  tagline: { en: 'Step along to the flag.', th: 'ก้าวไปให้ถึงธง' },
};
