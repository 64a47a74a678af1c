/** Reads the answers that an author accepts, and how strictly. */
import {
  ContentError,
  quote,
  readChoice,
  readString,
  type Json,
  type Place,
} from '../../../../core/model/index.js';
import { entriesOf, readWords } from '../fields.js';
import type { Accepted, Leniency, Tolerance } from './index.js';

export const MOST_ANSWERS = 20;

export function readAccepted(value: Json | undefined, place: Place): Accepted[] {
  const entries = entriesOf(value, place, MOST_ANSWERS);
  if (entries.length === 0) throw new ContentError('this is missing.', place);
  return entries.flatMap(([entry, here]): Accepted | Accepted[] => {
    const words = readWords(entry, here);
    if (typeof words !== 'string')
      return Object.entries(words).map(([lang, text]) => ({ text, lang }));
    return typeof entry === 'number'
      ? { text: words, lang: 'en', isNumber: true }
      : { text: words };
  });
}

/** `usual` is the scenario's, which holds where a puzzle says nothing. */
export function readLeniency(
  { accents, tolerance }: { accents?: Json; tolerance?: Json },
  place: Place,
  usual: Leniency = {},
): Leniency {
  return {
    ignoresAccents:
      accents === undefined
        ? usual.ignoresAccents
        : readChoice(accents, [...place, 'accents'], ['ignore', 'count']) === 'ignore',
    tolerance:
      tolerance === undefined ? usual.tolerance : readTolerance(tolerance, [...place, 'tolerance']),
  };
}

function readTolerance(value: Json, place: Place): Tolerance {
  const written = readString(value, place);
  const [, digits = '', percent] = /^±? ?([\d.,e-]+) ?(%)?$/.exec(written) ?? [];
  const size = Number(digits.replace(',', '.') || NaN);
  if (size >= 0 && size < Infinity) return { size, isRelative: percent !== undefined };
  const problem = `expected a number from 0 up, or a share such as "2%", but found ${quote(written)}.`;
  throw new ContentError(problem, place);
}
