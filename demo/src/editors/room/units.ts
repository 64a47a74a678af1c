/** A shop's draft always has a unit. One from before units, or a room that gains products, is given cm. */
import { isList, type Json, type JsonObject } from '../../../../src/core/model/index.js';
import { TILE_CM } from '../../../../src/elements/cozy-room/editing.js';
import { fieldOf, listIn, textIn, withFields, type Value } from '../json/slot.js';

/** What a tile stood for when a product's centimetres were kept as tiles. */
const PRODUCT_TILE_CM = 70;

export const unitIn = (shared: Value): string =>
  textIn(fieldOf(shared, 'unit')).trim().toLowerCase();

function scaled(size: Value, factor: number): Value {
  if (isList(size)) return size.map((side) => scaled(side, factor) ?? '');
  return typeof size === 'number' ? Number((size * factor).toFixed(1)) : size;
}

/** With its `size` and those of its `variants` multiplied. */
export function rescaled(holder: Json, factor: number): JsonObject {
  const variants = fieldOf(holder, 'variants');
  return withFields(holder, {
    size: scaled(fieldOf(holder, 'size'), factor),
    variants: variants && listIn(variants).map((variant) => rescaled(variant, factor)),
  });
}

/** A furnished room is given its size in tiles, by which the game knows that its places are tiles too. */
function inCentimetres(holder: JsonObject, usualSize: Value): JsonObject {
  const room = fieldOf(holder, 'room');
  const size = fieldOf(room, 'size') ?? fieldOf(holder, 'size') ?? usualSize ?? 8;
  const isFurnished = listIn(fieldOf(room, 'items')).length > 0;
  return withFields(rescaled(holder, TILE_CM), {
    room: isFurnished ? withFields(room, { size }) : room,
  });
}

export function withUnit<Draft extends { levels: readonly JsonObject[]; shared: JsonObject }>(
  draft: Draft,
  isShop = false,
): Draft {
  const { levels, shared } = draft;
  const products = listIn(fieldOf(shared, 'products'));
  if ((products.length === 0 && !isShop) || unitIn(shared)) return draft;
  return {
    ...draft,
    levels: levels.map((level) => inCentimetres(level, fieldOf(shared, 'size'))),
    shared: withFields(inCentimetres(shared, undefined), {
      unit: 'cm',
      products:
        products.length === 0
          ? undefined
          : products.map((product) => rescaled(product, PRODUCT_TILE_CM)),
    }),
  };
}
