/**
 * Just enough XML for SVG files. `DOMParser` would need a Trusted Types policy, and a `<style>` in
 * the file would still break a strict CSP. Nothing here is ever run, fetched or put on the page.
 */
import { ContentError, quote, type Job, type Place } from '../../../../core/model/index.js';

export interface XmlElement {
  /** Without its prefix. An element of another vocabulary has a colon in its name. */
  readonly name: string;
  /** As it is written. */
  readonly tagName: string;
  readonly attributes: ReadonlyMap<string, string>;
  readonly parent: XmlElement | undefined;
  readonly children: XmlElement[];
  text: string;
}

/** An element's CSS properties, by name. */
export type Style = Readonly<Partial<Record<string, string>>>;

export const DEEPEST_NESTING = 100;
const MOST_EXPANDED_CHARACTERS = 2_000_000;

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
const TAG = /<(\/?)([\w:.-]+)/y;
const ATTRIBUTE = /\s+([\w:.-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/y;
const TAG_END = /\s*(\/?)>/y;
const DECLARATION = /<!(?:[^>["']|"[^"]*"|'[^']*')*[>[]/y;
const ENTITY = /^<!ENTITY\s+(\S+)\s+(?:"([^"]*)"|'([^']*)')/;
const BUILT_IN_ENTITIES = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };

/** Every element of the file, in order; the first is the root. */
export function* parseXml(source: string, place: Place): Job<XmlElement[]> {
  const elements: XmlElement[] = [];
  const entities = new Entities(place);
  let open: XmlElement | undefined;
  let depth = 0;
  let offset = 0;

  const fault = (problem: string): ContentError =>
    new ContentError(`it is broken: ${problem}`, [
      ...place,
      `line ${source.slice(0, offset).split('\n').length}`,
    ]);
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = offset;
    const found = pattern.exec(source);
    if (found) offset = pattern.lastIndex;
    return found;
  };
  const takeBetween = (opening: string, closing: string): string | undefined => {
    if (!source.startsWith(opening, offset)) return undefined;
    const end = source.indexOf(closing, offset);
    if (end < 0) throw fault(`${opening} is never closed.`);
    const inner = source.slice(offset + opening.length, end);
    offset = end + closing.length;
    return inner;
  };

  for (let next; (next = source.indexOf('<', offset)) >= 0; yield) {
    if (open?.name === 'style') open.text += entities.expand(source.slice(offset, next));
    offset = next;
    const data = takeBetween('<![CDATA[', ']]>');
    if (open && data) open.text += data;
    if ((data ?? takeBetween('<!--', '-->') ?? takeBetween('<?', '?>')) !== undefined) continue;
    const declaration = take(DECLARATION);
    if (declaration) {
      entities.declare(declaration[0]);
      continue;
    }

    const [, closes, tagName] = take(TAG) ?? [];
    if (tagName === undefined) throw fault('a "<" begins no tag.');
    const attributes = new Map<string, string>();
    for (let found; (found = take(ATTRIBUTE));)
      attributes.set(found[1] ?? '', entities.expand(found[2] ?? found[3] ?? ''));
    const end = take(TAG_END);
    if (!end)
      throw fault(`the tag ${quote(tagName)} has an attribute without straight quotes, or no ">".`);

    if (closes) {
      if (open?.tagName !== tagName)
        throw fault(`</${tagName}> closes ${open ? `<${open.tagName}>` : 'nothing'}.`);
      open = open.parent;
      depth--;
      continue;
    }
    const name = nameOf(tagName, { attributes, parent: open }, elements[0]);
    const element: XmlElement = { name, tagName, attributes, parent: open, children: [], text: '' };
    elements.push(element);
    open?.children.push(element);
    if (end[1]) continue;
    open = element;
    if (++depth > DEEPEST_NESTING) throw tooDeep(place);
  }
  if (open) throw fault(`<${open.tagName}> is never closed.`);
  return elements;
}

type Scope = Pick<XmlElement, 'attributes' | 'parent'>;

/** A file that declares no namespace, or misspells it on its root, is still taken for SVG. */
function nameOf(tagName: string, scope: Scope, root: XmlElement | undefined): string {
  const colon = tagName.indexOf(':');
  const prefix = tagName.slice(0, Math.max(0, colon));
  const declaration = prefix ? `xmlns:${prefix}` : 'xmlns';
  let declarer: Scope | undefined = scope;
  while (declarer && !declarer.attributes.has(declaration)) declarer = declarer.parent;
  const namespace = declarer?.attributes.get(declaration);
  const isSvg = namespace
    ? namespace === SVG_NAMESPACE ||
      (!prefix && (!root || (root.tagName === 'svg' && namespace === root.attributes.get('xmlns'))))
    : prefix === '' || prefix === 'svg';
  return isSvg ? tagName.slice(colon + 1) : `${prefix}:${tagName.slice(colon + 1)}`;
}

export function tooDeep(place: Place): ContentError {
  return new ContentError(
    `its groups are nested past the limit of ${DEEPEST_NESTING}, or use themselves.`,
    place,
  );
}

/** A DOCTYPE's own entities. Those that name a file are left as they are written. */
class Entities {
  readonly #values = new Map<string, string>(Object.entries(BUILT_IN_ENTITIES));
  #expanded = 0;

  constructor(private readonly place: Place) {}

  declare(declaration: string): void {
    const [, name, double, single] = ENTITY.exec(declaration) ?? [];
    if (name !== undefined) this.#values.set(name, this.expand(double ?? single ?? ''));
  }

  expand(text: string): string {
    return text.replace(/&(#?)([\w:.-]{1,80});/g, (written, isNumber: string, name: string) => {
      const value = isNumber
        ? String.fromCharCode(Number(`0${name}`))
        : (this.#values.get(name) ?? written);
      if ((this.#expanded += value.length) > MOST_EXPANDED_CHARACTERS) {
        throw new ContentError(
          'its entities expand past the limit of 2 million characters.',
          this.place,
        );
      }
      return value;
    });
  }
}
