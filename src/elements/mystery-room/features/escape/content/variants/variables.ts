/** `vars`: what each variable may be, and the drawing of one value for each. */
import {
  ContentError,
  isList,
  isObject,
  quote,
  readFields,
  readList,
  readNumber,
  readString,
  toNumber,
  type Json,
  type Place,
  type Text,
} from '../../../../../../core/model/index.js';
import { readWords } from '../../../../content/fields.js';
import { compile, tidied, type Lookup } from './formula.js';

const LIMITS = { variables: 26, size: 1e12 };
export const MOST_VALUES = 200;

export type Value = number | Text;
export type Values = ReadonlyMap<string, Value>;

export interface Variable {
  readonly name: string;
  /** How many values it can take. */
  readonly count: number;
  readonly valueAt: (position: number, lookup: Lookup) => Value;
}

type Domain = Omit<Variable, 'name'>;

export function readVariables(value: Json | undefined, place: Place): Variable[] {
  if (value === undefined) return [];
  if (!isObject(value)) throw new ContentError('expected names, as in { "a": [2, 9] }.', place);
  readList(Object.keys(value), place, LIMITS.variables);
  return Object.entries(value).map(([name, domain = null]) => {
    const here = [...place, quote(name)];
    if (/^[\p{L}_][\p{L}\p{M}\d_]*$/u.test(name)) return { name, ...readDomain(domain, here) };
    throw new ContentError('a name is letters and digits, and begins with a letter.', here);
  });
}

/** Two numbers, or three of which the third steps evenly from the first to the second. */
export function isRange(values: readonly Json[]): boolean {
  const [min, max, step] = values.map(toNumber);
  if (min === undefined || max === undefined) return false;
  const steps = tidied((max - min) / (step ?? 0));
  return (
    values.length === 2 ||
    (values.length === 3 && max > min && Number.isInteger(steps) && steps > 1)
  );
}

function readDomain(value: Json, place: Place): Domain {
  if (isList(value))
    return isRange(value) ? rangeOf(value[0], value[1], value[2], place) : listOf(value, place);
  if (!isObject(value)) return listOf([value], place);
  const { min, max, step, list, formula } = readFields(
    value,
    ['min', 'max', 'step', 'list', 'formula'],
    place,
  );
  if (list !== undefined) return listOf(list, [...place, 'list']);
  if (formula === undefined) return rangeOf(min, max, step, place);
  const work = compile(readString(formula, place), place);
  return { count: 1, valueAt: (_, lookup) => work(lookup) };
}

function listOf(value: Json, place: Place): Domain {
  const values = readList(value, place, MOST_VALUES).map((entry) =>
    typeof entry === 'number' ? entry : readWords(entry, place),
  );
  if (values.length === 0) throw new ContentError('give at least one value.', place);
  return { count: values.length, valueAt: (position) => values[position] ?? 0 };
}

function rangeOf(
  least: Json | undefined,
  most: Json | undefined,
  stride: Json | undefined,
  place: Place,
): Domain {
  const sizes = { min: -LIMITS.size, max: LIMITS.size };
  const min = readNumber(least, [...place, 'min'], sizes);
  const max = readNumber(most, [...place, 'max'], sizes);
  const step = readNumber(stride ?? 1, [...place, 'step'], { ...sizes, min: 1e-9 });
  if (min > max) throw new ContentError(`it runs backwards, from ${min} to ${max}.`, place);
  if (stride === undefined && (min % 1 || max % 1))
    throw new ContentError('a range that is not of whole numbers needs a "step".', place);
  return {
    count: Math.floor(tidied((max - min) / step)) + 1,
    valueAt: (position) => tidied(Number((min + position * step).toFixed(12))),
  };
}

export function lookupIn(values: Values): Lookup {
  return (name) => {
    const value = values.get(name);
    return typeof value === 'object' ? undefined : toNumber(value);
  };
}

/** Gives each variable the value at the position that `pick` names. */
export function assign(variables: readonly Variable[], pick: (of: Variable) => number): Values {
  const values = new Map<string, Value>();
  for (const variable of variables)
    values.set(variable.name, variable.valueAt(pick(variable), lookupIn(values)));
  return values;
}
