/** How the shared suites play <memory-sketcher>. test/games/README.md explains the fields. */
const LEVEL = {
  name: 'Corner',
  strokes: [
    [
      [0.5, 0.5],
      [0.9, 0.5],
      [0.9, 0.9],
    ],
  ],
};

async function drawLine(player, key) {
  const count = await player.read((game) => game.exportState().strokes.length);
  await player.press('Space');
  for (let step = 0; step < 4; step++) await player.press(`Shift+${key}`);
  await player.press('Space');
  await player.until((game, count) => game.exportState().strokes.length > count, count);
}

export default {
  tag: 'memory-sketcher',
  content: { levels: [LEVEL] },
  namedContent: (name) => ({ levels: [{ ...LEVEL, name }] }),
  badContent: {
    text: '{ "levels": [{ "path": "M0 0 L5" }] }',
    message: /Level 1, path, character 8: expected a number/,
  },
  damage: (save) => ({ ...save, strokes: [[['left', 0]]] }),
  key: 'ArrowRight',
  dialogButton: 'Levels',
  hasUndo: true,
  hasHints: true,
  drawCalls: 15,

  gesture: {
    prepare: (player) => player.press('Enter'),
    path: [[0.28, 0.36]],
    outcome: (game) =>
      game
        .exportState()
        .strokes.map(([[x, y]]) => [x.toFixed(2), y.toFixed(2)])
        .join(),
  },

  tour: {
    levels: (player) => player.click('Levels'),
    async pinning(player) {
      await player.click('Close');
      await player.press('Enter');
      await player.click('Pin');
    },
    async failed(player) {
      await player.click('Draw');
      await drawLine(player, 'ArrowRight');
      await player.press('Enter');
      await player.until(() => window.heard.some(({ type }) => type === 'game-lose'));
    },
  },

  async move(player) {
    // Asks for the picture after an autostart, and ends the study. On blank paper it does nothing.
    await player.press('Enter');
    await player.press('Enter');
    await drawLine(player, 'ArrowRight');
  },

  async win(player) {
    if (await player.read((game) => game.exportState().strokes.length === 0))
      await this.move(player);
    await drawLine(player, 'ArrowDown');
    await player.press('Enter');
    await player.until((game) => game.status === 'won');
  },
};
