/** How the shared suites play <stand-in>. test/games/README.md explains the fields. */
const LEVEL = { name: 'Two steps', start: 1, flag: 3 };

export default {
  tag: 'stand-in',
  content: { levels: [LEVEL] },
  namedContent: (name) => ({ levels: [{ ...LEVEL, name }] }),
  badContent: {
    text: '{ "levels": [{ "flag": 9 }] }',
    message: /Level 1, flag: expected a whole number from 1 to 5/,
  },
  damage: (save) => ({ ...save, moves: 'LLL' }),
  key: 'ArrowRight',
  dialogButton: 'Levels',
  hasUndo: true,
  hasHints: true,
  drawCalls: 3,

  gesture: {
    path: [
      [0.2, 0.3],
      [0.35, 0.3],
      [0.5, 0.3],
    ],
    outcome: (game) => game.exportState().moves,
  },

  tour: {
    levels: (player) => player.click('Levels'),
    async hinted(player) {
      await player.click('Close');
      await player.click('Hint');
    },
  },

  async move(player) {
    await player.press('ArrowRight');
    await player.until((game) => game.exportState().moves === 'R');
  },

  async win(player) {
    if ((await player.read((game) => game.exportState().moves)) === '') await this.move(player);
    await player.press('ArrowRight');
    await player.until((game) => game.status === 'won');
  },
};
