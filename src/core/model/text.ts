/** Words for the player: one string, or one for each language code. */
export type Text = string | Readonly<Record<string, string>>;

/** Interface wording by name. A host replaces entries through its content's `strings`. */
export type Strings<Name extends string = string> = Readonly<Record<Name, Text>>;

/** The text in a language, else in English, else in the first language that it has. */
export function localise(text: Text, language: string): string {
  if (typeof text === 'string') return text;
  return (
    (Object.hasOwn(text, language) ? text[language] : (text.en ?? Object.values(text)[0])) ?? ''
  );
}
