import { describe, expect, it } from 'vitest';
import { daily, generate, parse, solve } from '../authoring.js';
import { LANDSCAPES } from '../content/landscapes.js';
import { runOf } from './run.js';

// test/endurance/dailies.test.js goes through a year.
describe('a generated level', () => {
  it('is proved at its par, and does not win with no arrows', () => {
    for (const level of [generate({ seed: 'class 4b', difficulty: 'easy' }), daily('2027-03-08')]) {
      expect(solve(level)).to.have.length(2);
      expect(runOf(level.grid, []).ending).not.to.equal('won');
    }
  });

  it('is built of bands whose choices are all of one size', () => {
    for (const band of LANDSCAPES.flatMap(({ bands }) => bands))
      expect(new Set(band.replace(/[.#]/g, '_').split(' ')).size, band).to.equal(1);
  });
});

it("reads a host's date, in text and in JSON", () => {
  expect(parse('date: 1 March 2027|arrows: R|S...E|##.##').levels[0].date).to.equal('2027-03-01');
  expect(() => parse('{ "date": "soon", "arrows": "R", "grid": "S...E|##.##" }')).to.throw(
    'Level 1, date: "soon" is not a date.',
  );
});
