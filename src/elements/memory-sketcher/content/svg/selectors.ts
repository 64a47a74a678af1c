/** CSS selectors by name, class, id, attribute and ancestry, which is what editors write. */
import type { XmlElement } from './xml.js';

/** What one element has to be, such as `path.outline`. */
interface Compound {
  /** As `namesOf` gives them. */
  readonly names: readonly string[];
  /** It is a child of the one before, and not just somewhere inside it. */
  readonly isChild: boolean;
}

export interface Selector {
  readonly compounds: readonly Compound[];
  readonly specificity: number;
  /** A name that every matching element has. */
  readonly key: string;
}

const PART =
  /(\s*>\s*|\s+)|([.#]?(?:[\w\-\u0080-\uffff]|\\[\da-f]{1,6}\s?|\\.)+|\*|:root)|\[([\w:-]+)(?:=["']?([^\]"']*)["']?)?\]/iy;
const MOST_PARTS = 100;

/** Undefined for any other kind of selector, which then matches nothing. */
export function readSelector(written: string): Selector | undefined {
  const text = written.trim();
  const compounds = [{ names: [] as string[], isChild: false }];
  let [specificity, key, parts] = [0, '*', 0];
  for (PART.lastIndex = 0; PART.lastIndex < text.length;) {
    const found = PART.exec(text);
    if (!found || ++parts > MOST_PARTS) return undefined;
    const [, combinator, simple, attribute = '', value] = found;
    if (combinator) {
      compounds.push({ names: [], isChild: combinator.includes('>') });
      key = '*';
      continue;
    }
    key = simple ? unescaped(simple) : `[${attribute}${value === undefined ? '' : `=${value}`}]`;
    compounds.at(-1)?.names.push(key);
    specificity += key.startsWith('#') ? 1e4 : /^[.[:]/.test(key) ? 100 : key === '*' ? 0 : 1;
  }
  return parts > 0 ? { compounds, specificity, key } : undefined;
}

function unescaped(name: string): string {
  return name.replace(/\\(?:([\da-f]{1,6})\s?|(.))/gi, (_, hex?: string, character?: string) =>
    hex ? String.fromCharCode(parseInt(hex, 16)) : (character ?? ''),
  );
}

/** Tries selectors on a file's elements. */
export class Matcher {
  readonly #names = new Map<XmlElement, ReadonlySet<string>>();

  /** `spend` hears of each try, and may refuse to go on. */
  constructor(private readonly spend: (steps: number) => void) {}

  /** Every simple selector that the element matches. */
  namesOf(element: XmlElement): ReadonlySet<string> {
    const known = this.#names.get(element);
    if (known) return known;
    const names = new Set(['*', element.name]);
    if (!element.parent) names.add(':root');
    for (const [name, value] of element.attributes) {
      names.add(`[${name}]`).add(`[${name}=${value}]`);
      if (name === 'id') names.add(`#${value}`);
      if (name === 'class') for (const each of value.split(/\s+/)) names.add(`.${each}`);
    }
    this.#names.set(element, names);
    return names;
  }

  matches(element: XmlElement, { compounds }: Selector): boolean {
    return this.#matchesUpTo(element, compounds, compounds.length - 1);
  }

  #matchesUpTo(element: XmlElement, compounds: readonly Compound[], index: number): boolean {
    const compound = compounds[index];
    if (!compound) return false;
    this.spend(compound.names.length + 1);
    const names = this.namesOf(element);
    for (const name of compound.names) if (!names.has(name)) return false;
    if (index === 0) return true;
    for (let ancestor = element.parent; ancestor; ancestor = ancestor.parent) {
      if (this.#matchesUpTo(ancestor, compounds, index - 1)) return true;
      if (compound.isChild) break;
    }
    return false;
  }
}
