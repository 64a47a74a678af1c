/** Arithmetic on a puzzle's variables. Nothing here can run code. */
import jsep from 'jsep';
import { ContentError, messageOf, quote, type Place } from '../../../../../../core/model/index.js';

const LONGEST_FORMULA = 300;

export type Lookup = (name: string) => number | undefined;

const gcd = (a: number, b: number): number => (b > 0.5 ? gcd(b, a % b) : a);
const degrees = (of: (radians: number) => number) => (angle: number) =>
  Number(of((angle * Math.PI) / 180).toFixed(14));

/** π is not exact, so neither are the zeros of these. */
const radians = (of: (angle: number) => number) => (angle: number) =>
  Math.abs(of(angle)) < Math.min(Math.abs(angle) * 1e-15, 1e-9) ? 0 : of(angle);
const floor = (value: number): number => Math.floor(tidied(value));

/** Where two numbers nearly cancel, their noise is a large part of what is left: 100.1 − 100. */
function sum(a: number, b: number): number {
  const exact = a + b;
  const places = 14 - Math.floor(Math.log10(Math.max(Math.abs(a), Math.abs(b))));
  if (!(places >= 4 && places <= 100)) return exact;
  const short = Number(exact.toFixed(places - 4));
  return short === Number(exact.toFixed(places)) ? short : exact;
}

type Row = readonly [work: (...values: number[]) => number, least?: number, most?: number];

/** Each takes one number, unless its row says how many. */
const FUNCTIONS = new Map(
  Object.entries<Row>({
    abs: [Math.abs],
    sqrt: [Math.sqrt],
    floor: [floor],
    ceil: [(value) => Math.ceil(tidied(value))],
    min: [Math.min, 1, Infinity],
    max: [Math.max, 1, Infinity],
    pow: [Math.pow, 2, 2],
    exp: [Math.exp],
    ln: [Math.log],
    log: [(value, base = 10) => Math.log10(value) / Math.log10(base || NaN), 1, 2],
    sin: [radians(Math.sin)],
    cos: [radians(Math.cos)],
    tan: [radians(Math.tan)],
    sind: [degrees(Math.sin)],
    cosd: [degrees(Math.cos)],
    tand: [degrees(Math.tan)],
    gcd: [(...values) => values.map((each) => Math.abs(tidied(each))).reduce(gcd), 1, Infinity],
    round: [
      (value, places = 0) =>
        (Math.sign(value) * Math.round(tidied(Math.abs(value) * 10 ** places))) / 10 ** places,
      1,
      2,
    ],
  }),
);

const OPERATORS = new Map(
  Object.entries<(a: number, b: number) => number>({
    '+': sum,
    '-': (a, b) => sum(a, -b),
    '*': (a, b) => a * b,
    '/': (a, b) => a / b,
    '%': (a, b) =>
      Number.isInteger(a) && Number.isInteger(b) ? ((a % b) + b) % b : sum(a, -b * floor(a / b)),
    '**': (a, b) => a ** b,
  }),
);

/** jsep forgets brackets, and reads -a^2 as (-a)^2. This sign before a bracket keeps the two apart. */
const GROUP = '~';

/** Without the noise of binary fractions, which makes 0.1 × 3 into 0.30000000000000004. */
export function tidied(value: number): number {
  return Number.isInteger(value) ? value + 0 : Number(value.toPrecision(14));
}

/** Throws for a formula that cannot be read. Working it out throws where there is no answer. */
export function compile(formula: string, place: Place): (lookup: Lookup) => number {
  const refuse = (why: string): never => {
    throw new ContentError(`${quote(formula)} cannot be worked out: ${why}.`, place);
  };
  if (formula.length > LONGEST_FORMULA) refuse(`it is over ${LONGEST_FORMULA} letters long`);
  if (formula.includes(GROUP)) refuse(`it cannot use ${GROUP}`);
  const parse = (): jsep.Expression => {
    const source = formula
      .replace(/^=/, '')
      .replace(/\^/g, '**')
      .replace(/[×·]/g, '*')
      .replace(/÷/g, '/')
      .replace(/[−–]/g, '-')
      .replace(/\{/g, '(')
      .replace(/\}/g, ')')
      .replace(/(?<![\p{L}_][\p{L}\p{M}\d_]* *)\(/gu, `${GROUP}(`);
    try {
      return jsep(source);
    } catch (error) {
      return refuse(
        messageOf(error)
          .replace(/ at character \d+/, '')
          .toLowerCase(),
      );
    }
  };
  const tree = parse();
  return (lookup) => {
    const valueOf = (expression: jsep.Expression): number => {
      const node = expression as jsep.CoreExpression;
      if (node.type === 'Literal' && typeof node.value === 'number') return node.value;
      if (node.type === 'Identifier') {
        const value = lookup(node.name) ?? (/^(pi|π)$/i.test(node.name) ? Math.PI : undefined);
        return value ?? refuse(`${quote(node.name)} is not a number in "vars"`);
      }
      if (node.type === 'UnaryExpression' && ['-', '+', GROUP].includes(node.operator))
        return valueOf(node.argument) * (node.operator === '-' ? -1 : 1);
      if (node.type === 'BinaryExpression') {
        const base = node.left as jsep.CoreExpression;
        if (node.operator === '**' && base.type === 'UnaryExpression' && base.operator !== GROUP)
          return valueOf({ ...base, argument: { ...node, left: base.argument } });
        const operate = OPERATORS.get(node.operator) ?? refuse(`it cannot use ${node.operator}`);
        const [left, right] = [valueOf(node.left), valueOf(node.right)];
        if (right === 0 && '/%'.includes(node.operator)) refuse('it divides by zero');
        return operate(left, right);
      }
      if (node.type === 'CallExpression' && typeof node.callee.name === 'string') {
        const known = `${quote(node.callee.name)} is not one of ${[...FUNCTIONS.keys()].join(', ')}`;
        const [work, least = 1, most = 1] = FUNCTIONS.get(node.callee.name) ?? refuse(known);
        const { length } = node.arguments;
        if (length < least || length > most)
          refuse(
            `${node.callee.name} cannot take ${length} ${length === 1 ? 'number' : 'numbers'}`,
          );
        return work(...node.arguments.map(valueOf));
      }
      return refuse('use numbers, variables, + - * / ^ % and brackets, with a sign between each');
    };
    const value = valueOf(tree);
    return Number.isFinite(value) ? tidied(value) : refuse('the result is not a number');
  };
}
