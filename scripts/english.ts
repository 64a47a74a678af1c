/** Every name that a translation has to have, with its English: the shared ones, and each game's. */
import { contentName } from '../src/core/language/phrasing.js';
import { CORE_STRINGS } from '../src/core/language/strings.js';
import { SHELL_STRINGS } from '../src/core/language/wording.js';
import { localise, type Strings } from '../src/core/model/index.js';
import { DAILY_STRINGS } from '../src/core/runtime/daily/strings.js';

type Modules<Exports> = Record<string, Exports>;

const strings = import.meta.glob<Strings>('../src/elements/*/locales/index.ts', {
  eager: true,
  import: 'strings',
});
const cards = import.meta.glob<Strings>('../src/elements/*/locales/card.ts', {
  eager: true,
  import: 'card',
});
const contents = import.meta.glob<object>(['../src/elements/*/content/**/*.ts', '!**/*.test.ts'], {
  eager: true,
});

const of = <Exports>(modules: Modules<Exports>, tag: string): Exports[] =>
  Object.entries(modules).flatMap(([path, exports]) =>
    path.includes(`/${tag}/`) ? [exports] : [],
  );

const inEnglish = (table: Strings): [string, string][] =>
  Object.entries(table).map(([name, text]) => [name, localise(text, 'en')]);

/** A text of the built-in content is an object with just `en` and `th`. */
function textsIn(value: unknown, seen = new Set<unknown>()): string[] {
  if (typeof value !== 'object' || value === null || seen.has(value)) return [];
  seen.add(value);
  if (Object.keys(value).sort().join() === 'en,th') return [(value as { en: string }).en];
  return Object.values(value).flatMap((each) => textsIn(each, seen));
}

function namesOf(tag: string): Record<string, string> {
  const words = Object.fromEntries([...of(cards, tag), ...of(strings, tag)].flatMap(inEnglish));
  for (const text of textsIn(of(contents, tag))) {
    const name = contentName(text);
    if ((words[name] ??= text) !== text)
      throw new Error(`Two texts of <${tag}> would both be named ${name}.`);
  }
  return words;
}

const tags = Object.keys(cards).map((path) => path.split('/')[3] ?? '');

export const english: Record<string, Record<string, string>> = {
  shared: Object.fromEntries(inEnglish({ ...SHELL_STRINGS, ...CORE_STRINGS, ...DAILY_STRINGS })),
  ...Object.fromEntries(tags.map((tag) => [tag, namesOf(tag)])),
};
