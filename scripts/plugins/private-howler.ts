import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

const HOWLER_CORE = createRequire(import.meta.url).resolve('howler/src/howler.core.js');

/**
 * Howler's core as an ES module that the host page cannot notice. As published, it writes four
 * globals and calls any AMD `define` that it finds; shadowing those names keeps it to itself.
 */
export function privateHowlerSource(): string {
  return `
    const global = {}, define = undefined, exports = undefined;
    ${readFileSync(HOWLER_CORE, 'utf8')}
    export const { Howl, Howler } = global;
  `;
}

export function privateHowler(): Plugin {
  const id = '\0howler';
  return {
    name: 'private-howler',
    enforce: 'pre',
    resolveId: (source) => (source === 'howler' ? id : undefined),
    load: (wanted) => (wanted === id ? privateHowlerSource() : undefined),
  };
}
