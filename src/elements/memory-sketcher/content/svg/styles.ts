/** As much of CSS as decides whether and where a shape is drawn. */
import type { Job } from '../../../../core/model/index.js';
import { Matcher, readSelector, type Selector } from './selectors.js';
import { isCssTransform } from './transform.js';
import type { Style, XmlElement } from './xml.js';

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
const ATTRIBUTES = [
  ...INHERITED,
  'display',
  'opacity',
  'overflow',
  'transform',
  'transform-origin',
  'clip-path',
];
const PROPERTIES = new Set([...ATTRIBUTES, 'transform-box', 'translate', 'rotate', 'scale']);

/** A rule's rank is its specificity. An attribute is below every rule, and these are above. */
const INLINE = 1e7;
const IMPORTANT = 1e8;
/** Rules in any other at-rule are for other screens, or for animation. */
const ALWAYS_APPLIES = /^@media\s+(only\s+)?(all|screen)$/i;

interface Declaration {
  readonly name: string;
  readonly value: string;
  readonly isImportant: boolean;
}

interface Rule {
  readonly selector: Selector;
  readonly order: number;
  readonly declarations: readonly Declaration[];
}

function withoutComments(css: string): string {
  return css.replace(/\/\*[^]*?(?:\*\/|$)/g, '');
}

/** Letter case matters only in an id. */
function tidied(name: string, value: string): string {
  return name === 'clip-path' ? value.trim() : value.trim().toLowerCase();
}

function readDeclarations(text: string): Declaration[] {
  return text.split(';').flatMap((declaration) => {
    const colon = declaration.indexOf(':');
    const name = declaration.slice(0, Math.max(0, colon)).trim().toLowerCase();
    if (!PROPERTIES.has(name)) return [];
    const [written = '', priority] = declaration.slice(colon + 1).split('!');
    const value = tidied(name, written);
    if (!value || (name === 'transform' && !isCssTransform(value))) return [];
    return { name, value, isImportant: priority?.trim().toLowerCase() === 'important' };
  });
}

/** A file's `<style>` rules, and the cascade. */
export class StyleSheet {
  /** By their selector's key, so that a shape is only tried against its own. */
  readonly #rules = new Map<string, Rule[]>();
  readonly #declared = new Map<XmlElement, Style>();
  readonly #matcher: Matcher;
  #order = 0;

  constructor(private readonly spend: (steps: number) => void) {
    this.#matcher = new Matcher(spend);
  }

  *read(css: string): Job<void> {
    /** For each open block, whether the rules in it apply. */
    const open: boolean[] = [];
    for (const block of withoutComments(css).split('}')) {
      const parts = block.split('{');
      const body = parts.pop() ?? '';
      for (const [index, part] of parts.entries()) {
        const heading = part.slice(part.lastIndexOf(';') + 1).trim();
        const applies = open.at(-1) ?? true;
        if (applies && index === parts.length - 1) yield* this.#add(heading, body);
        open.push(applies && ALWAYS_APPLIES.test(heading));
      }
      open.pop();
    }
  }

  styleOf(element: XmlElement, parent: Style): Style {
    const declared = this.#declared.get(element) ?? this.#cascade(element);
    this.#declared.set(element, declared);
    const style = Object.fromEntries(INHERITED.map((name) => [name, parent[name]]));
    for (const [name, value = ''] of Object.entries(declared)) {
      this.spend(value.length);
      if (value !== 'unset')
        style[name] = value === 'inherit' ? parent[name] : value === 'initial' ? undefined : value;
    }
    return style;
  }

  #cascade(element: XmlElement): Style {
    const winners = new Map<string, { value: string; rank: number; order: number }>();
    const offer = (declarations: readonly Declaration[], base: number, order: number): void => {
      this.spend(declarations.length);
      for (const { name, value, isImportant } of declarations) {
        const rank = isImportant ? base + IMPORTANT : base;
        const best = winners.get(name);
        if (!best || rank > best.rank || (rank === best.rank && order >= best.order))
          winners.set(name, { value, rank, order });
      }
    };
    for (const name of ATTRIBUTES) {
      const value = tidied(name, element.attributes.get(name) ?? '');
      if (value) winners.set(name, { value, rank: -1, order: 0 });
    }
    for (const name of this.#rules.size > 0 ? this.#matcher.namesOf(element) : []) {
      for (const { selector, order, declarations } of this.#rules.get(name) ?? [])
        if (this.#matcher.matches(element, selector))
          offer(declarations, selector.specificity, order);
    }
    offer(readDeclarations(withoutComments(element.attributes.get('style') ?? '')), INLINE, 0);
    return Object.fromEntries([...winners].map(([name, { value }]) => [name, value]));
  }

  *#add(selectors: string, body: string): Job<void> {
    const declarations = readDeclarations(body);
    const order = this.#order++;
    for (const written of declarations.length > 0 ? selectors.split(',') : []) {
      const selector = readSelector(written);
      if (!selector) continue;
      const rules = this.#rules.get(selector.key) ?? [];
      rules.push({ selector, order, declarations });
      this.#rules.set(selector.key, rules);
      yield;
    }
  }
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
