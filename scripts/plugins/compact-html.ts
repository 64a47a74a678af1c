import { parseSync, Visitor, type ESTree, type Plugin } from 'vite';

/** A run of white space that holds a line break shows as one space, so one space is kept. */
export function compactHtmlLiterals(code: string, filename: string): string {
  const parts: ESTree.TemplateElement[] = [];
  new Visitor({
    TaggedTemplateExpression({ tag, quasi }) {
      if (tag.type === 'Identifier' && tag.name === 'html') parts.push(...quasi.quasis);
    },
  }).visit(parseSync(filename, code).program);
  return parts
    .sort((first, second) => second.start - first.start)
    .reduce(
      (text, { start, end }) =>
        text.slice(0, start) + text.slice(start, end).replace(/\s*\n\s*/g, ' ') + text.slice(end),
      code,
    );
}

/** A script's minifier leaves template literals alone, so this takes the indentation out of Lit's. */
export function compactHtml(): Plugin {
  return {
    name: 'compact-html',
    enforce: 'pre',
    transform: {
      filter: { id: /\.ts$/, code: 'html`' },
      handler: (code, id) => ({ code: compactHtmlLiterals(code, id), map: null }),
    },
  };
}
