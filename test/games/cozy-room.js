/** How the shared suites play <cozy-room>. test/games/README.md explains the fields. */
const CONTENT = {
  name: 'Nook',
  size: 4,
  room: { items: [{ kind: 'stool', x: 0, z: 0 }] },
  wishes: [{ kind: 'stool', count: 2 }],
};

/** N selects the next item: from none the first, and a lone item stays selected. */
const selectStool = (player) => player.press('n');

export default {
  tag: 'cozy-room',
  content: CONTENT,
  namedContent: (name) => ({ ...CONTENT, name }),
  badContent: { text: '{ "size": 40 }', message: /Size: expected a whole number from 4 to 16/ },
  damage: (save) => ({ ...save, room: { ...save.room, items: [{ kind: 'dragon' }] } }),
  key: 'ArrowRight',
  hasUndo: true,
  hasHints: false,
  drawCalls: 60,

  async move(player) {
    await selectStool(player);
    await player.press('ArrowRight');
    await player.until((game) => game.exportState().room.items[0].x === 1);
  },

  async win(player) {
    await selectStool(player);
    await player.press('x');
    await player.until((game) => game.status === 'won');
  },
};
