import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fill } from './fill.js';
import { compile } from './formula.js';

const valueOf = (formula) => compile(formula, [])((name) => ({ a: 2 })[name]);

/** The other evaluator: exact fractions, worked out while the formula is written. It parses nothing. */
const SUM = 1,
  PRODUCT = 2,
  SIGNED = 3,
  POWER = 4,
  ATOM = 5;
const at = (rank, { text, rank: own }) => (own < rank ? `(${text})` : text);
const made = (text, rank, over, under) =>
  under < 0n ? { text, rank, over: -over, under: -under } : { text, rank, over, under };
const floorOf = ({ over, under }) => (over - (((over % under) + under) % under)) / under;

const { term } = fc.letrec((tie) => {
  const two = (make) => fc.tuple(tie('term'), tie('term')).map(([x, y]) => make(x, y));
  return {
    term: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(
        fc.constant(made('a', ATOM, 2n, 1n)),
        fc.integer({ min: 1, max: 300 }).map((n) => made(String(n / 100), ATOM, BigInt(n), 100n)),
      ),
      two((x, y) =>
        made(
          `${at(SUM, x)}+${at(PRODUCT, y)}`,
          SUM,
          x.over * y.under + y.over * x.under,
          x.under * y.under,
        ),
      ),
      two((x, y) =>
        made(
          `${at(SUM, x)} - ${at(PRODUCT, y)}`,
          SUM,
          x.over * y.under - y.over * x.under,
          x.under * y.under,
        ),
      ),
      two((x, y) =>
        made(`${at(PRODUCT, x)}*${at(SIGNED, y)}`, PRODUCT, x.over * y.over, x.under * y.under),
      ),
      two((x, y) =>
        y.over
          ? made(`${at(PRODUCT, x)}/${at(SIGNED, y)}`, PRODUCT, x.over * y.under, x.under * y.over)
          : x,
      ),
      tie('term').map((x) => made(`-${at(SIGNED, x)}`, SIGNED, -x.over, x.under)),
      tie('term').map((x) => made(`${at(ATOM, x)}^2`, POWER, x.over ** 2n, x.under ** 2n)),
      tie('term').map((x) =>
        made(`floor(${at(PRODUCT, x)}*100)`, ATOM, floorOf({ ...x, over: x.over * 100n }), 1n),
      ),
    ),
  };
});

describe('a formula', () => {
  it('gives what exact fractions do', () => {
    const agrees = ({ text, over, under }) => {
      const exact = Number(over) / Number(under);
      expect(valueOf(text), text).to.be.closeTo(exact, Math.abs(exact) * 1e-9);
    };
    fc.assert(fc.property(term, agrees), { seed: Number(process.env.SEED ?? 1), numRuns: 3000 });
  });

  const VALUES = {
    'floor(0.29*100)': 29,
    'ceil(0.07*100)': 7,
    'floor((100.1-100)*10)': 1,
    '0.3 % 0.1': 0,
    'sin(pi)': 0,
    'cos(pi/2)': 0,
    '8/-a^2': -2,
    '2^-a^2': 1 / 16,
    '(-a)^2': 4,
    'log(8,2)': 3,
    'gcd(12,18,4)': 2,
  };
  for (const [formula, value] of Object.entries(VALUES))
    it(`${formula} is ${value}`, () => expect(valueOf(formula)).to.equal(value));

  it('ignores no argument', () => {
    expect(() => valueOf('sqrt(4,2)')).to.throw(/sqrt cannot take 2 numbers/);
  });
});

describe('a negative value has brackets where it needs them', () => {
  const TEXTS = {
    '\\({a}^2\\)': '\\({(-3)}^2\\)',
    '\\(5 - {a} \\times 2{a}\\)': '\\(5 - {(-3)} \\times 2{(-3)}\\)',
    '\\({a} + x^{a} = \\frac{a}{a} \\le {a}\\)': '\\({-3} + x^{-3} = \\frac{-3}{-3} \\le {-3}\\)',
    '{a}² at {a} °C': '(-3)² at -3 °C',
  };
  for (const [question, shown] of Object.entries(TEXTS))
    it(question, () => {
      expect(fill({ puzzles: [{ vars: { a: -3 }, question }] }, '').puzzles[0].question).to.equal(
        shown,
      );
    });
});
