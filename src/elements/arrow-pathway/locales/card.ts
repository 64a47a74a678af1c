/** The title card's words, which are part of the shell. */
export const card = {
  title: 'Arrow Pathway',
  tagline: { en: 'Place the arrows, then press GO.', th: 'วางลูกศร แล้วปล่อยให้เดินเอง' },
};
