/** The minifier leaves template literals alone, so this takes the layout out of CSS and GLSL. */

const CSS_LITERAL = /\bcss`([^`]*)`/g;
const GLSL_LITERAL = /\/\* glsl \*\/\s*`([^`]*)`/g;

export function compactCss(source) {
  return source
    .replace(/\/\*[\s\S]*?\*\//g, '')
    .replace(/\s+/g, ' ')
    .replace(/(?<!\$)\{ /g, '{')
    .replace(/ \{/g, '{')
    .replace(/([;,:]) /g, '$1')
    .replace(/; ?\} ?/g, '}')
    .trim();
}

/** Lines are kept: the preprocessor reads them, and Three.js matches some of them by pattern. */
export function compactGlsl(source) {
  const lines = source
    .replace(/\/\*[\s\S]*?\*\//g, '')
    .split('\n')
    .map((line) =>
      line
        .replace(/\/\/.*/, '')
        .trim()
        .replace(/\s+/g, ' '),
    )
    .map((line) => (/^#|\$\{/.test(line) ? line : line.replace(/ ?([(){}[\],;=*/<>?:]) ?/g, '$1')));
  const body = lines.filter(Boolean).join('\n');
  return `\n${body}\n`;
}

export function compactLiterals() {
  return {
    name: 'compact-literals',
    enforce: 'pre',
    transform(code, id) {
      const isOurs = !id.includes('node_modules');
      const compact = (
        isOurs ? code.replace(CSS_LITERAL, (_, css) => `css\`${compactCss(css)}\``) : code
      ).replace(GLSL_LITERAL, (_, glsl) => `\`${compactGlsl(glsl)}\``);
      return compact === code ? undefined : { code: compact, map: null };
    },
  };
}
