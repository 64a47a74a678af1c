import { expect, test } from 'vitest';
import { contentOf, read, revive } from '../demo/src/editors/room/draft.js';

test("a shop's draft in tiles opens in cm, with its typed sizes and all of its room", () => {
  const items = [
    { product: 'a', x: 0, z: 0 },
    { kind: 'bed', x: 3, z: 0 },
  ];
  const shared = { products: [{ id: 'a', like: 'sofa', size: [3, 1, 1.2] }] };
  const content = contentOf(revive({ levels: [{ size: 6, room: { items } }], shared, open: 0 }));
  expect(content).toMatchObject({ unit: 'cm', size: 450, products: [{ size: [210, 70, 84] }] });
  const { levels, warnings } = read(content, 'https://shop.example/');
  expect([levels[0].start.size, levels[0].start.items.map(({ x }) => x), warnings]).toEqual([
    [6, 6],
    [0, 3],
    [],
  ]);
});
