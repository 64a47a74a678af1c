/** Words for the player: one string, or one for each language code. */
export type Text = string | Readonly<Record<string, string>>;

/** Interface wording by name. A host replaces entries through its content's `strings`. */
export type Strings<Name extends string = string> = Readonly<Record<Name, Text>>;

/** One language's wordings by name. */
export type Translation = Readonly<Record<string, string>>;

/** Imports `locales/<language>.json` of the core, a game or a feature. */
export type ImportTranslation = (language: string) => Promise<{ default: Translation }>;

/** The wording that a feature brings. */
export interface Locales {
  readonly english: Translation;
  readonly importTranslation: ImportTranslation;
}

/** The text in a language such as `es-mx`, else in `es`, else in English, else in the first language that it has. */
export function localise(text: Text, language: string): string {
  if (typeof text === 'string') return text;
  const found = [language, language.split('-')[0] ?? '', 'en'].find((each) =>
    Object.hasOwn(text, each),
  );
  return (found === undefined ? Object.values(text)[0] : text[found]) ?? '';
}

/** Far more letters than a heading has room for. */
const LONGEST_HEADING = 1000;

/** For a name in a place that ends it in "…" anyway. Laying out a megabyte would hold the page. */
export const asHeading = (name: string): string =>
  name.length > LONGEST_HEADING ? `${name.slice(0, LONGEST_HEADING)}…` : name;
