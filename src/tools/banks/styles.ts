/** Which of the game's few tags an element of a bank's HTML stands for, and how a list is numbered. */
import { OPEN } from '../../elements/mystery-room/content/formatting.js';
import { labelAt } from '../../elements/mystery-room/content/kinds/options.js';
import type { Tag } from './html-tree.js';

const STYLES: readonly (readonly [tag: string, names: RegExp, style: RegExp])[] = [
  ['b', /^(b|strong)$/, /font-weight:\s*(bold|[6-9]00)/],
  ['i', /^(i|em|cite|var|dfn)$/, /font-style:\s*(italic|oblique)/],
  ['u', /^(u|ins)$/, /text-decoration[^;]*underline/],
  ['s', /^(s|strike|del)$/, /text-decoration[^;]*line-through/],
  ['overline', /^overline$/, /text-decoration[^;]*overline/],
  ['mark', /^mark$/, /background(-color)?:\s*(yellow|#ff0\b|#ffff00|rgb\(255, ?255, ?0\))/],
  ['code', /^(code|tt|kbd|samp)$/, /font-family:[^;]*(monospace|courier)/],
];

export const tagged = (name: string, inner: string, attributes = ''): string =>
  `${OPEN}${name}${attributes}>${inner}${OPEN}/${name}>`;

/** Spaces and line breaks at its ends stay outside, where they can be trimmed. */
export function inStyles(names: readonly string[], words: string): string {
  const start = words.search(/[^\s\uE000]/);
  if (start < 0) return words;
  let end = words.length;
  while (/[\s\uE000]/.test(words.charAt(end - 1))) end--;
  const core = names.reduce((inner, name) => tagged(name, inner), words.slice(start, end));
  return words.slice(0, start) + core + words.slice(end);
}

export const stylesOf = ({ name, attributes: { style = '' } }: Tag): string[] =>
  STYLES.flatMap(([tag, names, css]) =>
    names.test(name) || css.test(style.toLowerCase()) ? tag : [],
  );

const LIST_STYLES: Readonly<Partial<Record<string, string>>> = {
  'lower-roman': 'i',
  'upper-roman': 'I',
  'lower-alpha': 'a',
  'lower-latin': 'a',
  'upper-alpha': 'A',
  'upper-latin': 'A',
};

export function bulletOf({ name, attributes }: Tag, at: number): string {
  if (name === 'ul') return '•';
  const { type = '1', start = '1', style = '' } = attributes;
  const styled = LIST_STYLES[/list-style(?:-type)?:\s*([\w-]+)/.exec(style)?.[1] ?? ''];
  return `${labelAt(styled ?? type, (Number(start) || 1) - 1 + at)}.`;
}
