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

export function treeOf(html: string): Markup[] {
  const open: Markup[][] = [[]];
  const handlers: Partial<ConstructorParameters<typeof Parser>[0]> = {
    ontext: (text) => open.at(-1)?.push(text),
    onclosetag: () => open.pop(),
    onopentag(name, attributes) {
      // Word writes MathML with a prefix.
      const tag = { name: name.replace(/^m(ml)?:/, ''), attributes, children: [] };
      open.at(-1)?.push(tag);
      if (open.push(tag.children) > DEEPEST)
        throw new ContentError(`Its HTML is nested past the limit of ${DEEPEST}.`);
    },
  };
  const [root = []] = open;
  new Parser(handlers, { recognizeSelfClosing: true }).end(html);
  return root;
}

export const tagsIn = ({ children }: Tag): Tag[] =>
  children.filter((child) => typeof child !== 'string');

export const bareText = (markup: Markup): string =>
  typeof markup === 'string' ? markup : markup.children.map(bareText).join('');
