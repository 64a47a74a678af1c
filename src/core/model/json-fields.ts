/** Readers that turn a host's JSON into typed values, or say what is wrong and where. */
import { ContentError, describeProblem, quote, type Place } from './content-error.js';
import { isList, isObject, type Json } from './json.js';
import { toNumber } from './maths.js';
import type { Strings, Text } from './text.js';

export function looksLikeJson(text: string): boolean {
  return /^\s*(\{|\[\s*[[\]{"“'\d])/.test(text);
}

function mismatch(wanted: string, value: Json | undefined, place: Place): ContentError {
  if (value === undefined) return new ContentError(`this is missing; give ${wanted}.`, place);
  const found = isList(value) ? 'a list' : isObject(value) ? 'an object' : quote(String(value));
  return new ContentError(`expected ${wanted}, but found ${found}.`, place);
}

/** The named fields of an object, whatever their letter case. `null` counts as absent. */
export function readFields<Name extends string>(
  value: Json | undefined,
  names: readonly Name[],
  place: Place,
): Partial<Record<Name, Json>> {
  if (!isObject(value)) throw mismatch('an object in { }', value, place);
  const fields: Partial<Record<Name, Json>> = {};
  for (const [key, field] of Object.entries(value)) {
    const name = names.find((known) => known.toLowerCase() === key.trim().toLowerCase());
    if (name !== undefined && field !== null) fields[name] = field;
  }
  return fields;
}

/** Like `readFields`, with a warning for each other field: a misspelt one would go unnoticed. */
export function readKnownFields<Name extends string>(
  value: Json | undefined,
  names: readonly Name[],
  place: Place,
  warnings: string[],
): Partial<Record<Name, Json>> {
  const fields = readFields(value, names, place);
  for (const key of Object.keys(value ?? {})) {
    if (names.some((name) => name.toLowerCase() === key.trim().toLowerCase())) continue;
    const problem = `${quote(key)} is not used. The names here are ${names.join(', ')}.`;
    warnings.push(describeProblem(problem, place));
  }
  return fields;
}

export function readList(value: Json | undefined, place: Place, limit: number): readonly Json[] {
  if (!isList(value)) throw mismatch('a list in [ ]', value, place);
  if (value.length > limit) {
    throw new ContentError(`there are ${value.length}, and the limit is ${limit}.`, place);
  }
  return value;
}

export function readString(value: Json | undefined, place: Place): string {
  if (typeof value === 'string' || typeof value === 'number') return String(value).trim();
  throw mismatch('text', value, place);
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

export function readText(value: Json | undefined, place: Place): Text {
  if (!isObject(value)) return readString(value, place);
  const versions = Object.entries(value).map(([language, words]): [string, string] => [
    language.trim().toLowerCase(),
    readString(words, [...place, quote(language)]),
  ]);
  if (versions.length === 0) throw new ContentError('there is no text in { }.', place);
  return Object.fromEntries(versions);
}

/** Checks what every game's JSON content has in common, and gives its `strings`. */
export function readCommonFields(content: Json): { strings: Strings } {
  const { version = 1, strings = {} } = readFields(content, ['version', 'strings'], ['content']);
  if (toNumber(version) !== 1) throw mismatch('1, which this release reads', version, ['version']);
  if (!isObject(strings)) throw mismatch('an object in { }', strings, ['strings']);
  const wordings = Object.entries(strings).map(([name, text]): [string, Text] => [
    name,
    readText(text, ['strings', quote(name)]),
  ]);
  return { strings: Object.fromEntries(wordings) };
}
