/** The title card's words, which are part of the shell. */
export const card = {
  title: 'Road Blocks',
  tagline: 'Once you roll, you cannot stop.',
};
