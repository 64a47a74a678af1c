import type { Layout } from './scenario.js';

/**
 * The shape of a layout, without its wording. Saves from before questions had identities know their
 * scenario only by this, so what it gives must never change.
 */
export function outlineOf({ puzzles, locks }: Layout): unknown[] {
  return [
    ...puzzles.map((puzzle) => [
      puzzle.id,
      puzzle.kind,
      puzzle.answers,
      puzzle.spot,
      [...puzzle.requires, ...puzzle.finds],
      puzzle.papers.length,
      puzzle.reward !== undefined,
      puzzle.givesKey,
    ]),
    ...locks.map(({ site, requires, finds, holds }) => [site, requires, finds, holds.length]),
  ];
}
