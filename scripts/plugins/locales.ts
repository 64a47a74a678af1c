import { existsSync } from 'node:fs';
import { runnerImport, type Plugin } from 'vite';
import { TRANSLATED } from '../../src/core/language/wording.js';
import { GAMES } from '../games.js';
import { toAscii } from './ascii-only.js';
import { pathOf, readText } from './files.js';

const SHARED = 'src/core/language/locales';
const LOADER = /\/src\/elements\/([^/]+)\/locales\/load\.ts$/;

/** The languages that the standalone script fetches from beside itself. */
export const BESIDE = TRANSLATED.filter((language) => language !== 'th');

function scriptFor(language: string): string {
  const folders = [['shared', SHARED], ...GAMES.map((tag) => [tag, `src/elements/${tag}/locales`])];
  const files = folders.flatMap(([name = '', folder = '']) => {
    const path = `${folder}/${language}.json`;
    return existsSync(pathOf(path)) ? [[name, JSON.parse(readText(path)) as unknown] as const] : [];
  });
  const detail = JSON.stringify({ language, words: Object.fromEntries(files) });
  return toAscii(
    `document.dispatchEvent(new CustomEvent('game-tags-language', { detail: ${detail} }));\n`,
  );
}

/** Keeps only Thai inside the standalone script, and writes dist/locales/ for the other languages. */
export function standaloneLocales(): Plugin {
  return {
    name: 'standalone-locales',
    enforce: 'pre',
    load(id) {
      const tag = LOADER.exec(id)?.[1];
      if (!tag) return undefined;
      return `import own from './th.json';
        import shared from '${pathOf(SHARED)}/th.json';
        import { fromBeside } from '${pathOf('src/standalone-languages.ts')}';
        export const load = async (language) => (language === 'th' ? { ...shared, ...own } : fromBeside('${tag}', language));`;
    },
    async generateBundle() {
      const emit = (name: string, source: string): string =>
        this.emitFile({ type: 'asset', fileName: `locales/${name}`, source });
      const { module } = await runnerImport<{ published: object }>(pathOf('scripts/english.ts'));
      emit('en.json', `${JSON.stringify(module.published, null, 2)}\n`);
      for (const language of BESIDE) emit(`${language}.js`, scriptFor(language));
    },
  };
}
