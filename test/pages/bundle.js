import { fileURLToPath } from 'node:url';
import { build } from 'vite';

/** The path of a package's file, or of a whole `file:` URL. */
export const pathOf = (specifier) => fileURLToPath(import.meta.resolve(specifier));

/** Bundles a script in memory, as a host's own build would. Gives its files, with the entry first. */
export async function bundleInMemory(input, { minify = false } = {}) {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, minify, rolldownOptions: { input } },
  });
  return output;
}
