/** How the shared suites play <mystery-room>. test/games/README.md explains the fields. */
const PUZZLE = { question: '6 × 7', answer: 42, hints: ['Six sevens.'] };

export async function examine(player, name) {
  await player.click('Look around');
  await player.click(name);
}

async function answer(player, given) {
  await examine(player, `Note: ${PUZZLE.question}`);
  await player.until((game) => game.shadowRoot.activeElement?.matches('input'));
  await player.type(given);
  await player.press('Enter');
}

export default {
  tag: 'mystery-room',
  content: { puzzles: [PUZZLE] },
  namedContent: (name) => ({ rooms: { main: name }, puzzles: [PUZZLE] }),
  badContent: {
    text: JSON.stringify({ puzzles: [{ ...PUZZLE, spot: 'attic' }] }),
    message: /Puzzle 1, spot: expected one of main-desk/,
  },
  damage: (save) => ({ ...save, room: 'attic' }),
  outlastsRestart: ({ answers }) => ({ answers }),
  key: 'ArrowRight',
  dialogButton: 'Look around',
  hasUndo: false,
  hasHints: true,
  drawCalls: 80,

  gesture: {
    path: [[0.22, 0.29]],
    outcome: (game) => game.shadowRoot.querySelector('[role=status]').textContent,
  },

  tour: {
    looking: (player) => player.click('Look around'),
    typing: (player) => player.click(/^Note/),
    async wrong(player) {
      await player.type('1');
      await player.press('Enter');
      await player.click(/^Hint/);
    },
    async keypad(player) {
      await player.click('Close');
      await examine(player, /^Lockbox/);
    },
    async choosing(player) {
      const config = { puzzles: [{ ...PUZZLE, choices: [42, 48] }] };
      await player.read((game, config) => Object.assign(game, { config }).start(), config);
      await examine(player, /^Note/);
    },
  },

  async move(player) {
    await answer(player, '1');
    await player.click('Close');
  },

  async win(player) {
    await answer(player, '42');
    await examine(player, 'Exit door');
    await player.until((game) => game.status === 'won');
  },
};
