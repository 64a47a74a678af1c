/** The `--game-*` variables that the address may set. Anyone can write one, so none may fetch. */

/** Each variable, and a property whose values it takes. */
const PROPERTIES = {
  accent: 'color',
  text: 'color',
  surface: 'color',
  backdrop: 'background',
  font: 'font-family',
  radius: 'border-top-left-radius',
};

/** These only work out a value. Others fetch, or read a value from elsewhere. */
const HARMLESS_FUNCTION =
  /^(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color(-mix)?|light-dark|(repeating-)?(linear|radial|conic)-gradient|calc|min|max|clamp|)$/i;

/** An escape could spell the name of any function. */
const canFetch = (value: string): boolean =>
  value.includes('\\') ||
  value
    .split('(')
    .slice(0, -1)
    .some((before) => !HARMLESS_FUNCTION.test(before.split(/[\s,]/).at(-1) ?? ''));

/** Sets the variables that are asked for, and clears the rest. Gives a message for each bad one. */
export function applyTheme({ style }: HTMLElement, asked: ReadonlyMap<string, string>): string[] {
  return Object.entries(PROPERTIES).flatMap(([name, property]) => {
    style.removeProperty(`--game-${name}`);
    const typed = asked.get(name)?.trim();
    if (!typed) return [];
    const problem = `${name}=${JSON.stringify(typed.slice(0, 60))} is ignored:`;
    if (canFetch(typed)) return `${problem} it may not hold url(), var(), an escape or their like.`;
    // A "#" has to be encoded in an address, so people leave it out, and a length's "px" too.
    const value = [typed, `#${typed}`, `${typed}px`].find((each) => CSS.supports(property, each));
    if (!value) return `${problem} it is not a CSS ${property}.`;
    style.setProperty(`--game-${name}`, value);
    return [];
  });
}
