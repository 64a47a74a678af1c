/** Whole sentences for a loaded game: blanks, plurals, numbers and lists, and the content's own texts. */
import { asLocale, localise, type Text } from '../model/index.js';
import type { Wording } from './wording.js';

type Blanks = Readonly<Record<string, string | number | readonly string[]>>;

/** Gives a wording in the current language. A list in a blank is joined as that language does it. */
export type Translate<Name extends string> = (name: Name, blanks?: Blanks) => string;

/** `{count}`, or `{count|one:move|other:moves}` for the word that goes with that number. */
export const BLANK = /\{(\w+)((?:\|[^|{}]*)*)\}/g;

const WORDS_IN_A_NAME = 8;

export function fillBlanks(wording: string, blanks: Blanks, languageTag: string): string {
  return wording.replace(BLANK, (blank, name: string, forms: string) => {
    const value = Object.hasOwn(blanks, name) ? blanks[name] : undefined;
    if (value === undefined) return blank;
    if (typeof value === 'string' && !forms) return value;
    const locale = asLocale(languageTag);
    if (typeof value === 'object') return new Intl.ListFormat(locale).format(value);
    // The digits of the boards, the keypads and the read-outs.
    if (!forms) return value.toLocaleString(locale, { numberingSystem: 'latn' });
    const formOf = (category: string): string | undefined =>
      new RegExp(`\\|${category}:([^|]*)`).exec(forms)?.[1];
    return formOf(new Intl.PluralRules(locale).select(Number(value))) ?? formOf('other') ?? blank;
  });
}

/** What translations call a text of the built-in content, such as `content.two-rooms`. */
export function contentName(english: string): string {
  const words = english.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return `content.${words.slice(0, WORDS_IN_A_NAME).join('-')}`;
}

export function phrasing(wording: Wording): { t: Translate<string>; text: (text: Text) => string } {
  return {
    t: (name, blanks = {}) => {
      // An untranslated sentence is English, and so are its plurals and lists.
      const isShown = wording.shownLanguage === wording.language;
      return fillBlanks(wording.t(name), blanks, isShown ? wording.locale : 'en');
    },
    text: (text) =>
      wording.hasBuiltInContent && typeof text === 'object' && text.en
        ? wording.t(contentName(text.en), text)
        : localise(text, wording.locale),
  };
}
