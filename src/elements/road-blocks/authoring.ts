/** `game-tags/road-blocks/rules`: for level authors' scripts. It needs no DOM. */
import {
  DIFFICULTIES,
  finish,
  parseWith,
  readChoice,
  readDay,
  type Difficulty,
  type ParseOptions,
} from '../../core/model/index.js';
import { boardOf } from './rules/board.js';
import { dailyLevel, generateLevel } from './rules/generator.js';
import type { RoadLevel } from './rules/level.js';
import { readBoardGrid, readContent } from './content/read.js';
import { shortestRoute } from './rules/solver.js';

export { levels } from './content/levels.js';

/** Reads levels as the tag does, from text or a file's bytes. Throws what the tag would show. */
export function parse(
  text: string | Uint8Array,
  options?: ParseOptions,
): { levels: readonly RoadLevel[] } {
  return parseWith((clean) => finish(readContent(clean)), text, options);
}

/** A shortest solution, such as `"RDL"`, or null. */
export function solve(level: {
  grid: string | readonly (string | readonly (string | number)[])[];
}): string | null {
  return shortestRoute(boardOf(readBoardGrid(level.grid, ['level'])));
}

/** The level that the tag plays for a `seed` and `difficulty`. */
export function generate(choice: { seed: string | number; difficulty?: Difficulty }): RoadLevel {
  const difficulty = readChoice(choice.difficulty ?? 'medium', ['difficulty'], DIFFICULTIES);
  return finish(generateLevel(String(choice.seed).trim(), difficulty));
}

/** The generated level of a day, such as `"2027-03-01"`. It is the same in every release. */
export function daily(date: string | Date): RoadLevel {
  return finish(dailyLevel(readDay(date, ['date'])));
}
