import { readFileSync } from 'node:fs';

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8').trim();

const LICENCE_FILES = {
  'game-tags': 'LICENSE',
  'Three.js': 'node_modules/three/LICENSE',
  Lit: 'node_modules/lit/LICENSE',
  'Howler.js': 'node_modules/howler/LICENSE.md',
};

/** The full licences of all that is bundled. */
export function fullNotices() {
  const sections = Object.entries(LICENCE_FILES).map(
    ([name, path]) => `${name}\n\n${read(path)}\n`,
  );
  return sections.join(`\n${'-'.repeat(72)}\n\n`);
}

/** For the top of a file that has the full licences beside it. */
export const SHORT_NOTICE =
  '/*! game-tags (MIT). Includes Lit (BSD-3-Clause, © Google LLC), Three.js (MIT, © three.js authors) ' +
  'and Howler.js (MIT, © James Simpson and GoldFire Studios). Full texts: LICENSES.txt */';
