/** Answers in which `*` stands for anything, and `\*` for a star. */
import { asLocale } from '../../../../core/model/index.js';
import { alphabetsOf, spelt, type Leniency } from './index.js';
import { tidy } from './spelling.js';

const WILDCARD = /(?<!\\)\*+/g;
/** Holds a wildcard's place while the rest is tidied, which makes stars of other signs. */
const ANYTHING = '\uFDD2';
/** Holds the place of a space beside a wildcard, so that `* cell` does not take `excell`. */
const EDGE = '\uFDD3';

export const hasWildcard = (pattern: string): boolean => pattern.search(WILDCARD) >= 0;

export const withPlainStars = (pattern: string): string => pattern.replaceAll('\\*', '*');

/** An answer that fits. A wildcard inside stays, as no word may be made by leaving it out. */
export const exampleOf = (pattern: string): string =>
  withPlainStars(pattern.replace(/^\*+(?=\S)|(?<=[^\s\\])\*+$/g, '')) || pattern;

/** Piece by piece, as a regular expression with many wildcards can take minutes. */
function hasInOrder(text: string, [first = '', ...rest]: readonly string[]): boolean {
  const last = rest.pop() ?? '';
  let from = first.length;
  for (const piece of rest) {
    const at = text.indexOf(piece, from);
    if (at < 0) return false;
    from = at + piece.length;
  }
  return text.startsWith(first) && text.endsWith(last) && from <= text.length - last.length;
}

export function fitsPattern(
  typed: string,
  pattern: string,
  lang: string | undefined,
  how: Leniency,
): boolean {
  const marked = tidy(withPlainStars(pattern.replace(WILDCARD, ANYTHING)));
  const keepsSpaces = marked.includes(` ${ANYTHING}`) || marked.includes(`${ANYTHING} `);
  return alphabetsOf(pattern, asLocale(lang)).some((alphabet) => {
    const spell = (text: string): string =>
      spelt(keepsSpaces ? text.replaceAll(' ', EDGE) : text, alphabet, how);
    return hasInOrder(spell(tidy(typed)), spell(marked).split(ANYTHING));
  });
}
