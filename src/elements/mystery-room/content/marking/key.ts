/** What a typed answer earns, among those that are right, partly right and listed as wrong. */
import { isSame, type Accepted, type Leniency } from './index.js';
import { tidy } from './spelling.js';
import { fitsPattern, hasWildcard, withPlainStars } from './wildcards.js';

export interface KeyEntry {
  readonly answer: Accepted;
  /** Of the mark, from 0 to 1. */
  readonly share: number;
  readonly how: Leniency;
  /** It is met only with its unit. */
  readonly needsUnit?: boolean;
}

export function meets(
  typed: string,
  answer: Accepted,
  lang: string | undefined,
  how: Leniency,
): boolean {
  if (!how.hasWildcards) return isSame(typed, answer, lang, how);
  return hasWildcard(answer.text)
    ? fitsPattern(typed, answer.text, lang, how)
    : isSame(typed, { ...answer, text: withPlainStars(answer.text) }, lang, how);
}

export function hasUnit(typed: string, { units = [] }: Leniency): boolean {
  const bare = (text: string): string => tidy(text).toLowerCase().replace(/[ ^]/g, '');
  return units.map(bare).some((unit) => bare(typed).endsWith(unit) || bare(typed).startsWith(unit));
}

/** The first entry that is met as it is written holds. Only then is there leniency, which never earns more. */
export function shareOf(typed: string, key: readonly KeyEntry[], lang?: string): number {
  const met = key.filter(
    ({ answer, how, needsUnit }) =>
      meets(typed, answer, lang, how) && (!needsUnit || hasUnit(typed, how)),
  );
  const loose = (text: string): string => tidy(text).toLowerCase().replaceAll(',', '.');
  const found =
    met.find(({ answer, how }) => !how.tolerance && answer.text === typed.trim()) ??
    met.find(
      ({ answer, how }) =>
        how.tolerance !== undefined ||
        (how.hasWildcards && hasWildcard(answer.text)) ||
        loose(answer.text) === loose(typed),
    );
  return found?.share ?? (met.length > 0 ? Math.min(...met.map(({ share }) => share)) : 0);
}
