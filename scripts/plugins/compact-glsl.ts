import type { Plugin } from 'vite';

const GLSL_LITERAL = /\/\* glsl \*\/\s*`([^`]*)`/g;

/** Lines are kept: the preprocessor reads them, and Three.js matches some of them by pattern. */
function compact(source: string): string {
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

/** A script's minifier leaves template literals alone, so this takes the layout out of shaders. */
export function compactGlsl(): Plugin {
  return {
    name: 'compact-glsl',
    enforce: 'pre',
    transform: {
      filter: { code: '/* glsl */' },
      handler: (code) => ({
        code: code.replace(GLSL_LITERAL, (_, glsl: string) => `\`${compact(glsl)}\``),
        map: null,
      }),
    },
  };
}
