import type { Place } from '../../../core/model/content-error.js';
import { readString } from '../../../core/model/json-fields.js';
import type { Json } from '../../../core/model/json.js';

/** A kind or category, as people may type it: `Black Cat` is `black-cat`. */
export function readName(value: Json | undefined, place: Place): string {
  return readString(value, place)
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
}
