/** Every name that a translation has to have, with its English: the shared ones, and each game's. */
import { contentName } from '../src/core/language/phrasing.js';
import { CORE_STRINGS } from '../src/core/language/strings.js';
import { SHELL_STRINGS } from '../src/core/language/wording.js';
import { localise, type Strings, type Text } from '../src/core/model/index.js';
import { DAILY_STRINGS } from '../src/core/features/daily/strings.js';
import { HAND_IN_STRINGS } from '../src/core/features/hand-in/strings.js';
import { english as neighbours } from '../src/elements/cozy-room/features/neighbours/locales/english.js';
import { english as shop } from '../src/elements/cozy-room/features/shop/locales/english.js';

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

/** A text of the built-in content is an object with just `en` and `th`. */
function textsIn(value: unknown, seen = new Set<unknown>()): Text[] {
  if (typeof value !== 'object' || value === null || seen.has(value)) return [];
  seen.add(value);
  if (Object.keys(value).sort().join() === 'en,th') return [value as Text];
  return Object.values(value).flatMap((each) => textsIn(each, seen));
}

function namesOf(tag: string): Strings {
  const tables = [...of(cards, tag), ...of(strings, tag)];
  const words = Object.fromEntries(tables.flatMap((table) => Object.entries(table)));
  for (const text of textsIn(of(contents, tag))) {
    const name = contentName(localise(text, 'en'));
    if (localise((words[name] ??= text), 'en') !== localise(text, 'en'))
      throw new Error(`Two texts of <${tag}> would both be named ${name}.`);
  }
  return words;
}

const tags = Object.keys(cards).map((path) => path.split('/')[3] ?? '');

const EVERY_TAG = { ...SHELL_STRINGS, ...CORE_STRINGS };

/** As the source has them: the title cards and the content have their Thai beside the English. */
export const sources: Record<string, Strings> = {
  shared: { ...EVERY_TAG, ...DAILY_STRINGS },
  'hand-in': HAND_IN_STRINGS,
  'cozy-room/neighbours': neighbours,
  'cozy-room/shop': shop,
  ...Object.fromEntries(tags.map((tag) => [tag, namesOf(tag)])),
};

const inEnglish = (table: Strings): Record<string, string> =>
  Object.fromEntries(Object.entries(table).map(([name, text]) => [name, localise(text, 'en')]));

export const english = Object.fromEntries(
  Object.entries(sources).map(([part, table]) => [part, inEnglish(table)]),
);

/** For a host to copy from. The daily's names stand apart, as a tag without `daily` warns of them. */
export const published = {
  ...english,
  shared: inEnglish(EVERY_TAG),
  daily: inEnglish(DAILY_STRINGS),
};
