import { Features, transform } from 'lightningcss';
import { parseSync, Visitor, type ESTree, type Plugin } from 'vite';
import { OLDEST_BROWSERS } from '../oldest-browsers.js';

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
  return code.toString().replace(/\\|`|\$\{/g, '\\$&');
}

/** Each literal is read as a whole style sheet. One with a `${}` is not yet CSS, and stays as it is. */
export function minifyCssLiterals(code: string, filename: string): string {
  const literals: ESTree.TemplateLiteral[] = [];
  new Visitor({
    TaggedTemplateExpression({ tag, quasi }) {
      if (tag.type === 'Identifier' && tag.name === 'css' && quasi.expressions.length === 0)
        literals.push(quasi);
    },
  }).visit(parseSync(filename, code).program);
  return literals.reduceRight((text, { start, end, quasis }) => {
    const css = minified(quasis[0]?.value.cooked ?? '', filename);
    return `${text.slice(0, start)}\`${css}\`${text.slice(end)}`;
  }, code);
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
