/** The title card's words, which are part of the shell. */
export const card = {
  title: 'Memory Sketcher',
  tagline: 'Take a good look, then draw it from memory.',
};
