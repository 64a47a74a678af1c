import { quote } from './content-error.js';
import type { NumberRange } from './json-fields.js';
import { clamp, toNumber } from './maths.js';

export type Scalar = string | number | null | undefined;

/** An empty attribute, as a CMS writes for a field left blank, is the same as none. */
export function toText(value: Scalar): string | undefined {
  const text = String(value ?? '').trim();
  return text === '' ? undefined : text;
}

export function wordsIn(value: Scalar): string[] {
  return (
    toText(value)
      ?.toLowerCase()
      .split(/[\s,]+/) ?? []
  );
}

/** Reads simple attributes. A bad value gives the nearest good one or none, and warns once. */
export class AttributeReader {
  readonly #warnedValues = new Map<string, string>();

  constructor(private readonly warn: (message: string) => void) {}

  number(name: string, value: Scalar, range: NumberRange): number | undefined {
    const { min, max, whole } = range;
    const typed = toNumber(value);
    const number = typed === undefined ? typed : clamp(whole ? Math.round(typed) : typed, min, max);
    const span = max === Infinity ? `${min} up` : `${min} to ${max}`;
    const wanted = `a ${whole ? 'whole ' : ''}number from ${span}`;
    this.check(name, value, typed !== undefined && typed === number, wanted, number);
    return number;
  }

  /** The first choice is the default. */
  choice<Choice extends string>(
    name: string,
    value: Scalar,
    choices: readonly [Choice, ...Choice[]],
  ): Choice {
    const choice = choices.find((known) => known === toText(value)?.toLowerCase());
    this.check(name, value, choice !== undefined, `one of ${choices.join(', ')}`, choices[0]);
    return choice ?? choices[0];
  }

  check(
    name: string,
    value: Scalar,
    isValid: boolean,
    wanted: string,
    used?: string | number,
  ): void {
    const text = toText(value);
    if (isValid || text === undefined) {
      this.#warnedValues.delete(name);
    } else if (this.#warnedValues.get(name) !== text) {
      this.#warnedValues.set(name, text);
      this.warn(`${name}=${quote(text)} is not ${wanted}; using ${used ?? 'the default'}.`);
    }
  }
}
