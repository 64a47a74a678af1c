import { describe, expect, it } from 'vitest';
import { isRight } from '../../../../authoring.js';
import { readScenario } from '../../../../content/read.js';
import { compile } from './formula.js';

const deal = (json, seed, more = {}) => readScenario(json, { seed: `${seed}`, ...more }).levels[0];
const one = (puzzle, seed = 1, more = {}) => deal({ puzzles: [puzzle] }, seed, more).puzzles[0];
const seeds = [...Array(24).keys()];
const BANK = Array.from({ length: 200 }, (_, at) => ({ question: `Q${at}`, answer: at }));

describe('a formula', () => {
  for (const [formula, value] of [
    ['a * 3 + 1', 13],
    ['-a^2', -16],
    ['2 * -a ^ 2', -32],
    ['2^3^2', 512],
    ['2 ^ -1 * a', 2],
    ['8 / -a * 2', -4],
    ['1 - -a', 5],
    ['1e-1 * 3', 0.3],
    ['round(1.005, 2)', 1.01],
    ['sqrt({a}) × gcd(12, 18) ÷ sind(30)', 24],
  ]) {
    it(`${formula} is ${value}`, () =>
      expect(compile(formula, [])((name) => ({ a: 4 })[name])).to.equal(value));
  }

  for (const [formula, why] of [
    ['a +', 'expected expression'],
    ['b * 2', '"b" is not a number in "vars"'],
    ['1 / (a - 3)', 'it divides by zero when a = 3'],
    ['sqrt(-a)', 'the result is not a number'],
    ['a.constructor', 'use numbers'],
    ['constructor(1)', '"constructor" is not one of'],
    ['a a', 'use numbers'],
  ]) {
    it(`${formula} is refused by place`, () =>
      expect(() => one({ question: 'Q', vars: { a: [2, 9] }, formula })).to.throw(
        `Puzzle 1, formula: "${formula}" cannot be worked out: ${why}`,
      ));
  }

  it('takes two decimal places for a result that has no end', () => {
    const puzzle = { vars: { a: [1, 9] }, formula: 'a / 3' };
    const takes = (given) => isRight(puzzle, given, { vars: { a: 1 } });
    expect(['1/3', '0.33', '0.3'].map(takes)).to.eql([true, true, false]);
  });
});

describe('variables', () => {
  for (const [a, values] of [
    [
      [2, 4],
      ['2', '3', '4'],
    ],
    [
      [0.1, 0.3, 0.1],
      ['0.1', '0.2', '0.3'],
    ],
    [{ min: 0, max: 12, step: 5 }, ['0', '10', '5']],
    [
      [2, 3, 5],
      ['2', '3', '5'],
    ],
    [{ list: [2, 9] }, ['2', '9']],
    [
      ['cats', 'dogs'],
      ['cats', 'dogs'],
    ],
  ]) {
    it(`draw ${values} from ${JSON.stringify(a)}`, () => {
      const drawn = seeds.map(
        (seed) => one({ question: '{a}', answer: 1, vars: { a } }, seed).question,
      );
      expect([...new Set(drawn)].sort()).to.eql(values);
    });
  }

  it('stand in any text, keep their braces in TeX, and are written as the language does', () => {
    const puzzle = one(
      {
        question: '{a} {z} {=a * 2} \\(\\frac{a}{b}\\)',
        vars: { a: { list: [1.125] }, b: [12, 12] },
        choices: ['{b}', '{a}'],
        formula: 'a',
        hints: '{b}',
      },
      1,
      { lang: 'de' },
    );
    expect(puzzle).to.deep.include({
      question: '1,125 {z} 2,25 \\(\\frac{1{,}125}{12}\\)',
      hints: ['12'],
      answers: ['1'],
    });
  });

  it("are the same in every puzzle when they are the scenario's", () => {
    const puzzle = { question: '{a}', formula: 'a' };
    const { puzzles, closing } = deal(
      { vars: { a: [1, 999] }, closing: '{a}', puzzles: [puzzle, puzzle] },
      5,
    );
    expect(puzzles.flatMap(({ question, answers }) => [question, ...answers])).to.eql(
      Array(4).fill(closing),
    );
  });
});

describe('a variant', () => {
  it('draws from a bank, the same for the same seed', () => {
    const ids = (seed) => deal({ draw: 8, puzzles: BANK }, seed).puzzles.map(({ id }) => id);
    expect(new Set(ids(1)).size).to.equal(8);
    expect(ids(1)).to.eql(ids(1)).and.not.eql(ids(2));
    expect(() => deal({ draw: 21, puzzles: BANK }, 1)).to.throw(
      'Draw: expected a whole number from 1 to 20',
    );
    expect(() => deal({ draw: 8, puzzles: [...BANK, BANK[0]] }, 1)).to.throw('the limit is 200');
  });

  it('always has the puzzles that others need', () => {
    const puzzles = [...BANK.slice(0, 9), { question: 'Q', answer: 1, requires: 9, reward: 'key' }];
    for (const seed of seeds.slice(0, 10))
      expect(
        deal({ draw: 3, puzzles }, seed)
          .puzzles.slice(1)
          .map(({ id }) => id),
      ).to.eql(['9', '10']);
    expect(() => deal({ draw: 1, puzzles }, 1)).to.throw('2 puzzles are always needed');
  });

  it('shuffles choices and spots, and still marks the right choice', () => {
    const json = {
      shuffle: true,
      puzzles: [{ question: 'Q', choices: ['a', 'b', 'c'], answer: 'b' }],
    };
    const dealt = seeds.map((seed) => deal(json, seed).puzzles[0]);
    const places = dealt.map(({ control }) =>
      control.options.findIndex(({ text }) => text === 'b'),
    );
    expect(new Set(places).size).to.equal(3);
    expect(new Set(dealt.map(({ spot }) => spot)).size).to.be.above(6);
    expect(dealt.every(({ mark }, at) => mark([`${places[at]}`]).isRight)).to.equal(true);
  });

  it("has one fingerprint for players' own seeds, and one for each fixed seed", () => {
    const json = { draw: 2, puzzles: BANK.slice(0, 9) };
    const own = (seed) => deal(json, seed, { isOwn: true }).fingerprint;
    expect(own(1)).to.equal(own(2));
    expect(deal(json, 1).fingerprint).not.to.equal(deal(json, 2).fingerprint);
  });
});
