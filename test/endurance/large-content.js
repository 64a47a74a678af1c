/** Content and saves that can be made in any size, to see how the cost of each grows. */
import { levels as arrowLevels } from '../../dist/lib/arrow-pathway/rules.js';
import { levels as pictures } from '../../dist/lib/memory-sketcher/rules.js';
import { levels as roadLevels } from '../../dist/lib/road-blocks/rules.js';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** The same ten over and over, so that a longer pack is no harder. */
const pack = (count, levels, fields) => ({
  levels: times(count, (index) => ({
    name: `Level ${index}`,
    ...Object.fromEntries(fields.map((field) => [field, levels[index % 10][field]])),
  })),
});

/** Scattered blocks, with a clear way along the top and down the right side. */
function board(cells) {
  const side = Math.round(Math.sqrt(cells));
  const tileAt = (x, y) => {
    if (y === 0) return x === 0 ? 'S' : '.';
    if (x === side - 1) return y === side - 1 ? 'E' : '.';
    return (x * 7 + y * 11) % 5 === 0 ? '#' : '.';
  };
  return { levels: [{ grid: times(side, (y) => times(side, (x) => tileAt(x, y)).join('')) }] };
}

/** Small things, as 500 pieces of furniture would fit in no room. */
function room(count) {
  const kinds = 'succulent cactus bonsai tulips globe books kettle cake gift candles'.split(' ');
  const items = times(count, (index) => ({
    kind: kinds[index % kinds.length],
    x: (index % 32) / 2,
    z: Math.floor(index / 32),
  }));
  return { size: 16, room: { items } };
}

/** A stroke a second, of 30 points each. */
export const drawing = (seconds) =>
  times(seconds, (stroke) =>
    times(30, (dot) => [
      0.5 + 0.4 * Math.sin(stroke * 1.7 + dot / 9),
      0.5 + 0.4 * Math.sin(stroke * 2.3 + dot / 7),
    ]),
  );

const scenario = (count) => ({
  puzzles: times(count, (index) => ({ question: `${index} + 1`, answer: index + 1 })),
});

/** `make(size)` gives a `config`, fields for a `save`, or both; `keys` then make a change. */
export const LARGE_CONTENT = [
  {
    tag: 'cozy-room',
    unit: 'items',
    largest: 500,
    make: (size) => ({ config: room(size) }),
    keys: ['n', 'c'],
  },
  {
    tag: 'road-blocks',
    unit: 'cells',
    largest: 1600,
    make: (size) => ({ config: board(size) }),
    keys: ['h'],
  },
  {
    tag: 'memory-sketcher',
    unit: 'seconds of drawing',
    largest: 300,
    make: (size) => ({ config: pack(1, pictures, ['strokes']), save: { strokes: drawing(size) } }),
    keys: ['Enter'],
  },
  {
    tag: 'road-blocks',
    unit: 'levels',
    largest: 500,
    make: (size) => ({ config: pack(size, roadLevels, ['grid']) }),
    keys: ['h'],
  },
  {
    tag: 'arrow-pathway',
    unit: 'levels',
    largest: 500,
    make: (size) => ({ config: pack(size, arrowLevels, ['grid', 'arrows']) }),
    keys: ['h'],
  },
  {
    tag: 'memory-sketcher',
    unit: 'pictures',
    largest: 200,
    make: (size) => ({ config: pack(size, pictures, ['strokes']) }),
    keys: [],
  },
  {
    tag: 'mystery-room',
    unit: 'puzzles',
    largest: 10,
    make: (size) => ({ config: scenario(size) }),
    keys: ['h'],
  },
];

const request = (index) => ({
  room: { items: [{ kind: 'window', wall: 'north', along: 1, y: 1.5 }] },
  wishes: [
    { kind: 'desk', under: 'window' },
    { kind: 'books', on: 'desk', count: 1 + (index % 3) },
  ],
});

/** About ten times what a host usually gives. */
export const TENFOLD_CONTENT = {
  'road-blocks': { '500 levels': () => pack(500, roadLevels, ['grid']) },
  'arrow-pathway': { '500 levels': () => pack(500, arrowLevels, ['grid', 'arrows']) },
  'memory-sketcher': { '200 pictures': () => pack(200, pictures, ['strokes']) },
  'mystery-room': { 'a bank of 200 questions': () => ({ ...scenario(200), draw: 20 }) },
  'cozy-room': {
    '300 items': () => room(300),
    '100 requests': () => ({ levels: times(100, request) }),
    '500 products': () => ({
      products: times(500, (id) => ({ id, like: 'sofa', name: `Sofa ${id}`, price: id })),
    }),
  },
};

/** Runs in the page: opens what `make` gave, and starts it. */
export async function openContent(game, { config, save }) {
  await Object.assign(game, { config }).start();
  if (save) game.importState({ ...game.exportState(), ...save });
  await game.updateComplete;
}
