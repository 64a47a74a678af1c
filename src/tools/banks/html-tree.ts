/** The tags of a question's HTML, as a tree. Nothing here is shown as markup. */
import { Parser } from 'htmlparser2';
import { ContentError } from '../../core/model/index.js';

export interface Tag {
  readonly name: string;
  readonly attributes: Readonly<Partial<Record<string, string>>>;
  readonly children: Markup[];
}

export type Markup = Tag | string;

const DEEPEST = 500;

export function treeOf(html: string, xmlMode = false): Markup[] {
  const open: Markup[][] = [[]];
  const handlers: Partial<ConstructorParameters<typeof Parser>[0]> = {
    ontext: (text) => open.at(-1)?.push(text),
    onclosetag: () => open.pop(),
    onopentag(name, attributes) {
      // Word writes MathML with a prefix.
      const tag = {
        name: name.replace(xmlMode ? /^\w+:/ : /^m(ml)?:/, ''),
        attributes,
        children: [],
      };
      open.at(-1)?.push(tag);
      if (open.push(tag.children) > DEEPEST)
        throw new ContentError(`Its HTML is nested past the limit of ${DEEPEST}.`);
    },
  };
  const [root = []] = open;
  new Parser(handlers, { recognizeSelfClosing: true, xmlMode }).end(html);
  return root;
}

export const tagsIn = ({ children }: Tag): Tag[] =>
  children.filter((child) => typeof child !== 'string');

/** A whole document, whose names have no prefixes. */
export const xmlOf = (xml: string): Tag => ({
  name: '',
  attributes: {},
  children: treeOf(xml, true),
});

/** The outermost tags of a name, at any depth. */
export const descendants = (parent: Tag | undefined, name: string): Tag[] =>
  parent ? tagsIn(parent).flatMap((tag) => (tag.name === name ? tag : descendants(tag, name))) : [];

export const childOf = (parent: Tag | undefined, name: string): Tag | undefined =>
  parent && tagsIn(parent).find((tag) => tag.name === name);

export const bareText = (markup: Markup): string =>
  typeof markup === 'string' ? markup : markup.children.map(bareText).join('');
