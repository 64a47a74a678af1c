/** How the shared suites play <cozy-room>. test/games/README.md explains the fields. */
const CONTENT = {
  name: 'Nook',
  size: 4,
  room: { items: [{ kind: 'stool', x: 0, z: 0 }] },
  wishes: [{ kind: 'stool', count: 2 }],
};

/** A link to a room that holds an unknown item. */
const VISIT = '#room=eJyrVirKz89VsqpWyixJzS1WsoquVsrOzEtRslJKKUpMz89Tqo2trQUA_7ENXw';

/** N selects the next item: from none the first, and a lone item stays selected. */
const selectStool = (player) => player.press('n');

export default {
  tag: 'cozy-room',
  content: CONTENT,
  namedContent: (name) => ({ ...CONTENT, name }),
  badContent: { text: '{ "size": 40 }', message: /Size: expected a whole number from 4 to 16/ },
  damage: (save) => ({ ...save, room: { ...save.room, items: [{ kind: 'dragon' }] } }),
  key: 'ArrowRight',
  dialogButton: 'Share',
  hasUndo: true,
  hasHints: false,
  drawCalls: 60,

  gesture: {
    content: { size: 8, room: { items: [{ kind: 'wardrobe', x: 3, z: 4 }] } },
    path: [
      [0.47, 0.55],
      [0.6, 0.55],
      [0.7, 0.57],
    ],
    outcome: (game) =>
      game
        .exportState()
        .room.items.map(({ x, z }) => [x, z])
        .join(),
  },

  tour: {
    shelf: (player) => player.click('Pets'),
    selected: (player) => player.click('Rabbit'),
    async walls(player) {
      for (const name of ['Done', 'Catalogue', 'Walls']) await player.click(name);
    },
    sharing: (player) => player.click('Share'),
    async visiting(player) {
      await player.click('Close');
      await player.read((game, link) => {
        game.shareUrl = '/';
        location.hash = link;
      }, VISIT);
      await player.until((game) => game.shadowRoot.querySelector('.visit') !== null);
    },
  },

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
