import { exec } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { PLUGIN_ZIP, zipPlugin } from '../wordpress-plugin.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const DIST = join(ROOT, 'dist');
const FOLDER = 'game-tags';
const TYPES = {
  '.js': 'text/javascript',
  '.html': 'text/html',
  '.json': 'application/json',
  '.txt': 'text/plain',
  '.zip': 'application/zip',
};

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => name.replaceAll('\\', '/'));

function isLibraryStale() {
  const built = statSync(join(DIST, 'game-tags.standalone.js'), { throwIfNoEntry: false });
  const hasNewer = (folder) =>
    filesIn(folder).some((name) => statSync(join(folder, name)).mtimeMs > built.mtimeMs);
  return !built || ['src', 'integrations'].some((folder) => hasNewer(join(ROOT, folder)));
}

/** The files that pages use, by name, and `files.json`, which tells the site their sizes. */
async function collectFiles() {
  if (isLibraryStale()) await promisify(exec)('npm run build', { cwd: ROOT });
  const files = filesIn(DIST)
    .filter((name) => !/^(lib|types)\//.test(name))
    .map((name) => [name, readFileSync(join(DIST, name))]);
  files.push([PLUGIN_ZIP, Buffer.from(zipPlugin())]);
  const sizes = Object.fromEntries(files.map(([name, bytes]) => [name, bytes.length]));
  return new Map([...files, ['files.json', JSON.stringify(sizes)]]);
}

/** Puts the built library under game-tags/, where the site's snippets and downloads point. */
export function demoDownloads() {
  return {
    name: 'demo-downloads',
    configureServer(server) {
      // Built when first asked for, so that the server starts at once.
      let files;
      server.watcher.on('change', () => (files = undefined));
      let building = Promise.resolve();
      server.middlewares.use(`/${FOLDER}`, async (request, response, next) => {
        const name = request.url.split('?')[0].slice(1);
        try {
          files ??= building = building.then(collectFiles, collectFiles);
          const body = (await files).get(name);
          if (body === undefined) return next();
          response.setHeader('content-type', TYPES[extname(name)] ?? 'application/octet-stream');
          response.end(body);
        } catch (error) {
          files = undefined;
          next(error);
        }
      });
    },
    async generateBundle() {
      for (const [name, source] of await collectFiles())
        this.emitFile({ type: 'asset', fileName: `${FOLDER}/${name}`, source });
    },
  };
}
