/** Readers that the parts of a room and of a host's content share. */
import { describeProblem, quote, type Place } from '../../../core/model/content-error.js';
import { readFields, readString } from '../../../core/model/json-fields.js';
import type { Json } from '../../../core/model/json.js';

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

/** A kind or category, as people may type it: `Black Cat` is `black-cat`. */
export function readName(value: Json | undefined, place: Place): string {
  return readString(value, place)
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
}
