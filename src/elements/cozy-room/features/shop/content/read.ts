/** Reads a shop's `products`, `currency` and `budget`. */
import {
  ContentError,
  describeProblem,
  isDataAddress,
  isList,
  isObject,
  localise,
  quote,
  readAddress,
  readFields,
  readList,
  readNumber,
  readString,
  readText,
  type Json,
  type Place,
} from '../../../../../core/model/index.js';
import { SIDE } from '../../../rules/read-items.js';
import { readColor, readName } from '../../../rules/read-name.js';
import { THOUSANDTHS, WALL_HEIGHT } from '../../../rules/room.js';
import { Shop, type Product } from '../rules/shop.js';
import { entryOf, isKind } from '../../../content/catalog.js';
import { leavingOut, type Fields, type ProductRange } from '../../../content/read.js';

export const MAX_PRODUCTS = 500;
export const MOST_COLORS = 32;
/** Five hundred of the dearest still add up exactly, in thousandths. */
const MONEY = { min: 0, max: 1e10 };
const FIELDS = [
  ...(['id', 'like', 'name', 'price', 'colors', 'colours'] as const),
  ...(['size', 'category', 'url', 'image'] as const),
];

const readMoney = (value: Json | undefined, place: Place): number | undefined =>
  value === undefined ? value : Math.round(readNumber(value, place, MONEY) * THOUSANDTHS);

function resolved(address: string, base: string | undefined): string {
  try {
    return new URL(address, base).href;
  } catch {
    return '';
  }
}

function readUrl(value: Json, place: Place, base: string | undefined, kinds: RegExp): string {
  const typed = readAddress(value, place);
  const address = !typed || isDataAddress(typed) ? typed : resolved(typed, base);
  if (kinds.test(address)) return address;
  throw new ContentError(`expected an http or https address, but found ${quote(typed)}.`, place);
}

/** Width, depth and height. Two numbers are a footprint, or on a wall the width and the height. */
function readSize(value: Json, like: string, place: Place): number[] {
  const { layer, size } = entryOf(like);
  const [width, second, third] = readList(value, place, 3);
  const isFlat = layer === 'wall' && third === undefined;
  const [depth, height = size[1]] = isFlat ? [size[2], second ?? null] : [second, third];
  return [
    readNumber(width, [...place, 'width in tiles'], SIDE),
    readNumber(depth, [...place, 'depth in tiles'], SIDE),
    layer === 'rug'
      ? size[1]
      : readNumber(height, [...place, 'height in tiles'], { ...SIDE, max: WALL_HEIGHT }),
  ];
}

/** `numbered` says which one it is, such as `product 3`. */
export function readProduct(
  value: Json,
  numbered: string,
  warnings: string[],
  base?: string,
): Product {
  const fields = readFields(value, FIELDS, [numbered], warnings);
  const id = readString(fields.id, [numbered, 'id']);
  if (!id) throw new ContentError('it is empty.', [numbered, 'id']);
  const at = (field: string): Place => [`${numbered} (${quote(id)})`, field];
  const like = readName(fields.like, at('like'));
  if (!isKind(like)) throw new ContentError(`unknown kind ${quote(like)}.`, at('like'));
  const { size, category, url, image, colours, colors = colours ?? [] } = fields;
  const listed = isList(colors) ? readList(colors, at('colors'), MOST_COLORS) : [colors];
  const own = [...new Set(listed.map((color) => readColor(color, at('colors'))))];
  const name = readText(fields.name ?? id, at('name')) || id;
  return {
    id,
    like,
    name,
    price: readMoney(fields.price, at('price')),
    colors: own.length > 0 ? own : [entryOf(like).color],
    label: {
      id,
      name: localise(name, 'en'),
      size: size === undefined ? size : readSize(size, like, at('size')),
    },
    category: category === undefined ? category : readText(category, at('category')),
    url: url === undefined ? url : readUrl(url, at('url'), base, /^https?:/),
    image:
      image === undefined
        ? image
        : readUrl(image, at('image'), base, /^(https?:|file:|blob:|data:image\/)/i),
  };
}

function readCurrency(value: Json | undefined, warnings: string[]): string | undefined {
  const code = value === undefined ? value : readString(value, ['currency']).toUpperCase();
  if (code === undefined || /^[A-Z]{3}$/.test(code)) return code;
  const problem = `expected a code like EUR, but found ${quote(code)}. Prices are plain numbers.`;
  warnings.push(describeProblem(problem, ['currency']));
  return undefined;
}

/** A host's room, in which an item need name only its `product`. */
function stocked(room: Json, products: ReadonlyMap<string, Product>): Json {
  if (!isObject(room)) return room;
  const { room: inner, items } = readFields(room, ['room', 'items'], ['room']);
  if (inner !== undefined) return { ...room, room: stocked(inner, products) };
  if (!isList(items)) return room;
  const stock = (item: Json): Json => {
    if (!isObject(item)) return item;
    const { product: id, colour } = readFields(item, ['product', 'colour'], []);
    if (typeof id !== 'string' && typeof id !== 'number') return item;
    const product = products.get(String(id).trim());
    // Without a kind, it is then reported by its product's id.
    if (!product) return { kind: id, ...item };
    const { like, colors, label } = product;
    return { color: colour ?? colors[0], ...item, kind: like, name: label.name, size: label.size };
  };
  return { ...room, items: items.map(stock) };
}

/** `base` is what the products' addresses are relative to. */
export function readRange(fields: Fields, warnings: string[], base?: string): ProductRange {
  const products = new Map<string, Product>();
  for (const [index, value] of readList(fields.products, ['products'], MAX_PRODUCTS).entries()) {
    const numbered = `product ${index + 1}`;
    try {
      const product = readProduct(value, numbered, warnings, base);
      if (products.has(product.id))
        throw new ContentError(`another has the id ${quote(product.id)}.`, [numbered]);
      products.set(product.id, product);
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      leavingOut(warnings)(error);
    }
  }
  const currency = readCurrency(fields.currency, warnings);
  return {
    shop: new Shop(products, currency, readMoney(fields.budget, ['budget'])),
    stocked: (room) => stocked(room, products),
  };
}
