import {
  ContentError,
  describeProblem,
  quote,
  readAddress,
  readText,
  type Json,
  type Place,
  type Text,
} from '../../../core/model/index.js';
import { readOptionalWords, versionsOf } from './fields.js';

export interface Picture {
  readonly address: Text;
  readonly alt?: Text;
}

const OTHER_SCHEME = /^(?!https?:|blob:|data:image\/)[a-z][\w+.-]*:/i;

export function readPicture(
  { image, alt }: { image?: Json; alt?: Json },
  place: Place,
  warnings: string[],
): Picture | undefined {
  if (image === undefined || image === '') return undefined;
  const address = readText(image, [...place, 'image'], readAddress);
  const bad = versionsOf(address).find((each) => OTHER_SCHEME.test(each));
  if (bad !== undefined) {
    const problem = `expected a web address or a data:image, but found ${quote(bad)}.`;
    throw new ContentError(problem, [...place, 'image']);
  }
  if (alt === undefined)
    warnings.push(describeProblem('add an "alt" for those who cannot see the image.', place));
  return { address, alt: readOptionalWords(alt, [...place, 'alt']) };
}
