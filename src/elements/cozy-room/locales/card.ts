/** The title card's words, which are part of the shell. */
export const card = {
  title: 'Cozy Room',
  tagline: 'Make a room. Add a cat.',
};
