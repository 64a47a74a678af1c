/** How the shared suites play <road-blocks>. test/games/README.md explains the fields. */
const LEVEL = { name: 'Corner', grid: ['S...', '.##.', '#..E'] };

export default {
  tag: 'road-blocks',
  content: { levels: [LEVEL] },
  namedContent: (name) => ({ levels: [{ ...LEVEL, name }] }),
  badContent: { text: 'S..#|#.?E', message: /Level 1, row 2, column 3: unknown tile "\?"/ },
  damage: (save) => ({ ...save, moves: 'UUU' }),
  key: 'ArrowRight',
  dialogButton: 'Levels',
  hasUndo: true,
  hasHints: true,
  drawCalls: 25,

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
    async stuck(player) {
      await player.read((game) => Object.assign(game, { config: '.S..|#.#.|#E#.' }).start());
      await player.press('ArrowRight');
      await player.until((game) => game.exportState().moves === 'R');
    },
  },

  async move(player) {
    await player.press('ArrowRight');
    await player.until((game) => game.exportState().moves === 'R');
  },

  async win(player) {
    if ((await player.read((game) => game.exportState().moves)) === '') await this.move(player);
    await player.press('ArrowDown');
    await player.until((game) => game.status === 'won');
  },
};
