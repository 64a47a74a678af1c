/** The title card's words, which are part of the shell. */
export const card = {
  title: 'Stand In',
  tagline: 'Step along to the flag.',
};
