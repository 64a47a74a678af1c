/** How the shared suites play <cozy-room>. test/games/README.md explains the fields. */
const CONTENT = {
  name: 'Nook',
  size: 4,
  room: { items: [{ kind: 'stool', x: 0, z: 0 }] },
  wishes: [{ kind: 'stool', count: 2 }],
};

/** A link to a room that holds an unknown item. */
const VISIT = '#room=eJyrVirKz89VsqpWyixJzS1WsoquVsrOzEtRslJKKUpMz89Tqo2trQUA_7ENXw';

/** Pleased from the start, but for the star. */
const NEIGHBOUR = {
  neighbour: { name: 'Ada', portrait: 'wren', says: 'I need a desk with a view.' },
  size: 5,
  room: { items: [{ kind: 'desk', x: 1, z: 0 }, { kind: 'black-cat' }] },
  wishes: [
    { kind: 'desk', against: 'wall' },
    { kind: 'office-chair', beside: 'desk', facing: 'desk', star: true },
  ],
};

/** Over its budget from the start. */
const SHOP = {
  currency: 'EUR',
  budget: 1000,
  room: { items: [{ product: 'oslo' }] },
  products: [{ id: 'oslo', like: 'sofa', name: 'Oslo', price: 1018.5, url: 'https://a.example/' }],
};

const openContent = (player, config) =>
  player.read((game, config) => Object.assign(game, { config }).start(), config);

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
    search: (player) => player.click('Search'),
    async rooms(player) {
      await player.click('My rooms');
      await player.until((game) => game.shadowRoot.querySelector('.gallery') !== null);
    },
    newRoom: (player) => player.click('New room'),
    async sharing(player) {
      for (const name of ['Close', 'Share']) await player.click(name);
    },
    async visiting(player) {
      await player.click('Close');
      await player.read((game, link) => {
        game.shareUrl = '/';
        location.hash = link;
      }, VISIT);
      await player.until((game) => game.shadowRoot.querySelector('.visit') !== null);
    },
    async meeting(player) {
      await player.read((game) => Object.assign(game, { shareUrl: undefined, id: 'street' }).id);
      await openContent(player, { levels: [NEIGHBOUR, { ...NEIGHBOUR, size: 6 }] });
      await player.until((game) => game.shadowRoot.querySelector('.speech') !== null);
    },
    request: (player) => player.click('Let’s decorate'),
    async reaction(player) {
      await player.click('Show it');
      await player.until((game) => game.shadowRoot.querySelector('.earned') !== null);
    },
    async street(player) {
      for (const name of ['Keep decorating', 'Neighbours']) await player.click(name);
    },
    async shop(player) {
      await player.read((game) => (game.id = 'shop'));
      await openContent(player, SHOP);
      await player.until((game) => game.shadowRoot.querySelector('.till') !== null);
    },
    shoppingList: (player) => player.click(/^Shopping list/),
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
