/** Plays <mystery-room>'s locked layout to its end, for every size of list and many seeds. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { runnerImport } from 'vite';

// Through Vite, as Node 20 does not run TypeScript.
const { openRoom, sums, tryEverything } = (await runnerImport('./test/support/escape.ts')).module;

const SEEDS = 100;

describe('the locked layout', () => {
  for (let count = 1; count <= 20; count++) {
    it(`of ${count} puzzles can be finished with each of ${SEEDS} seeds`, () => {
      for (let seed = 0; seed < SEEDS; seed++) {
        // Every other list has requirements that run against its order.
        const puzzles = sums(count).map((puzzle, at) =>
          seed % 2 && at + (seed % 5) + 2 <= count
            ? { ...puzzle, requires: at + (seed % 5) + 2 }
            : puzzle,
        );
        const session = openRoom({ layout: 'locked', puzzles }, { seed: `${seed}` });
        assert.ok(tryEverything(session).won, `seed ${seed}`);
      }
    });
  }
});
