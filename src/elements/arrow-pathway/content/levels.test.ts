import { describe, expect, it } from 'vitest';
import { sameCell, tileAt } from '../../../core/model/grid.js';
import { finish } from '../../../core/model/job.js';
import { parse } from '../authoring.js';
import { SLICES_AT_ONCE } from '../rules/par-search.js';
import { rules } from '../rules/index.js';
import { isBlocked, isSideways, runOf } from '../rules/run.js';
import { search } from '../rules/solver.js';
import { CHAPTERS, levels } from './levels.js';

const parOf = (level) => finish(search(level)).par;

function withTiles(level, tiles, replacement) {
  return { ...level, grid: level.grid.map((row) => row.replace(tiles, replacement)) };
}

/** Every run that wins, with any number of arrows: each is tried on each new cell of each run. */
function* winningRuns({ grid, arrows }, plan = [], fromStride = 0) {
  const { strides, ending } = runOf(grid, plan);
  if (ending === 'won') yield strides;
  for (const [index, { to }] of strides.entries()) {
    const isNew = strides.findIndex((stride) => sameCell(stride.to, to)) === index;
    if (index < fromStride || !isNew || tileAt(grid, to) !== '.') continue;
    for (const arrow of new Set(arrows)) {
      const rest = { grid, arrows: arrows.replace(arrow, '') };
      yield* winningRuns(rest, [...plan, { x: to.x, y: to.y, arrow }], index + 1);
    }
  }
}

function everyWinHas(level, isIdea) {
  const wins = [...winningRuns(level)];
  return wins.length > 0 && wins.every((strides) => strides.some(isIdea));
}

/** What it means for each chapter's idea to be needed. */
const NEEDS = {
  flight: (level) => everyWinHas(level, ({ kind }) => kind === 'fly'),
  walls: (level) =>
    everyWinHas(level, ({ kind, heading }) => kind === 'bump' && isSideways(heading)),
  spikes: (level) => parOf(withTiles(level, /X/g, '~')) < parOf(level),
  fixedArrows: (level) => finish(search(withTiles(level, /[UDLR]/g, '~'))).kind === 'unsolvable',
  mist: (level) => parOf(withTiles(level, /~/g, '.')) < parOf(level),
  keys: (level) => parOf(withTiles(level, /K/g, '~')) < parOf(level),
};
const NEW_TILES = { spikes: /X/, fixedArrows: /[UDLR]/, mist: /~/, keys: /K/ };

describe('the built-in levels', () => {
  it('are 60 different ones, each with its own name, that the reader accepts', () => {
    expect(new Set(levels.map(rules.fingerprint)).size).to.equal(60);
    expect(new Set(levels.map(({ name }) => name.en)).size).to.equal(60);
    expect(parse(JSON.stringify({ levels })).levels).to.have.length(60);
  });

  it('fit a thumb, and start the cube on a block', () => {
    for (const { grid, name } of levels) {
      expect(Math.max(grid.length, grid[0].length), name.en).to.be.at.most(9);
      expect(isBlocked(grid, runOf(grid, []).strides[0].from, 'D'), name.en).to.equal(true);
    }
  });

  it('rise from par 1 to par 6', () => {
    expect([levels[0], levels.at(-1)].map(parOf)).to.eql([1, 6]);
  });

  it('have their par as soon as they open', () => {
    for (const level of levels)
      expect([...search(level)].length, level.name.en).to.be.below(SLICES_AT_ONCE);
  });

  for (const [idea, chapter] of Object.entries(CHAPTERS)) {
    describe(chapter.en, () => {
      const own = levels.filter((level) => level.chapter === chapter);

      it('has ten levels whose par never falls, and is the first with its tile', () => {
        expect(own).to.have.length(10);
        expect(own.map(parOf)).to.eql(own.map(parOf).sort());
        const first = levels.find(({ grid }) => NEW_TILES[idea]?.test(grid.join('')));
        expect(first).to.equal(idea in NEW_TILES ? own[0] : undefined);
      });

      for (const level of own) {
        it(`${level.name.en} is solvable, not without arrows, and needs the idea`, () => {
          expect(runOf(level.grid, finish(search(level)).plans[0]).ending).to.equal('won');
          expect(runOf(level.grid, []).ending).not.to.equal('won');
          expect(NEEDS[idea](level)).to.equal(true);
        });
      }
    });
  }
});
