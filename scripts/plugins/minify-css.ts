import { Features, transform } from 'lightningcss';
import MagicString from 'magic-string';
import { parseSync, Visitor, type Plugin } from 'vite';
import { OLDEST_BROWSERS } from '../oldest-browsers.js';
import { escapeNonAscii } from './escape.js';

const version = ([major = 0, minor = 0]: number[]): number => (major << 16) | (minor << 8);

/** The minifier writes nothing that these browsers cannot read. */
const TARGETS = {
  safari: version(OLDEST_BROWSERS.safari),
  chrome: version(OLDEST_BROWSERS.chrome),
  firefox: version(OLDEST_BROWSERS.firefox),
};

function minified(css: string, filename: string): string {
  const { code } = transform({
    filename,
    code: Buffer.from(css),
    minify: true,
    targets: TARGETS,
    // Lowering it would add two variables to every `color-scheme`.
    exclude: Features.LightDark,
  });
  return escapeNonAscii(code.toString().replace(/\\|`|\$\{/g, '\\$&'));
}

/** Each literal is read as a whole style sheet. One with a `${}` is not yet CSS, and stays as it is. */
export function minifyCssLiterals(code: string, filename: string): string {
  const result = new MagicString(code);
  new Visitor({
    TaggedTemplateExpression({ tag, quasi: { start, end, quasis, expressions } }) {
      if (tag.type === 'Identifier' && tag.name === 'css' && expressions.length === 0)
        result.update(start, end, `\`${minified(quasis[0]?.value.cooked ?? '', filename)}\``);
    },
  }).visit(parseSync(filename, code).program);
  return result.toString();
}

/** A script's minifier leaves template literals alone, so Lit's styles go through Lightning CSS. */
export function minifyCss(): Plugin {
  return {
    name: 'minify-css',
    enforce: 'pre',
    transform: {
      filter: { id: /\.ts$/, code: 'css`' },
      handler: (code, id) => ({ code: minifyCssLiterals(code, id), map: null }),
    },
  };
}
