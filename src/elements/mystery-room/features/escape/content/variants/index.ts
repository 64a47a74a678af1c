/** A different room for each player. */
import { ContentError } from '../../../../../../core/model/index.js';
import type { VariantReader } from '../../../../content/read-with.js';
import { shuffled } from '../../../../content/shuffle.js';
import { fill } from './fill.js';

/** Puzzles that the room hangs on are always in it. The drawn keep the author's order. */
const draw: VariantReader['draw'] = (bank, { puzzles, locks }, count, random, kept) => {
  if (count === bank.length) return [...bank];
  const needs = [...puzzles, ...puzzles.flatMap(({ digits }) => digits), ...locks];
  const named = new Set(needs.flatMap(({ requires }) => requires));
  const fixed = bank.filter(({ givesKey }, index) => givesKey || named.has(index));
  if (fixed.length > count) {
    const problem = `${fixed.length} puzzles are always needed, by others or by locks, so draw at least that many.`;
    throw new ContentError(problem, ['draw']);
  }
  const drawn = [
    ...new Set([
      ...fixed,
      ...bank.filter(({ number }) => kept.includes(number)),
      ...shuffled(bank, random),
    ]),
  ].slice(0, count);
  return bank.filter((draft) => drawn.includes(draft));
};

export const variantReader: VariantReader = { fill, draw };
