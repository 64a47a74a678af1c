import { runnerImport, type Plugin } from 'vite';
import { pathOf } from './files.js';

/** Writes locales/en.json, from which a host copies the names of wordings. */
export function englishFile(): Plugin {
  return {
    name: 'english-file',
    async generateBundle() {
      const { module } = await runnerImport<{ english: object }>(pathOf('scripts/english.ts'), {
        logLevel: 'error',
      });
      const source = `${JSON.stringify(module.english, null, 2)}\n`;
      this.emitFile({ type: 'asset', fileName: 'locales/en.json', source });
    },
  };
}
