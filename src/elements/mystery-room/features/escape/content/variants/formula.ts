/** Arithmetic on a puzzle's variables. Nothing here can run code. */
import jsep from 'jsep';
import { ContentError, messageOf, quote, type Place } from '../../../../../../core/model/index.js';

const LONGEST_FORMULA = 300;

export type Lookup = (name: string) => number | undefined;

const gcd = (a: number, b: number): number => (b > 0.5 ? gcd(b, a % b) : a);
const degrees = (of: (radians: number) => number) => (angle: number) =>
  Number(of((angle * Math.PI) / 180).toFixed(14));

const FUNCTIONS = new Map(
  Object.entries<(...values: number[]) => number>({
    abs: Math.abs,
    sqrt: Math.sqrt,
    floor: Math.floor,
    ceil: Math.ceil,
    min: Math.min,
    max: Math.max,
    pow: Math.pow,
    exp: Math.exp,
    ln: Math.log,
    log: Math.log10,
    sin: Math.sin,
    cos: Math.cos,
    tan: Math.tan,
    sind: degrees(Math.sin),
    cosd: degrees(Math.cos),
    tand: degrees(Math.tan),
    gcd: (a, b) => gcd(Math.abs(a), Math.abs(b)),
    round: (value, places = 0) =>
      (Math.sign(value) * Math.round(tidied(Math.abs(value) * 10 ** places))) / 10 ** places,
  }),
);

const OPERATORS = new Map(
  Object.entries<(a: number, b: number) => number>({
    '+': (a, b) => a + b,
    '-': (a, b) => a - b,
    '*': (a, b) => a * b,
    '/': (a, b) => a / b,
    '%': (a, b) => ((a % b) + b) % b,
    '**': (a, b) => a ** b,
  }),
);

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
  const parse = (): jsep.Expression => {
    const source = formula
      .replace(/^=/, '')
      .replace(/\^/g, '**')
      .replace(/[×·]/g, '*')
      .replace(/÷/g, '/')
      .replace(/[−–]/g, '-')
      .replace(/\{/g, '(')
      .replace(/\}/g, ')')
      // jsep would read -a ** 2 as (-a) ** 2.
      .replace(/(?<=(?:^|[(,+*-])(?<!\*\*) *)(?<![\d.]e)-/g, '-1*');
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
      if (node.type === 'UnaryExpression' && ['-', '+'].includes(node.operator))
        return valueOf(node.argument) * (node.operator === '-' ? -1 : 1);
      if (node.type === 'BinaryExpression') {
        const operate = OPERATORS.get(node.operator) ?? refuse(`it cannot use ${node.operator}`);
        const [left, right] = [valueOf(node.left), valueOf(node.right)];
        if (right === 0 && '/%'.includes(node.operator)) refuse('it divides by zero');
        return operate(left, right);
      }
      if (node.type === 'CallExpression' && typeof node.callee.name === 'string') {
        const known = `${quote(node.callee.name)} is not one of ${[...FUNCTIONS.keys()].join(', ')}`;
        return (FUNCTIONS.get(node.callee.name) ?? refuse(known))(...node.arguments.map(valueOf));
      }
      return refuse('use numbers, variables, + - * / ^ % and brackets, with a sign between each');
    };
    const value = valueOf(tree);
    return Number.isFinite(value) ? tidied(value) : refuse('the result is not a number');
  };
}
