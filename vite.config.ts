/** `vite build` writes the library to dist/. With `--mode demo`, Vite serves or builds the demo site. */
import { existsSync } from 'node:fs';
import { defineConfig } from 'vite';
import type { EnvironmentOptions, LibraryOptions, Plugin, Rolldown, UserConfig } from 'vite';
import { LAUNCHER_FILE } from './integrations/scorm/setup.js';
import { GAMES } from './scripts/games.js';
import { asciiOnly } from './scripts/plugins/ascii-only.js';
import { compactGlsl } from './scripts/plugins/compact-glsl.js';
import { compactHtml } from './scripts/plugins/compact-html.js';
import { demoDownloads } from './scripts/plugins/demo-downloads.js';
import { demoPages } from './scripts/plugins/demo-pages.js';
import { embedPage } from './scripts/plugins/embed-page.js';
import { pathOf } from './scripts/plugins/files.js';
import { standaloneLocales } from './scripts/plugins/locales.js';
import { minifyCss } from './scripts/plugins/minify-css.js';
import { FULL_NOTICES, licenceFile, SHORT_NOTICE } from './scripts/plugins/notices.js';
import { oneScript } from './scripts/plugins/one-script.js';
import { privateHowler } from './scripts/plugins/private-howler.js';
import { privateThree } from './scripts/plugins/private-three.js';
import { reactTypes } from './scripts/plugins/react-types.js';
import { sideBySide } from './scripts/plugins/side-by-side.js';
import { trimThree } from './scripts/plugins/trim-three.js';
import { unusedMethods } from './scripts/plugins/unused-methods.js';
import { wordpressZip } from './scripts/plugins/wordpress-zip.js';

const ENTRY = { 'game-tags': 'src/game-tags.ts' };

const GAME_ENTRIES = GAMES.flatMap((tag): [name: string, path: string][] => [
  [`${tag}/index`, `src/elements/${tag}/index.ts`],
  [`${tag}/rules`, `src/elements/${tag}/authoring.ts`],
]).filter(([, path]) => existsSync(pathOf(path)));

const COZY_LAZY = /cozy-room\/(features\/|\w+\/(sketch|load|words|\w+\.json))/;

/** The shell, what every game needs, and what most do. Many small chunks would compress badly. */
const CHUNK_GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: 'game-tags', tags: ['$initial'] },
  { name: 'context', test: /core\/context\// },
  { name: 'engine', test: /runtime\/launch\.ts$/ },
  // A game's lazy chunks count as sharers too, so what belongs to one game or to levels is kept out.
  {
    name: 'common',
    minShareCount: 4,
    test: (id) => !/src\/elements\/|hud\/levels\/|model\/days/.test(id),
  },
  // Left alone, the sandbox would be split by which of its lazy chunks use each part.
  {
    name: 'cozy-room',
    test: (id) => id.includes('/elements/cozy-room/') && !COZY_LAZY.test(id),
    includeDependenciesRecursively: false,
  },
];

/**
 * What runs with the page, and what runs once a game is wanted. Howler waits for Play, and the
 * rest for content that needs them.
 */
const STANDALONE_GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: 'shell', tags: ['$initial'] },
  {
    name: 'games',
    test: (id) =>
      !/howler|audio\/output|temml|jsep|uqr|hand-in\/|mystery-room\/(?!game\.ts|locales)/.test(
        id,
      ) && !/features\/(neighbours|shop)\//.test(id),
  },
  { name: 'hand-in', test: /hand-in\// },
  { name: 'maths', test: /features\/maths\// },
  { name: 'escape', test: /mystery-room\// },
  { name: 'neighbours', test: /features\/neighbours\// },
  { name: 'shop', test: /features\/shop\// },
];

const BUNDLING: Rolldown.RolldownOptions = {
  checks: { bundlerTimings: false },
  // A floor's entry names all of its modules, and only those in use may reach a chunk.
  treeshake: { moduleSideEffects: (id) => !id.startsWith(pathOf('src/core/')) },
};

const MINIFIED = { minify: true, comments: false };

/** Names a game's chunk after its tag, as they are all made from a `game.ts`, and so a language's. */
function chunkFileNames({ facadeModuleId, name }: Rolldown.PreRenderedChunk): string {
  const tag = /elements\/([^/]+)\/game\.ts$/.exec(facadeModuleId ?? '')?.[1];
  const locale = /([^/]+)\/locales\/(?:(\w+)\/)?(\w+)\.(json|ts)$/.exec(facadeModuleId ?? '');
  const folder = /([^/]+)\/index\.ts$/.exec(facadeModuleId ?? '')?.[1];
  return `chunks/${tag ?? (locale ? `${locale[3]}.${locale[2] ?? locale[1]}` : (folder ?? name))}-[hash].js`;
}

function bundle(
  lib: LibraryOptions,
  output: Rolldown.OutputOptions = {},
  { outDir = 'dist', emptyOutDir = false, external = [] as RegExp[] } = {},
): EnvironmentOptions {
  return {
    consumer: 'client',
    build: {
      lib,
      outDir,
      emptyOutDir,
      target: 'es2022',
      minify: Boolean(output.minify),
      rolldownOptions: {
        ...BUNDLING,
        external,
        // What a host can import must export nothing of our own chunks.
        preserveEntrySignatures: external.length > 0 ? 'strict' : 'allow-extension',
        output: { entryFileNames: '[name].js', chunkFileNames, ...output },
      },
    },
  };
}

const modules = (entry: Record<string, string>): LibraryOptions => ({ entry, formats: ['es'] });
const script = (entry: string): LibraryOptions => ({ entry, formats: ['iife'], name: 'GameTags' });

/** Built in this order: the first empties dist/, and the last packs files of the others. */
const BUNDLES = {
  // For a page's <script type="module">: the shell, and chunks that it fetches as they are needed.
  client: bundle(
    modules(ENTRY),
    {
      ...MINIFIED,
      codeSplitting: { groups: CHUNK_GROUPS },
      postBanner: ({ isEntry, moduleIds }) =>
        isEntry || moduleIds.some((id) => /three|howler|temml\.mjs|jsep/.test(id))
          ? SHORT_NOTICE
          : '',
    },
    { emptyOutDir: true },
  ),
  standalone: bundle(
    { entry: 'src/standalone.ts', formats: ['cjs'] },
    {
      ...MINIFIED,
      entryFileNames: 'game-tags.standalone.js',
      chunkFileNames: (chunk) => chunkFileNames(chunk).replace('chunks/', ''),
      codeSplitting: { groups: STANDALONE_GROUPS },
    },
  ),
  // For a host's own bundler.
  lib: bundle(
    modules({ ...ENTRY, ...Object.fromEntries(GAME_ENTRIES) }),
    {},
    { outDir: 'dist/lib', external: [/^(lit|three)($|\/)/] },
  ),
  iframe: bundle(script('integrations/iframe/embed.ts')),
  scorm: bundle(script('integrations/scorm/launcher/index.ts'), {
    ...MINIFIED,
    entryFileNames: LAUNCHER_FILE,
    postBanner:
      '/*! game-tags (MIT). Includes fflate (MIT, (c) Arjun Barrett). Full texts: LICENSES.txt */',
  }),
  wordpress: bundle(script('integrations/wordpress/block/editor.ts')),
};

const only = (name: keyof typeof BUNDLES, ...plugins: Plugin[]): Plugin[] =>
  plugins.map((plugin) => ({ ...plugin, applyToEnvironment: (each) => each.name === name }));

const forPages = (): Plugin[] => [
  privateThree(),
  trimThree(),
  unusedMethods(),
  compactGlsl(),
  minifyCss(),
  compactHtml(),
];

const library = (): UserConfig => ({
  root: pathOf('.'),
  logLevel: 'warn',
  builder: {},
  environments: BUNDLES,
  plugins: [
    privateHowler(),
    only('client', ...forPages(), sideBySide(), licenceFile(), reactTypes()),
    only(
      'standalone',
      ...forPages(),
      standaloneLocales(),
      oneScript(`/*!\n${FULL_NOTICES}*/;`, SHORT_NOTICE),
      asciiOnly(),
    ),
    only('iframe', embedPage()),
    only('scorm', asciiOnly()),
    only('wordpress', wordpressZip()),
  ],
});

const demo = (): UserConfig => ({
  root: pathOf('demo'),
  base: './',
  appType: 'mpa',
  plugins: [privateHowler(), demoPages(), demoDownloads()],
  optimizeDeps: { exclude: ['howler'] },
  server: { host: '127.0.0.1' },
  build: {
    outDir: pathOf('site'),
    emptyOutDir: true,
    target: 'es2022',
    chunkSizeWarningLimit: 700, // Three.js
    rolldownOptions: {
      ...BUNDLING,
      input: ['index', 'game', 'results'].map((page) => pathOf(`demo/${page}.html`)),
    },
  },
});

export default defineConfig(({ mode }) => (mode === 'demo' ? demo() : library()));
