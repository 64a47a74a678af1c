import { expect, it } from 'vitest';
import { range, readSave, Session, toCourse } from '../../../../../core/model/index.js';
import { rules } from '../../../rules/index.js';
import { layoutOf } from '../../../rules/layout.js';
import { fromFragment, toFragment } from '../../sharing/content/link.js';
import { readWhole } from '../../../content/read-whole.js';
import { readSharedRoom } from '../../../content/read.js';

const OSLO = { id: 'oslo-3', like: 'sofa', name: 'Sofa Oslo', price: 899, colors: ['#c8102e'] };
const read = (content) => readWhole(JSON.stringify(content), 'https://shop.example/plan/');
const sessionOf = (content) =>
  new Session('cozy-room', rules, toCourse(rules, read(content).levels));

it('offers the built-in items only where the catalog asks', () => {
  const offered = (content) => read({ products: [OSLO], ...content }).levels[0].offered;
  expect(offered({})).toEqual([]);
  expect(offered({ catalog: ['rabbit'] }).map(({ kind }) => kind)).toEqual(['rabbit']);
});

it('adds prices up exactly', () => {
  const products = [0.1, 0.2, 19.99].map((price, id) => ({ id, like: 'cake', price }));
  const items = [0, 1, 2, 2, 2].map((product) => ({ product }));
  const { cost, products: counts } = sessionOf({ products, room: { items } }).toSave();
  expect(cost).toBe(60.27);
  expect(counts).toMatchObject([1, 1, 3].map((count, id) => ({ id: String(id), count })));
});

it.each([
  [{ like: 'spaceship' }, 'Product 1 ("x"), like: unknown kind "spaceship".'],
  [{ price: -1 }, 'Product 1 ("x"), price: expected a number'],
  [{ colors: ['#12'] }, 'Product 1 ("x"), colors: expected'],
  [{ url: 'javascript:alert(1)' }, 'Product 1 ("x"), url: expected an http or https address'],
  [{ size: [200, 90] }, 'Product 1 ("x"), size, width in tiles: expected a number'],
  [{ id: '' }, 'Product 1, id: it is empty.'],
])('leaves out a product with %j, and opens the rest', (mistake, message) => {
  const { levels, warnings } = read({ products: [{ id: 'x', like: 'bed', ...mistake }, OSLO] });
  expect([...levels[0].shop.products.keys()]).toEqual(['oslo-3']);
  expect(warnings).toEqual([expect.stringContaining(message)]);
});

it('takes 500 products and no more, each id once', () => {
  const products = (count) => range(count).map((id) => ({ id, like: 'bed', url: `bed/${id}` }));
  const { shop } = read({ products: products(500) }).levels[0];
  expect(shop.products.get('499').url).toBe('https://shop.example/plan/bed/499');
  expect(() => read({ products: products(501) })).toThrow(/500/);
  expect(read({ products: [OSLO, OSLO] }).warnings).toEqual([
    'Product 2: another has the id "oslo-3". It is left out.',
  ]);
});

it('keeps a withdrawn product in a save and a link, at its size and at no cost', async () => {
  const room = { items: [{ product: 'oslo-3' }] };
  const before = sessionOf({ products: [{ ...OSLO, size: [4, 2] }], room });
  const after = sessionOf({ products: [] });
  after.restore(readSave(JSON.stringify(before.toSave()), 'cozy-room'));
  expect(after.toSave()).toMatchObject({ room: before.toSave().room, products: [], cost: 0 });
  const linked = readSharedRoom(await fromFragment(await toFragment(before.state)));
  for (const each of [after.state, linked.room])
    expect(layoutOf(each).solids).toMatchObject([
      { width: 4, depth: 2, item: { color: '#c8102e', product: { name: 'Sofa Oslo' } } },
    ]);
});
