import type { Plugin } from 'vite';
import { SETTINGS } from './elements.js';
import { readText, takeOut } from './files.js';

/** Writes embed.html. Its script is inline, as a sandboxed frame could not fetch a module without CORS. */
export function embedPage(): Plugin {
  const allowed = Object.entries(SETTINGS).map(([tag, all]) => [tag, all.map(({ name }) => name)]);
  return {
    name: 'embed-page',
    generateBundle(_, bundle) {
      const script = `const ALLOWED = new Map(${JSON.stringify(allowed)});\n${takeOut(bundle, 'embed.js')}`;
      const source = readText('integrations/iframe/embed.html').replace(
        '<!-- embed.ts -->',
        () => `<script type="module">\n${script}</script>`,
      );
      this.emitFile({ type: 'asset', fileName: 'embed.html', source });
    },
  };
}
