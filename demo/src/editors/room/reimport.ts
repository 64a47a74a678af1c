/** Next month's import, which keeps what was picked by hand since the last. */
import type { Json, JsonObject } from '../../../../src/core/model/index.js';
import { fieldOf, listIn, objectIn, textIn, withFields, type Value } from '../json/slot.js';

const isSame = (one: Value, other: Value): boolean => JSON.stringify(one) === JSON.stringify(other);
const said = (holder: Value, field: string): string => textIn(fieldOf(holder, field));

/** By its id, or by its name where that is the only one and the ids have changed. */
function twinOf(
  product: Json,
  others: readonly Json[],
  siblings: readonly Json[],
): Json | undefined {
  const alike = (all: readonly Json[], field: string, to: Json): Json[] =>
    all.filter((each) => said(each, field) === said(to, field));
  const [namesake, second] = alike(others, 'name', product);
  const isRenumbered = namesake && !second && alike(siblings, 'id', namesake).length === 0;
  return alike(others, 'id', product)[0] ?? (isRenumbered ? namesake : undefined);
}

/** `last` is the product as it was imported before. Without it, only what a sheet cannot say counts as picked. */
function merged(theirs: JsonObject, mine: Value, last: Value): JsonObject {
  if (mine === undefined) return theirs;
  const isPicked = (field: string): boolean => {
    const [own, old, next] = [mine, last, theirs].map((each) => fieldOf(each, field));
    if (last === undefined)
      return (
        own !== undefined &&
        (field === 'like' ||
          (next === undefined && field !== 'price') ||
          textIn(own).startsWith('data:'))
      );
    // A price that the shop has changed since is the newer.
    return !isSame(own, old) && (field !== 'price' || isSame(old, next));
  };
  const fields = Object.keys({ ...objectIn(last), ...objectIn(mine) }).filter(
    (field) => field !== 'variants' && isPicked(field),
  );
  const [own = [], old = [], next = []] = [mine, last, theirs].map((each) =>
    listIn(fieldOf(each, 'variants')),
  );
  const isAdded = (variant: Json): boolean =>
    last !== undefined && !twinOf(variant, old, own) && !twinOf(variant, next, own);
  const variants = [...reimported(next, own, old), ...own.filter(isAdded)];
  return withFields(theirs, {
    ...Object.fromEntries(fields.map((field) => [field, fieldOf(mine, field)])),
    variants: variants.length > 0 ? variants : undefined,
  });
}

export function reimported(
  theirs: readonly Json[],
  mine: readonly Json[],
  last: readonly Json[],
): JsonObject[] {
  return theirs.map((each) => {
    const before = twinOf(each, last, theirs);
    // Its number or its name may have been changed by hand.
    const own = twinOf(each, mine, theirs) ?? (before && twinOf(before, mine, last));
    return merged(withFields(each, {}), own, before);
  });
}
