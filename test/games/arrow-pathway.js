/** How the shared suites play <arrow-pathway>. test/games/README.md explains the fields. */
const LEVEL = { name: 'Two Gaps', grid: ['.....', 'S...E', '#.#.#'], arrows: 'RR' };

/** Takes an arrow, and puts it a number of cells to the right of the cursor. */
async function placeOnward(player, cells, count) {
  await player.press('1');
  for (let step = 0; step < cells; step++) await player.press('ArrowRight');
  await player.press('Enter');
  await player.until((game, count) => game.exportState().placed.length === count, count);
}

/** Wherever the cursor is, this brings it to the cube. */
async function goToStart(player) {
  for (let step = 0; step < 4; step++) await player.press('ArrowLeft');
}

export default {
  tag: 'arrow-pathway',
  content: { levels: [LEVEL] },
  namedContent: (name) => ({ levels: [{ ...LEVEL, name }] }),
  badContent: {
    text: 'arrows: R|S..E|#.?#',
    message: /Level 1, row 2, column 3: unknown tile "\?"/,
  },
  damage: (save) => ({ ...save, placed: [{ x: 0, y: 2, arrow: 'R' }] }),
  key: 'ArrowRight',
  dialogButton: 'Levels',
  hasUndo: true,
  hasHints: true,
  drawCalls: 20,

  gesture: {
    prepare: (player) => player.press('1'),
    path: [[0.7, 0.5]],
    outcome: (game) => JSON.stringify(game.exportState().placed),
  },

  tour: {
    levels: (player) => player.click('Levels'),
    async holding(player) {
      await player.click('Close');
      await player.press('1');
    },
    running: (player) => player.click('GO'),
    lost: (player) => player.until(() => window.heard.some(({ type }) => type === 'game-lose')),
    hinted: (player) => player.click('Hint'),
  },

  async move(player) {
    await goToStart(player);
    await placeOnward(player, 1, 1);
  },

  async win(player) {
    if ((await player.read((game) => game.exportState().placed.length)) === 0)
      await this.move(player);
    await goToStart(player);
    await placeOnward(player, 3, 2);
    await player.press('g');
    await player.until((game) => game.status === 'won');
  },
};

/** Levels that keep the solver busy. Each `plan` wins. */
export const HARD_LEVELS = {
  /** Par 6, found shortly before the step limit. */
  slow: {
    grid: [
      '.....#.......#.E',
      '.##...#.S.......',
      '##..............',
      '#..#........#.#.',
      '#...............',
      '#.###..#....#.#.',
      '..#....####...#.',
      '........#.#...#.',
      '..#.........#...',
      '.....K..#.......',
    ],
    arrows: 'UURRDDLL',
    plan: [
      { x: 8, y: 4, arrow: 'L' },
      { x: 6, y: 9, arrow: 'L' },
      { x: 3, y: 9, arrow: 'U' },
      { x: 3, y: 8, arrow: 'R' },
      { x: 9, y: 9, arrow: 'R' },
      { x: 15, y: 9, arrow: 'U' },
    ],
  },
  /** The step limit comes first. */
  undecided: {
    grid: [
      '#...S....##.#...',
      '............#...',
      '..#..#...#......',
      '.......#..#....K',
      '.............#..',
      '.#.#.......#.#..',
      '.............#.#',
      '.##.............',
      '#...........#...',
      '.....#E.###..#..',
    ],
    arrows: 'UURRDDLL',
    plan: [
      { x: 4, y: 4, arrow: 'R' },
      { x: 14, y: 9, arrow: 'U' },
      { x: 14, y: 4, arrow: 'R' },
      { x: 15, y: 4, arrow: 'U' },
      { x: 15, y: 2, arrow: 'L' },
      { x: 11, y: 2, arrow: 'D' },
      { x: 7, y: 9, arrow: 'L' },
    ],
  },
  /** Takes millions of steps to rule out. */
  unsolvable: {
    grid: ['................', '.......#########', 'S......K.......E', '########.#.#.#.#'],
    arrows: 'RRRULDUL',
  },
};
