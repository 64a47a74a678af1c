/** A price or a budget stays in the draft as it was typed, and is read as a shop's sheet is. */
import type { Json } from '../../../../src/core/model/index.js';
import { amountIn, isAmbiguous } from '../../../../src/tools/products/index.js';
import { fieldOf, listIn, textIn, withFields } from '../json/slot.js';

/** Throws for what is no amount, or could be two. `owner` is whose it is, for the message. */
export function withAmount<Holder extends Json>(
  holder: Holder,
  field: string,
  owner: string,
): Holder {
  const typed = fieldOf(holder, field);
  if (typeof typed !== 'string') return holder;
  const amount = amountIn(typed, undefined);
  const start = `${owner}: the ${field} “${typed}”`;
  if (amount === undefined) throw new Error(`${start} is no amount. Write it like 899.50.`);
  if (isAmbiguous(typed))
    throw new Error(
      `${start} can be read in two ways. Write ${amount}, or ${typed.replace(/\d[.,]\d+/, '$&0')} for the smaller.`,
    );
  return withFields(holder, { [field]: amount }) as Holder;
}

/** A product with its own price and its variants' as numbers. */
export function withPrices(product: Json): Json {
  const name = textIn(fieldOf(product, 'name')) || 'A product';
  const variants = listIn(fieldOf(product, 'variants')).map((variant, at) =>
    withAmount(variant, 'price', `${name}, variant ${at + 1}`),
  );
  return withFields(withAmount(product, 'price', name), {
    variants: variants.length > 0 ? variants : undefined,
  });
}
