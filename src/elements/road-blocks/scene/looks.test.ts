import { expect, it } from 'vitest';
import { levels } from '../content/levels.js';
import { lookOf } from './looks.js';

it('gives each chapter one look, whose light and palette are its own', () => {
  const looks = [...new Set(levels.map(lookOf))];
  expect(levels.map((level) => looks.indexOf(lookOf(level)))).to.eql(
    levels.map((_, index) => Math.floor(index / 10)),
  );
  for (const part of Object.keys(looks[0]))
    expect(new Set(looks.map((look) => JSON.stringify(look[part]))).size, part).to.equal(6);
});

it("gives a host's level the look of its most advanced tile", () => {
  expect(lookOf({ grid: ['S.E'] })).to.equal(lookOf(levels[0]));
  expect(lookOf({ grid: ['SXA.AE'] })).to.equal(lookOf(levels[30]));
});
