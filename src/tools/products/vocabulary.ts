/** The catalogue's own words, in all its languages, by which a product's kind and colours are guessed. */
import { Color } from 'three';
import { ENTRIES, isKind } from '../../elements/cozy-room/content/catalog.js';
import { COLORS } from '../../elements/cozy-room/content/colors.js';

const TRANSLATIONS = import.meta.glob<Record<string, string>>(
  '../../elements/cozy-room/locales/*.json',
  { eager: true, import: 'default' },
);

/** What shops call things that the catalogue names otherwise. */
const ALSO_CALLED: Readonly<Record<string, string>> = {
  sofa: 'couch|settee|loveseat',
  'dining-table': 'table|tisch|mesa|tavolo',
  'table-lamp': 'lamp|leuchte|lámpara',
  bookcase: 'shelving|bookshelf|regal',
  dresser: 'sideboard|chest of drawers',
  nightstand: 'bedside table',
  rug: 'carpet',
  picture: 'print|painting',
};
/** A shorter word of an alphabet is found inside too many others: "bed" in "bedroom". */
const SHORTEST_PART = 4;

const folded = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{M}]+/gu, ' ')
    .replace(/\xad/g, '')
    .trim();

const translationsOf = (name: string): string[] =>
  Object.values(TRANSLATIONS).flatMap((words) => words[name]?.replace(/\xad/g, '') ?? []);

/** The longest first, so that a coffee table is not taken for a table. */
const KIND_WORDS = ENTRIES.flatMap(({ kind, name }) =>
  [kind, name, ...translationsOf(`item.${kind}`), ...(ALSO_CALLED[kind]?.split('|') ?? [])].map(
    (word) => ({ word: folded(word), kind }),
  ),
).sort((a, b) => b.word.length - a.word.length);

const COLOR_WORDS = new Map(
  Object.entries(COLORS).flatMap(([color, { en }]) =>
    [color, en, ...translationsOf(`color.${color}`)].map((word) => [folded(word), color]),
  ),
);

export function kindIn(text: string): string | undefined {
  if (isKind(text)) return text;
  const words = ` ${folded(text)} `;
  const has = (word: string): boolean =>
    /[a-zа-я]/.test(word)
      ? [`${word} `, `${word}s `].some((each) =>
          words.includes(word.length < SHORTEST_PART ? ` ${each}` : each),
        )
      : words.includes(word);
  return KIND_WORDS.find(({ word }) => has(word))?.kind;
}

/** A hex colour, one of the game's, or one that CSS names. */
export function colorIn(text: string): string | undefined {
  if (/^#?([\da-f]{6})$|^#[\da-f]{3}$/i.test(text))
    return `#${text.replace('#', '').toLowerCase()}`;
  const name = folded(text).replaceAll(' ', '');
  const css = Object.hasOwn(Color.NAMES, name) ? `#${new Color(name).getHexString()}` : undefined;
  return COLOR_WORDS.get(folded(text)) ?? css;
}
