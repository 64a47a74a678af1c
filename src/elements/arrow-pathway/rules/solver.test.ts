import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findTiles } from '../../../core/model/grid.js';
import { finish } from '../../../core/model/job.js';
import { rules } from './index.js';
import { nextHint } from './hint.js';
import { runOf } from './run.js';
import { search } from './solver.js';

const tile = fc.constantFrom(...'..............#####X~UDLR');

const smallLevels = fc
  .record({ width: fc.integer({ min: 3, max: 5 }), height: fc.integer({ min: 2, max: 4 }) })
  .chain(({ width, height }) => {
    const size = width * height;
    return fc
      .record({
        tiles: fc.array(tile, { minLength: size, maxLength: size }),
        spots: fc.uniqueArray(fc.nat(size - 1), { minLength: 2, maxLength: 3 }),
        arrows: fc.array(fc.constantFrom(...'UDLR'), { minLength: 2, maxLength: 4 }),
      })
      .map(({ tiles, spots, arrows }) => {
        const cells = tiles.map((each, index) => 'SEK'[spots.indexOf(index)] ?? each);
        const grid = cells.join('').match(new RegExp(`.{${width}}`, 'g'));
        return { grid, arrows: arrows.join('') };
      });
  });

/** Tries every way to add `count` of the arrows to a plan, on the cells. */
function canWin(grid, plan, cells, arrows, count) {
  if (count === 0) return runOf(grid, plan).ending === 'won';
  const kinds = [...new Set(arrows)];
  return cells.some(({ x, y }, index) => {
    const later = cells.slice(index + 1);
    return kinds.some((arrow) =>
      canWin(grid, [...plan, { x, y, arrow }], later, arrows.replace(arrow, ''), count - 1),
    );
  });
}

function parByBruteForce({ grid, arrows }) {
  for (let count = 0; count <= arrows.length; count++)
    if (canWin(grid, [], findTiles(grid, '.'), arrows, count)) return count;
  return undefined;
}

const isAllowed = (level, plan) =>
  rules.play(level, rules.start(level), { type: 'arrange', plan }) !== null;

describe('the solver', () => {
  it('agrees with brute force on small boards', () => {
    const pars = new Set();
    const agrees = fc.property(smallLevels, (level) => {
      const { kind, par, plans = [] } = finish(search(level));
      expect(kind).not.to.equal('undecided');
      expect(par).to.equal(parByBruteForce(level));
      for (const plan of plans) {
        expect(plan).to.have.length(par);
        expect(isAllowed(level, plan)).to.equal(true);
        expect(runOf(level.grid, plan).ending).to.equal('won');
      }
      pars.add(par);
    });
    fc.assert(agrees, { numRuns: 1500 });
    expect([...pars]).to.include.members([undefined, 0, 1, 2, 3]);
  });

  it('counts once an arrow that serves before the key and after it', () => {
    // The right arrow carries the cube to the key, and again on its second lap to the exit.
    const lap = { grid: ['SD~~L', '#.EKU'], arrows: 'R' };
    expect(finish(search(lap)).plans).to.eql([[{ x: 1, y: 1, arrow: 'R' }]]);
  });

  it('rules out a walled-in exit without a step of search', () => {
    const grid = ['S'.padEnd(16, '.'), ...Array(13).fill('.'.repeat(16))];
    grid.push('##'.padStart(16, '.'), '#E'.padStart(16, '.'));
    expect(finish(search({ grid, arrows: 'UURRDDLL' }, 0)).kind).to.equal('unsolvable');
  });

  it('stops undecided at its step limit', () => {
    const level = { grid: ['S.....E', '#.#.#.#'], arrows: 'RRR' };
    expect(finish(search(level, 2)).kind).to.equal('undecided');
    expect(finish(search(level)).par).to.equal(3);
  });
});

describe('hints', () => {
  it('lead from any plan to a win at par, one right arrow at a time', () => {
    const leads = fc.property(smallLevels, fc.array(fc.nat()), (level, choices) => {
      const { par, plans } = finish(search(level));
      fc.pre(par > 0);
      const cells = findTiles(level.grid, '.');
      let plan = [...level.arrows.slice(0, Math.min(choices.length, cells.length))].map(
        (arrow, index) => ({ ...cells.splice(choices[index] % cells.length, 1)[0], arrow }),
      );
      for (let given = 1, isLast = false; !isLast; given++) {
        ({ plan, isLast } = nextHint(level, plan, plans));
        expect(isAllowed(level, plan)).to.equal(true);
        expect(given).to.be.at.most(par);
      }
      expect(plan).to.have.length(par);
      expect(runOf(level.grid, plan).ending).to.equal('won');
    });
    fc.assert(leads, { numRuns: 300 });
  });

  it('keep a right arrow of any best plan, and a wrong one that is in nobody’s way', () => {
    const level = { grid: ['.........', 'S.......E', '##.##.#.#'], arrows: 'RRRU' };
    const { plans } = finish(search(level));
    for (const x of [1, 2]) {
      const mine = [
        { x, y: 1, arrow: 'R' },
        { x: 0, y: 0, arrow: 'U' },
      ];
      const { plan, added } = nextHint(level, mine, plans);
      expect(plan).to.eql([...mine, added]);
      expect(added.x).to.be.above(3);
    }
  });
});
