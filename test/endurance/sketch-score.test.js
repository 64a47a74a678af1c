import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { accuracy, levels } from 'game-tags/memory-sketcher/rules';
import { runnerImport } from 'vite';

const {
  module: { fromMemory },
} = await runnerImport('/test/support/from-memory.ts');

const zigzag = (turns) => [
  Array.from({ length: turns }, (_, turn) => [
    0.15 + 0.7 * (turn % 2),
    0.15 + (0.7 * turn) / (turns - 1),
  ]),
];

describe("<memory-sketcher>'s score", () => {
  for (const { name, strokes, id } of levels) {
    it(`passes ${name.en} from a good memory, as no other picture, and not by scribbling`, () => {
      const drawings = [1, 2, 3].map((attempt) => fromMemory(strokes, `${id} ${attempt}`));
      for (const drawing of drawings) assert.ok(accuracy(strokes, drawing) >= 80);
      for (const other of levels.filter((level) => level.id !== id))
        assert.ok(accuracy(other.strokes, drawings[0]) < 80, `as ${other.name.en}`);
      assert.ok(accuracy(strokes, zigzag(60)) <= 40);
    });
  }
});
