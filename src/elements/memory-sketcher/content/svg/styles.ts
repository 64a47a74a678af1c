/** As much of CSS as decides whether a shape is drawn. */
import type { XmlElement } from './xml.js';

export type Style = Readonly<Partial<Record<string, string>>>;

const INHERITED = [
  'fill',
  'stroke',
  'visibility',
  'fill-opacity',
  'stroke-opacity',
  'stroke-width',
  'fill-rule',
  'clip-rule',
];
const PROPERTIES = [...INHERITED, 'display', 'opacity', 'transform', 'clip-path'];

interface Rule {
  /** Such as `['g#art', 'path.outline']`: each is somewhere inside the one before. */
  readonly compounds: readonly string[];
  readonly specificity: number;
  readonly style: Style;
}

function readDeclarations(text: string): Style {
  const pairs = text.split(';').map((declaration): [string, string] => {
    const [name = '', value = ''] = declaration.toLowerCase().split(':');
    return [name.trim(), value.replace('!important', '').trim()];
  });
  return Object.fromEntries(pairs.filter(([name]) => PROPERTIES.includes(name)));
}

/** A file's `<style>` rules that select by name, class, id and ancestry, which is what editors write. */
export class StyleSheet {
  /** By the last part of their selector, so that a shape is only tried against its own. */
  readonly #rules = new Map<string, Rule[]>();

  constructor(css: string) {
    const withoutComments = css
      .split('/*')
      .map((part, index) => (index ? part.slice(part.indexOf('*/') + 2) : part));
    let depth = 0;
    withoutComments
      .join('')
      .split('}')
      .forEach((block, order) => {
        const parts = block.split('{');
        depth += parts.length - 1;
        // Rules inside @media and its like are for other screens, or for animation.
        if (depth === 1 && parts.length === 2)
          this.#add(parts[0]?.split(';').at(-1) ?? '', readDeclarations(parts[1] ?? ''), order);
        depth = Math.max(0, depth - 1);
      });
  }

  styleOf(element: XmlElement, parent: Style): Style {
    const inherited = Object.fromEntries(INHERITED.map((name) => [name, parent[name]]));
    const attributes = PROPERTIES.flatMap(
      (name) => element.attributes.get(name)?.replace(/^/, `${name}:`) ?? [],
    );
    const matching = namesOf(element)
      .flatMap((name) => this.#rules.get(name) ?? [])
      .filter(({ compounds }) => matches(element, compounds))
      .sort((first, second) => first.specificity - second.specificity);
    const own = [
      readDeclarations(attributes.join(';')),
      ...matching.map(({ style }) => style),
      readDeclarations(element.attributes.get('style') ?? ''),
    ];
    const entries = own
      .flatMap((style) => Object.entries(style))
      .map(([name, value]): [string, string | undefined] => [
        name,
        value === 'inherit' ? parent[name] : value,
      ]);
    return { ...inherited, ...Object.fromEntries(entries) };
  }

  #add(selectors: string, style: Style, order: number): void {
    for (const selector of selectors.split(',')) {
      const compounds = selector.trim().split(/[\s>]+/);
      const parts = compounds.flatMap(partsOf);
      const weight = parts.reduce(
        (sum, part) =>
          sum + (part.startsWith('#') ? 1e4 : part.startsWith('.') ? 100 : part === '*' ? 0 : 1),
        0,
      );
      const key = parts.at(-1) ?? '';
      if (!this.#rules.has(key)) this.#rules.set(key, []);
      this.#rules.get(key)?.push({ compounds, specificity: weight * 1e6 + order, style });
    }
  }
}

function partsOf(compound: string): string[] {
  return compound.split(/(?=[.#])/);
}

function namesOf({ name, attributes }: XmlElement): string[] {
  const classes = attributes.get('class')?.trim().split(/\s+/) ?? [];
  return ['*', name, `#${attributes.get('id') ?? ''}`, ...classes.map((each) => `.${each}`)];
}

function matches(element: XmlElement, compounds: readonly string[]): boolean {
  const fits = (candidate: XmlElement, compound = ''): boolean =>
    partsOf(compound).every((part) => namesOf(candidate).includes(part));
  let index = compounds.length - 1;
  if (!fits(element, compounds[index--])) return false;
  for (let ancestor = element.parent; ancestor && index >= 0; ancestor = ancestor.parent) {
    if (fits(ancestor, compounds[index])) index--;
  }
  return index < 0;
}

const isZero = (value: string | undefined): boolean => parseFloat(value ?? '1') === 0;

export function isHidden(style: Style): boolean {
  return style.display === 'none' || isZero(style.opacity);
}

/** Any colour counts, white too: artwork is often made for a dark background. */
export function isPainted(style: Style, paint: 'fill' | 'stroke'): boolean {
  const colour = style[paint] ?? (paint === 'fill' ? 'black' : 'none');
  const isClear =
    /^(none|transparent|#[\da-f]{3}0|#[\da-f]{6}00)$|^(rgb|hsl)a?\((([^,]*,){3}|[^/]*\/)\s*0*\.?0+%?\s*\)$/.test(
      colour,
    );
  const isInvisible = style.visibility === 'hidden' || style.visibility === 'collapse';
  return (
    !isClear &&
    !isInvisible &&
    !isZero(style[`${paint}-opacity`]) &&
    !isZero(style[`${paint}-width`])
  );
}
