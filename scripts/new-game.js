/**
 * `npm run new-game -- <tag>` writes a small working game, and registers it. new-game/template/ is
 * laid out as the project is, and holds that game under a stand-in tag.
 */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { listsFor } from './new-game/lists.js';
import { faultOf, namesOf } from './new-game/names.js';

const TEMPLATE = 'scripts/new-game/template';
const STAND_IN = namesOf('stand-in');

function refuse(reason) {
  console.error(`${reason} Nothing was written.`);
  process.exit(1);
}

/** The template's files under the game's names, as pairs of path and text. */
function newFiles(names) {
  const swaps = new Map(Object.keys(names).map((kind) => [STAND_IN[kind], names[kind]]));
  const standIns = new RegExp([...swaps.keys()].join('|'), 'g');
  const renamed = (text) => text.replace(standIns, (name) => swaps.get(name));
  return readdirSync(TEMPLATE, { recursive: true })
    .filter((path) => statSync(join(TEMPLATE, path)).isFile())
    .map((path) => {
      if (existsSync(renamed(path))) refuse(`${renamed(path)} is in the way.`);
      return [renamed(path), renamed(readFileSync(join(TEMPLATE, path), 'utf8'))];
    });
}

function withEntry({ path, after, entry }) {
  const text = readFileSync(path, 'utf8');
  const last = [...text.matchAll(after)].at(-1);
  if (!last) refuse(`${path} has no list of games where scripts/new-game/lists.js expects it.`);
  const end = last.index + last[0].length;
  return [path, text.slice(0, end) + entry + text.slice(end)];
}

/** A longer or shorter tag moves line breaks and the columns of tables. */
async function formatted([path, text]) {
  return [path, await format(text, { ...(await resolveConfig(path)), filepath: path })];
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const [tag, ...more] = process.argv.slice(2);
if (!tag || more.length > 0) refuse('Give one tag, as in "npm run new-game -- flag-run".');
const fault = faultOf(tag);
if (fault) refuse(`A new game cannot be <${tag}>: ${fault}.`);

// All is worked out first, so that a fault leaves no half of a game behind.
const names = namesOf(tag);
const files = await Promise.all(
  [...newFiles(names), ...listsFor(names).map(withEntry)].map(formatted),
);
for (const [path, text] of files) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
execFileSync(process.execPath, ['scripts/manifest.js'], { stdio: 'inherit' });

console.log(`${files.map(([path]) => `  ${path}`).join('\n')}

<${tag}> is ready. Begin with src/elements/${tag}/game.ts.
To play it: npm start, and open /${tag}.html`);
