import MagicString from 'magic-string';
import { parseSync, Visitor, type Plugin } from 'vite';
import { escapeNonAscii } from './escape.js';

/** A run of white space that holds a line break shows as one space, so one space is kept. */
export function compactHtmlLiterals(code: string, filename: string): string {
  const result = new MagicString(code);
  new Visitor({
    TaggedTemplateExpression({ tag, quasi }) {
      if (tag.type !== 'Identifier' || tag.name !== 'html') return;
      for (const { start, end } of quasi.quasis.filter(({ value }) => value.raw))
        result.update(start, end, escapeNonAscii(code.slice(start, end).replace(/\s*\n\s*/g, ' ')));
    },
  }).visit(parseSync(filename, code).program);
  return result.toString();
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
