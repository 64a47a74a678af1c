import { readChoice, readString, type Json, type Place } from '../../../core/model/index.js';
import { COLOR_NAMES, type Color } from '../content/colors.js';

/** A kind or category, as people may type it: `Black Cat` is `black-cat`. */
export function readName(value: Json | undefined, place: Place): string {
  return readString(value, place)
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
}

export function readColor(value: Json | undefined, place: Place): Color {
  const [, hex] = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(readName(value, place)) ?? [];
  if (hex) return `#${hex.length > 3 ? hex : hex.replace(/./g, '$&$&')}`;
  // The last is only there for the message.
  return readChoice<Color>(value, place, [...COLOR_NAMES, '#336699']);
}
