import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { toCourse } from '../../../core/model/course.js';
import { Session } from '../../../core/model/session.js';
import { solve } from '../authoring.js';
import { boardOf } from './board.js';
import { rules } from './index.js';
import { slide } from './slide.js';
import { explore, shortestRoute } from './solver.js';

/** Where these moves leave the ball, and how the last one ended. */
function after(rows, moves) {
  const board = boardOf(rows.split('|'));
  let last = { to: board.start };
  for (const move of moves) last = slide(board, last.to, move);
  return last && `${last.outcome} ${last.to.x},${last.to.y}`;
}

const sessionOf = (rows) =>
  new Session('road-blocks', rules, toCourse(rules, [{ grid: rows.split('|') }]));

describe('a slide', () => {
  for (const [rule, rows, moves, result] of [
    ['stops before a wall', 'S..#.', 'R', 'stopped 2,0'],
    ['stops at the edge', 'S...', 'R', 'stopped 3,0'],
    ['is no move into a wall beside the ball', 'S#', 'R', null],
    ['wins by touching the exit', 'S.E..', 'R', 'won 2,0'],
    ['is caught by a laser', 'S.XE', 'R', 'trapped 2,0'],
    ['is caught by a timed laser on the first move', 'S!E', 'R', 'trapped 1,0'],
    ['passes a timed laser on the second', '.S!E', 'LR', 'won 3,0'],
    ['is caught by it on the third', '.S.!E|...##', 'DUR', 'trapped 3,0'],
    ['may rest on a timed laser, and leave it', '.S!#|##E#', 'LRD', 'won 2,1'],
    ['is reversed by a spring', '..S.*', 'R', 'stopped 0,0'],
    ['is turned by /', '..|S/', 'R', 'stopped 1,0'],
    ['is turned by \\', 'S\\|..', 'R', 'stopped 1,1'],
    ['rests on an angled spring that turns it into a wall', 'S/.', 'R', 'stopped 1,0'],
    ['leaves an angled spring unturned', 'S/.', 'RR', 'stopped 2,0'],
    ['goes on from the twin portal', 'SA#..|#A...', 'R', 'stopped 4,1'],
    ['rests on the twin, and leaves it as floor', 'SA#|..A', 'RL', 'stopped 0,1'],
    ['crosses portals as floor before the switch', 'SA.|K#A', 'R', 'stopped 2,0'],
    ['finds them open later in the same slide', 'SKA.|A...', 'R', 'stopped 3,1'],
    ['never ends between two springs', '*.S.*', 'R', 'endless 2,0'],
    ['never ends round two portals', 'A.S.A', 'R', 'endless 2,0'],
    ['never ends in a round that a switch opened', 'S.AK.A', 'R', 'endless 3,0'],
  ]) {
    it(rule, () => expect(after(rows, moves)).to.equal(result));
  }
});

describe('an attempt', () => {
  it('restarts on a laser, and undo goes back to before that move', () => {
    const session = sessionOf('S..|E.X');
    session.play('R');
    expect(session.play('D').loss).to.equal('trapped');
    expect(session.state).to.deep.include({
      moves: '',
      position: boardOf(session.level.grid).start,
    });
    session.undo();
    expect(session.state.moves).to.equal('R');
  });

  it('does not count an endless slide', () => {
    const session = sessionOf('*S*|#E#');
    expect(session.play('R').effects.outcome).to.equal('endless');
    expect([session.state.moves, session.canUndo]).to.eql(['', false]);
  });

  it('scores par over moves, less ten a hint, and at least ten', () => {
    const score = (moves, hints) =>
      rules.score({ grid: ['S.', '#E'] }, { moves: 'R'.repeat(moves) }, hints);
    expect([score(0, 0), score(2, 0), score(3, 0), score(3, 2), score(2, 12), score(50, 0)]).to.eql(
      [100, 100, 67, 47, 10, 10],
    );
  });
});

const grids = fc
  .record({
    width: fc.integer({ min: 3, max: 5 }),
    tiles: fc.array(fc.constantFrom(...'........###X!*/\\'), { minLength: 20, maxLength: 20 }),
    extras: fc.constantFrom('', 'AA', 'AAK', 'AABB'),
    places: fc.shuffledSubarray([...Array(12).keys()], { minLength: 6, maxLength: 6 }),
  })
  .map(({ width, tiles, extras, places }) => {
    const cells = [...tiles];
    [...`SE${extras}`].forEach((tile, index) => (cells[places[index]] = tile));
    return [0, 1, 2, 3].map((row) => cells.slice(row * width, (row + 1) * width).join(''));
  });

/** The fewest moves that win, by trying every sequence up to a length. It shares no search with the solver. */
function fewestMoves(board, position, limit) {
  if (limit === 0) return Infinity;
  const lengths = [...'URDL'].map((move) => {
    const result = slide(board, position, move);
    return result?.outcome === 'won'
      ? 1
      : result?.outcome === 'stopped'
        ? 1 + fewestMoves(board, result.to, limit - 1)
        : Infinity;
  });
  return Math.min(...lengths);
}

describe('the solver', () => {
  const DEPTH = 7;

  it('is as short as brute force, and finds nothing where that finds nothing', () => {
    const agrees = (grid) => {
      const length = solve({ grid })?.length ?? Infinity;
      const board = boardOf(grid);
      expect(fewestMoves(board, board.start, DEPTH)).to.equal(length > DEPTH ? Infinity : length);
    };
    fc.assert(fc.property(grids, agrees), { numRuns: 600 });
  });

  it('wins by the rules from wherever random play has left the ball', () => {
    const wins = (grid, wander) => {
      fc.pre(solve({ grid }) !== null);
      const session = sessionOf(grid.join('|'));
      for (const move of wander) if (!session.preview(move)?.win) session.play(move);
      const route = shortestRoute(boardOf(session.level.grid), session.state.position);
      fc.pre(route !== null);

      const resumed = sessionOf(grid.join('|'));
      resumed.restore(session.toSave());
      expect(resumed.state).to.eql(session.state);
      expect([...route].map((move) => Boolean(resumed.play(move).win))).to.eql(
        [...route].map((_, index) => index === route.length - 1),
      );
    };
    fc.assert(fc.property(grids, fc.array(fc.constantFrom(...'URDL'), { maxLength: 12 }), wins), {
      numRuns: 300,
    });
  });

  it('rolls over no cell twice the same way, however many slides share a lane', () => {
    const board = boardOf(['S.......', '......#.', '........', '.....#..', '#.......', '...#....']);
    const steps = [...explore(board, board.start)].flatMap(({ last }) =>
      last.visits.map(({ cell, heading }) => `${cell.x} ${cell.y} ${heading}`),
    );
    expect(steps.length).to.be.above(40);
    expect(new Set(steps).size).to.equal(steps.length);
  });

  it('takes a grid in any form, and gives null for one with no exit', () => {
    expect([
      solve({
        grid: [
          [2, 0],
          [1, 3],
        ],
      }),
      solve({ grid: 's.|#e' }),
      solve({ grid: ['S.'] }),
    ]).to.eql(['RD', 'RD', null]);
  });
});
