import { readString, type Json, type Place } from '../../../core/model/index.js';

/** A kind or category, as people may type it: `Black Cat` is `black-cat`. */
export function readName(value: Json | undefined, place: Place): string {
  return readString(value, place)
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
}
