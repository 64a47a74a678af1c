import { strToU8, zipSync } from 'fflate';
import type { Plugin } from 'vite';
import details from '../../package.json' with { type: 'json' };
import { SETTINGS } from './elements.js';
import { filesIn, readText, takeOut } from './files.js';
import { BESIDE } from './locales.js';
import { CHUNKS_BESIDE, fileBeside } from './one-script.js';

const SOURCE = 'integrations/wordpress';
const BUILT_FILES = [
  'game-tags.standalone.js',
  ...CHUNKS_BESIDE.map(fileBeside),
  'embed.html',
  'LICENSES.txt',
  ...BESIDE.map((language) => `locales/${language}.js`),
];

/** Packs the installable plugin: its own files, the block's script, and built files from dist/. */
export function wordpressZip(): Plugin {
  return {
    name: 'wordpress-zip',
    generateBundle(_, bundle) {
      const files: Record<string, Uint8Array> = {};
      const add = (name: string, text: string): void => {
        files[`game-tags/${name}`] = strToU8(text);
      };
      for (const name of filesIn(SOURCE).filter((each) => !each.endsWith('.ts')))
        add(name, readText(`${SOURCE}/${name}`).replaceAll('{{version}}', details.version));
      for (const name of BUILT_FILES) add(name, readText(`dist/${name}`));
      add('block/editor.js', takeOut(bundle, 'editor.js'));
      add('games.json', JSON.stringify(SETTINGS));
      this.emitFile({ type: 'asset', fileName: 'game-tags-wordpress.zip', source: zipSync(files) });
    },
  };
}
