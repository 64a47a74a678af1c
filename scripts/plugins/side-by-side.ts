import { posix } from 'node:path';
import MagicString from 'magic-string';
import { Visitor, type Plugin } from 'vite';
import { importsOf } from './chunks.js';

/**
 * A browser learns what a chunk imports only once it has arrived, which costs a round trip. This
 * makes each `import()` in the entry ask for the chunks behind it at the same time.
 */
export function sideBySide(): Plugin {
  return {
    name: 'side-by-side',
    renderChunk(code, { isEntry }, _, { chunks }) {
      if (!isEntry) return undefined;
      const result = new MagicString(code);
      new Visitor({
        ImportExpression({ source, start, end }) {
          if (source.type !== 'Literal') return;
          const behind = importsOf(posix.normalize(String(source.value)), chunks);
          if (behind.length === 0) return;
          const calls = [code.slice(start, end), ...behind.map((file) => `import("./${file}")`)];
          result.update(start, end, `Promise.all([${calls.join()}]).then(([first]) => first)`);
        },
      }).visit(this.parse(code));
      return { code: result.toString(), map: null };
    },
  };
}
