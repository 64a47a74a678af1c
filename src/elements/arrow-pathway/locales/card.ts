/** The title card's words, which are part of the shell. */
export const card = {
  title: 'Arrow Pathway',
  tagline: 'Place the arrows, then press GO.',
};
