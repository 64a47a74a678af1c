import type { Layout } from './scenario.js';

/**
 * What makes a layout the one that it is. No wording is in it, so that mending a typo or adding a
 * language keeps everyone's progress. Saves depend on it, so what it gives must never change.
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
