/** The title card's words, which are part of the shell. */
export const card = {
  title: 'MYSTERY ROOM',
  tagline: 'Find the key. Get out.',
};
