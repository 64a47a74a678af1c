/** The tags of a question's HTML, as a tree. Node has no parser of its own, and nothing here is shown as markup. */
import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';

export interface Tag {
  readonly name: string;
  readonly attributes: Readonly<Partial<Record<string, string>>>;
  readonly children: Markup[];
}

export type Markup = Tag | string;

const TOKEN =
  /<!--[^]*?(?:-->|$)|<[!?][^<>]*>|<(\/?)([a-z][\w:-]*)((?:[\s/](?:"[^"<]*"|'[^'<]*'|[^<>"'])*)?)>/gi;
const ATTRIBUTE = /([\w:-]{1,40})\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))/g;
const EMPTY = new Set('br img hr input meta link col wbr source embed area track'.split(' '));
/** The next of its own name ends one of these. */
const SELF_ENDING = new Set('p li td th tr dt dd'.split(' '));
const DEEPEST = 100;

function attributesOf(written: string): Tag['attributes'] {
  const found = Array.from(written.matchAll(ATTRIBUTE), ([, name = '', double, single, bare]) => [
    name.toLowerCase(),
    decodeHTMLAttribute(double ?? single ?? bare ?? ''),
  ]);
  return Object.fromEntries(found) as Tag['attributes'];
}

export function treeOf(html: string): Markup[] {
  const root: Tag = { name: '', attributes: {}, children: [] };
  const open = [root];
  const add = (markup: Markup): unknown => markup && open.at(-1)?.children.push(markup);
  let end = 0;
  for (const { 0: whole, 1: slash, 2: written, 3: rest = '', index } of html.matchAll(TOKEN)) {
    add(decodeHTML(html.slice(end, index)));
    end = index + whole.length;
    const name = written?.toLowerCase().replace(/^m(ml)?:/, '');
    if (!name) continue;
    if (slash && name !== 'br') {
      const at = open.findLastIndex((tag) => tag.name === name);
      if (at > 0) open.length = at;
      continue;
    }
    if (SELF_ENDING.has(name) && open.at(-1)?.name === name) open.pop();
    const tag: Tag = { name, attributes: attributesOf(rest), children: [] };
    add(tag);
    if (!EMPTY.has(name) && !rest.endsWith('/') && open.length < DEEPEST) open.push(tag);
  }
  add(decodeHTML(html.slice(end)));
  return root.children;
}

export const tagsIn = ({ children }: Tag): Tag[] =>
  children.filter((child) => typeof child !== 'string');

export const bareText = (markup: Markup): string =>
  typeof markup === 'string' ? markup : markup.children.map(bareText).join('');
