/** Writes dist/: the module and its chunks, the standalone script, the iframe page, and the entries for bundlers. */
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { embedPage } from './embed-page.js';
import { GAMES } from './games.js';
import { fullNotices, SHORT_NOTICE } from './notices.js';
import { compactLiterals } from './plugins/compact-literals.js';
import { privateHowler } from './plugins/private-howler.js';
import { privateThree } from './plugins/private-three.js';
import { sideBySide } from './plugins/side-by-side.js';
import { trimThree } from './plugins/trim-three.js';
import { reactTypes } from './react-types.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const ENTRY = 'src/game-tags.ts';

function bundle({ outDir = 'dist', lib, plugins, external, output }) {
  return build({
    root,
    configFile: false,
    logLevel: 'warn',
    plugins: [privateHowler(), ...plugins],
    build: {
      outDir,
      emptyOutDir: false,
      target: 'es2022',
      minify: Boolean(output.minify),
      lib,
      rolldownOptions: {
        external,
        output,
        preserveEntrySignatures: 'allow-extension',
        treeshake: {
          moduleSideEffects: (id) => !id.includes('/src/core/') || id.includes('node_modules'),
        },
      },
    },
  });
}

/** Names a game's chunk after its tag, as they are all made from a `game.ts`. */
function chunkName({ facadeModuleId, name }) {
  return /elements\/([^/]+)\/game\.ts$/.exec(facadeModuleId ?? '')?.[1] ?? name;
}

const forPages = () => [privateThree(), trimThree(), compactLiterals()];

/** The shell, what every game needs, and what most do. Many small chunks would compress badly. */
const CHUNK_GROUPS = [
  { name: 'game-tags', tags: ['$initial'] },
  { name: 'engine', test: /runtime\/launch\.ts$/ },
  { name: 'common', minShareCount: 4 },
];

rmSync(`${root}/dist`, { recursive: true, force: true });

await bundle({
  lib: { entry: { 'game-tags': ENTRY }, formats: ['es'] },
  plugins: [...forPages(), sideBySide()],
  output: {
    codeSplitting: { groups: CHUNK_GROUPS },
    minify: true,
    comments: false,
    postBanner: ({ isEntry, moduleIds }) =>
      isEntry || moduleIds.some((id) => /three|howler/.test(id)) ? SHORT_NOTICE : '',
    entryFileNames: '[name].js',
    chunkFileNames: (chunk) => `chunks/${chunkName(chunk)}-[hash].js`,
  },
});

await bundle({
  lib: {
    entry: 'src/standalone.ts',
    formats: ['iife'],
    name: 'GameTags',
    fileName: () => 'game-tags.standalone.js',
  },
  plugins: forPages(),
  output: { minify: true, comments: false, postBanner: `/*!\n${fullNotices()}*/;` },
});

// A classic script is read in its page's encoding, which need not be UTF-8.
const standalone = `${root}/dist/game-tags.standalone.js`;
const escapeUnit = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
writeFileSync(standalone, readFileSync(standalone, 'utf8').replace(/[\u0080-\uffff]/g, escapeUnit));

writeFileSync(`${root}/dist/embed.html`, embedPage());

const entries = GAMES.flatMap((tag) => [
  [`${tag}/index`, `src/elements/${tag}/index.ts`],
  [`${tag}/rules`, `src/elements/${tag}/authoring.ts`],
]).filter(([, path]) => existsSync(`${root}/${path}`));

await bundle({
  outDir: 'dist/lib',
  lib: { entry: { 'game-tags': ENTRY, ...Object.fromEntries(entries) }, formats: ['es'] },
  plugins: [],
  external: [/^(lit|three)($|\/)/],
  output: {
    entryFileNames: '[name].js',
    chunkFileNames: (chunk) => `chunks/${chunkName(chunk)}-[hash].js`,
  },
});

mkdirSync(`${root}/dist/types`);
writeFileSync(`${root}/dist/types/react.d.ts`, reactTypes());

writeFileSync(`${root}/dist/LICENSES.txt`, fullNotices());
