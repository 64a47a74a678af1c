/** Whether what a player typed means the same as an author's answer. */
import { asLocale } from '../../../../core/model/index.js';
import {
  isSeries,
  quantityOf,
  trimmedNumber,
  withoutExponent,
  withPlainNumbers,
} from './numbers.js';
import { tidy, withoutAccents, withoutCase, withoutSpareSpaces } from './spelling.js';

/** One answer that an author accepts. */
export interface Accepted {
  readonly text: string;
  /** The language that it is written in, where that is not the tag's. */
  readonly lang?: string;
  /** It was a number in the JSON, so that its point is a decimal point in every language. */
  readonly isNumber?: boolean;
}

export interface Tolerance {
  readonly size: number;
  /** The size is a percentage of the answer. */
  readonly isRelative: boolean;
}

export interface Leniency {
  readonly ignoresAccents?: boolean;
  readonly countsCapitals?: boolean;
  readonly hasWildcards?: boolean;
  readonly tolerance?: Tolerance;
  /** Each spelling of the unit that may be typed or left out. */
  readonly units?: readonly string[];
}

/** What binary fractions get wrong, as a share of the answer. */
const ROUNDING = 1e-11;

/** Units in which the capital is the whole difference between milli and mega. */
const PREFIXED = /(?<=\d ?)m(?=(?:[wvajnω]|hz|pa|wh)$)/i;

/** Turkish has no capital I for i, but foreign names such as India keep theirs. */
const mayBeForeign = (answer: string): boolean => answer.includes('I') && !/[ıİşŞğĞ]/.test(answer);

/** One spelling for all that `how` takes for the same. */
export function spelt(text: string, locale: string, how: Leniency): string {
  const cased = how.countsCapitals ? text : withoutCase(text, locale);
  return withoutSpareSpaces(how.ignoresAccents ? withoutAccents(cased) : cased);
}

/** The languages whose small letters an answer may be typed in. */
export const alphabetsOf = (answer: string, locale: string): string[] =>
  /^(tr|az)\b/.test(locale) && mayBeForeign(answer) ? [locale, 'en'] : [locale];

export function isSame(
  typed: string,
  wanted: Accepted,
  lang?: string,
  how: Leniency = {},
): boolean {
  const locale = asLocale(lang);
  const spellings = new Set([
    wanted.text,
    wanted.isNumber ? withoutExponent(wanted.text) : wanted.text,
  ]);
  return [...spellings].some((text) =>
    alphabetsOf(text, locale).some((alphabet) =>
      isSameIn(typed, { ...wanted, text }, { locale, alphabet }, how),
    ),
  );
}

function isSameIn(
  typed: string,
  wanted: Accepted,
  { locale, alphabet }: { locale: string; alphabet: string },
  how: Leniency,
): boolean {
  const given = tidy(typed);
  const answer = tidy(wanted.text);
  const units = (how.units ?? []).map(tidy);
  const prefix = PREFIXED.exec(given)?.[0];
  const wantedPrefix = PREFIXED.exec(units[0] ? `1${units[0]}` : answer)?.[0];
  if (prefix && wantedPrefix && prefix !== wantedPrefix) return false;

  const spell = (text: string): string => spelt(text, alphabet, how);
  // m² is often typed as m2.
  const spellings = units.flatMap((unit) => [spell(unit), spell(unit.replace(/\^/g, ''))]);
  const bare = (text: string): string => withoutUnit(spell(text), spellings);
  const own = wanted.lang ? asLocale(wanted.lang) : locale;
  const isList = !how.tolerance && isSeries(answer, own);
  const parted = (text: string): string => (isList ? text.replaceAll(',', ', ') : text);
  const mine = bare(withPlainNumbers(parted(given), locale));
  const theirs = bare(withPlainNumbers(parted(answer), own));
  const isCode = /^0\d+$/.test(theirs);
  if (isCode ? mine === theirs : trimmedNumber(mine) === trimmedNumber(theirs)) return true;
  if (how.tolerance && isWithin(mine, theirs, how.tolerance)) return true;
  if (wanted.isNumber) return false;
  // As written, for a list such as 2,3. Greek capitals go without their accents.
  const isCapitals = !how.countsCapitals && given === given.toUpperCase();
  return bare(given) === bare(isCapitals ? answer.toLocaleUpperCase(alphabet) : answer);
}

/** A unit may follow the number or, like a currency, come before it. */
function withoutUnit(text: string, units: readonly string[]): string {
  const rests = units.flatMap((unit) => [
    text.endsWith(unit) ? text.slice(0, -unit.length) : '',
    text.startsWith(unit) ? text.slice(unit.length) : '',
  ]);
  return rests.find((rest) => /\d/.test(rest)) ?? text;
}

function isWithin(given: string, wanted: string, { size, isRelative }: Tolerance): boolean {
  const [mine, theirs] = [quantityOf(given), quantityOf(wanted)];
  if (!mine || mine.rest !== theirs?.rest) return false;
  const scale = Math.abs(theirs.value);
  const allowed = (isRelative ? (scale * size) / 100 : size) + scale * ROUNDING;
  return Math.abs(mine.value - theirs.value) <= allowed;
}
