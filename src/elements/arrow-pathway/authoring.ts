/** `game-tags/arrow-pathway/rules`: for level authors' scripts. It needs no DOM. */
import {
  DIFFICULTIES,
  finish,
  parseWith,
  readChoice,
  readDay,
  type Difficulty,
  type ParseOptions,
} from '../../core/model/index.js';
import { readContent, readLevel } from './content/read.js';
import { dailyLevel, generateLevel } from './rules/generator.js';
import type { ArrowLevel, Placement } from './rules/level.js';
import { search, STEP_LIMIT } from './rules/solver.js';

export { levels } from './content/levels.js';

class SearchLimitError extends Error {
  override name = 'SearchLimitError';
}

/** Reads levels as the tag does, from text or a file's bytes. Throws what the tag would show. */
export function parse(
  text: string | Uint8Array,
  options?: ParseOptions,
): { levels: readonly ArrowLevel[] } {
  return parseWith((clean) => finish(readContent(clean, Infinity)), text, options);
}

/**
 * The fewest arrows that win, in the order that the cube meets them, or null when none do.
 * Throws an error named `SearchLimitError` when the search ends undecided.
 */
export function solve(level: {
  grid: string | readonly (string | readonly string[])[];
  arrows?: string | readonly string[];
}): Placement[] | null {
  const verdict = finish(search(readLevel(level)));
  if (verdict.kind === 'solved') return [...(verdict.plans[0] ?? [])];
  if (verdict.kind === 'unsolvable') return null;
  throw new SearchLimitError(
    `The search reached its limit of ${STEP_LIMIT} steps. Fewer arrows or less open air shorten it.`,
  );
}

/** The level that the tag plays for a `seed` and `difficulty`. */
export function generate(choice: { seed: string | number; difficulty?: Difficulty }): ArrowLevel {
  const difficulty = readChoice(choice.difficulty ?? 'medium', ['difficulty'], DIFFICULTIES);
  return finish(generateLevel(String(choice.seed).trim(), difficulty));
}

/** The generated level of a day, such as `"2027-03-01"`. It is the same in every release. */
export function daily(date: string | Date): ArrowLevel {
  return finish(dailyLevel(readDay(date, ['date'])));
}
