/** What every game's JSON content may have beside its own fields. */
import { quote } from './content-error.js';
import { mismatch, readFields, readText } from './json-fields.js';
import { parseJson } from './json-syntax.js';
import { isObject, type Json } from './json.js';
import { toNumber } from './maths.js';
import type { Strings, Text } from './text.js';

/** `$project` is an editor's own, and no game looks into it. */
export const COMMON_FIELDS = ['version', 'name', 'strings', '$schema', '$project'] as const;

export interface Common {
  /** Stands in for the game's title. */
  readonly name?: Text;
  readonly strings: Strings;
}

export function readCommon(content: Json): Common {
  const { version = 1, name = '', strings = {} } = readFields(content, COMMON_FIELDS, ['content']);
  if (toNumber(version) !== 1) throw mismatch('1, which this release reads', version, ['version']);
  if (!isObject(strings)) throw mismatch('an object in { }', strings, ['strings']);
  const wordings = Object.entries(strings).map(([key, text]): [string, Text] => [
    key,
    readText(text, ['strings', quote(key)]),
  ]);
  const title = readText(name, ['name']);
  return { ...(title && { name: title }), strings: Object.fromEntries(wordings) };
}

/** The common fields of content that has no others, and so is the built-in content, reworded. */
export function onlyCommonIn(text: string): Common | undefined {
  if (!/^\s*\{\s*"\s*(version|name|strings|\$)/i.test(text)) return undefined;
  const content = parseJson(text);
  const others: string[] = [];
  const { name, strings, $project } = readFields(content, COMMON_FIELDS, ['content'], others);
  const isGiven = (name ?? strings ?? $project) !== undefined;
  return isGiven && others.length === 0 ? readCommon(content) : undefined;
}
