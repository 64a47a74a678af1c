import { quote, type Place } from './content-error.js';
import { localise, type Text } from './text.js';

/** How a message names one of a host's levels. */
export function levelPlace(index: number, name: Text | undefined): Place {
  return [`level ${index + 1}${name ? ` (${quote(localise(name, 'en'))})` : ''}`];
}
