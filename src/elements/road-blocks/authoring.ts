/** `game-tags/road-blocks/rules`: for level authors' scripts. It needs no DOM. */
import { finish, parseWith, readChoice, type ParseOptions } from '../../core/model/index.js';
import { boardOf } from './rules/board.js';
import { generateLevel, type Difficulty } from './rules/generator.js';
import type { RoadLevel } from './rules/level.js';
import { readBoardGrid, readContent } from './content/read.js';
import { resolveSeed } from './rules/seed.js';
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
  const difficulty = readChoice(
    choice.difficulty ?? 'medium',
    ['difficulty'],
    ['easy', 'medium', 'hard'],
  );
  return finish(generateLevel(resolveSeed(String(choice.seed), new Date()), difficulty));
}
