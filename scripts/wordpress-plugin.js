/** The installable zip, from integrations/wordpress/ and the built standalone script. */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { zipSync } from 'fflate';
import { allowedAttributes } from './allowed-attributes.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const source = join(root, 'integrations/wordpress');
const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

export const PLUGIN_ZIP = 'game-tags-wordpress.zip';

export function zipPlugin() {
  const ownFiles = readdirSync(source, { recursive: true })
    .filter((path) => statSync(join(source, path)).isFile())
    .map((path) => [
      path.replaceAll('\\', '/'),
      readFileSync(join(source, path), 'utf8').replaceAll('{{version}}', version),
    ]);
  const builtFiles = ['game-tags.standalone.js', 'embed.html', 'LICENSES.txt'].map((name) => [
    name,
    readFileSync(join(root, 'dist', name)),
  ]);
  const files = [...ownFiles, ...builtFiles, ['games.json', JSON.stringify(allowedAttributes())]];

  const entries = files.map(([path, content]) => [`game-tags/${path}`, Buffer.from(content)]);
  return zipSync(Object.fromEntries(entries));
}
