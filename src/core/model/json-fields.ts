/** Readers that turn a host's JSON into typed values, or say what is wrong and where. */
import distance from 'leven';
import { ContentError, describeProblem, quote, type Place } from './content-error.js';
import { MAX_WORD_BYTES } from './content-size.js';
import { isList, isObject, type Json } from './json.js';
import { toNumber } from './maths.js';
import type { Text } from './text.js';

const MOST_WARNINGS = 50;
const LONGEST_NAME = 40;
const MOST_LISTED = 40;

export function looksLikeJson(text: string): boolean {
  return /^\s*(\{|\[\s*[[\]{"“'\d])/.test(text);
}

export function mismatch(wanted: string, value: Json | undefined, place: Place): ContentError {
  if (value === undefined) return new ContentError(`this is missing; give ${wanted}.`, place);
  const found = isList(value) ? 'a list' : isObject(value) ? 'an object' : quote(String(value));
  return new ContentError(`expected ${wanted}, but found ${found}.`, place);
}

/**
 * The named fields of an object, whatever their letter case. `null` counts as absent. `warnings`
 * gains a line for each other field, as a misspelt one would go unnoticed.
 */
export function readFields<Name extends string>(
  value: Json | undefined,
  names: readonly Name[],
  place: Place,
  warnings?: string[],
): Partial<Record<Name, Json>> {
  if (!isObject(value)) throw mismatch('an object in { }', value, place);
  const fields: Partial<Record<Name, Json>> = {};
  const lowerCase = names.map((name) => name.toLowerCase());
  for (const [key, field] of Object.entries(value)) {
    const name = names[lowerCase.indexOf(key.trim().toLowerCase())];
    if (name === undefined && warnings) warnOfUnknown([key], names, place, warnings);
    if (name !== undefined && field !== null) fields[name] = field;
  }
  return fields;
}

export function warnOfUnknown(
  keys: readonly string[],
  names: readonly string[],
  place: Place,
  warnings: string[],
): void {
  for (const key of keys) {
    if (warnings.length >= MOST_WARNINGS || names.includes(key)) continue;
    const typed = key.slice(0, LONGEST_NAME).toLowerCase();
    const distances = names.map((name) => distance(typed, name.toLowerCase()));
    const least = Math.min(...distances);
    const nearest = `The nearest known name is ${quote(names[distances.indexOf(least)] ?? '')}`;
    // A name that is like none of them was a guess, and the list is of more use.
    const list =
      least > typed.length / 2 && names.length < MOST_LISTED ? `, of ${names.join(', ')}` : '';
    warnings.push(describeProblem(`${quote(key)} is not used. ${nearest}${list}.`, place));
    if (warnings.length === MOST_WARNINGS) warnings.push('Further unknown names are not listed.');
  }
}

export function readList(value: Json | undefined, place: Place, limit: number): readonly Json[] {
  if (!isList(value)) throw mismatch('a list in [ ]', value, place);
  if (value.length > limit) {
    throw new ContentError(`there are ${value.length}, and the limit is ${limit}.`, place);
  }
  return value;
}

/** A file's address, which may hold the whole file. */
export function readAddress(value: Json | undefined, place: Place): string {
  if (typeof value === 'string' || typeof value === 'number') return String(value).trim();
  throw mismatch('text', value, place);
}

export function readString(value: Json | undefined, place: Place): string {
  const text = readAddress(value, place);
  if (text.length <= MAX_WORD_BYTES) return text;
  throw new ContentError('expected words, but found a file of over 1 MB.', place);
}

export interface NumberRange {
  min: number;
  max: number;
  whole?: boolean;
}

export function readNumber(value: Json | undefined, place: Place, range: NumberRange): number {
  const { min, max, whole } = range;
  const number = toNumber(value);
  if (number === undefined || number < min || number > max || (whole && number % 1 !== 0)) {
    throw mismatch(`a ${whole ? 'whole ' : ''}number from ${min} to ${max}`, value, place);
  }
  return number;
}

export function readChoice<Choice extends string>(
  value: Json | undefined,
  place: Place,
  choices: readonly Choice[],
): Choice {
  const typed = typeof value === 'string' ? value.trim().toLowerCase() : undefined;
  const choice = choices.find((known) => known.toLowerCase() === typed);
  if (choice === undefined) throw mismatch(`one of ${choices.join(', ')}`, value, place);
  return choice;
}

export function readText(value: Json | undefined, place: Place, read = readString): Text {
  if (!isObject(value)) return read(value, place);
  const versions = Object.entries(value).map(([language, words]): [string, string] => [
    language.trim().toLowerCase(),
    read(words, [...place, quote(language)]),
  ]);
  if (versions.length === 0) throw new ContentError('there is no text in { }.', place);
  return Object.fromEntries(versions);
}
