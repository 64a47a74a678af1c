/** Writes a SCORM package of one game. docs/marks.md has the options. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { runnerImport } from 'vite';
import { GAMES } from './games.js';

const USAGE =
  'Usage: npm run build:scorm -- --game <tag> [--config <file>] [--version 1.2|2004] [--title <text>] [--lang <code>] [--set <name>=<value>]… <out.zip>';
const SLOTS = ['logo', 'win', 'win-link'];
const PATIENCE_MS = 30_000;

/** npm runs a script in the project's folder, and paths are meant from where it was called. */
const here = process.env.INIT_CWD ?? process.cwd();

const load = async (path) =>
  (await runnerImport(fileURLToPath(new URL(path, import.meta.url)), { logLevel: 'silent' }))
    .module;

function readOptions() {
  const text = { type: 'string' };
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      game: text,
      config: text,
      version: text,
      title: text,
      lang: text,
      set: { ...text, multiple: true },
    },
  });
  const { version = '1.2', game = '' } = values;
  const tag = game.toLowerCase().replace(/^<|>$/g, '');
  if (!GAMES.includes(tag)) throw new Error(`--game must be one of ${GAMES.join(', ')}.\n${USAGE}`);
  if (!['1.2', '2004'].includes(version))
    throw new Error(`--version must be 1.2 or 2004.\n${USAGE}`);
  if (positionals.length !== 1 || !/\.zip$/i.test(positionals[0]))
    throw new Error(`Name one .zip file to write.\n${USAGE}`);
  return { ...values, tag, version, out: resolve(here, positionals[0]) };
}

/** Sorts each `--set` into an attribute, a CSS variable or a slot. */
function settingsOf({ set = [], lang, config, tag }, known) {
  const settings = { attributes: {}, theme: {}, slots: {} };
  for (const setting of set) {
    const [, name, value = 'true'] = /^(?:--)?([^=]*)(?:=(.*))?$/s.exec(setting);
    if (name.startsWith('game-')) settings.theme[`--${name}`] = value;
    else if (SLOTS.includes(name)) settings.slots[name] = value;
    else if (known.includes(name)) settings.attributes[name] = value;
    else throw new Error(`<${tag}> has no "${name}". It has ${known.join(', ')}.`);
  }
  if (lang) settings.attributes.lang = lang;
  if (config) settings.attributes.src = pathToFileURL(resolve(here, config)).href;
  return settings;
}

async function fetchFile(address, base = '') {
  const url = new URL(address, new URL(base, pathToFileURL(`${here}/`)));
  if (url.protocol === 'file:') {
    try {
      return readFileSync(url);
    } catch (error) {
      throw new Error(`${fileURLToPath(url)} could not be read: ${error.code}`, { cause: error });
    }
  }
  const response = await fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function main() {
  const options = readOptions();
  const { tag, version, out } = options;
  const { SETTINGS } = await load('plugins/elements.ts');
  const settings = settingsOf(
    options,
    SETTINGS[tag].map(({ name }) => name),
  );
  const { src } = settings.attributes;
  if (src) {
    const { faultsIn } = await load('check-content.ts');
    for (const fault of await faultsIn(tag, await fetchFile(src), (address) =>
      fetchFile(address, src),
    ))
      console.warn(fault);
  }

  const { builtFiles } = await load('plugins/built-files.ts');
  const { packScorm } = await load('../integrations/scorm/package/index.ts');
  const library = await builtFiles();
  const title =
    options.title ??
    tag.replace(/(^|-)(.)/g, (_, dash, letter) => (dash && ' ') + letter.toUpperCase());
  const { zip, warnings } = await packScorm(
    { tag, version, title, ...settings },
    {
      libraryFiles: [...library.keys()],
      readLibrary: async (name) => library.get(name),
      fetchFile,
    },
  );
  for (const warning of warnings) console.warn(warning);
  mkdirSync(dirname(out), { recursive: true });
  writeFileSync(out, zip);
  console.log(`The SCORM ${version} package is ${out}`);
}

await main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
