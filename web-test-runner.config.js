import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import {
  emulateMediaPlugin,
  sendKeysPlugin,
  sendMousePlugin,
  setViewportPlugin,
} from '@web/test-runner-commands/plugins';
import { build, runnerImport } from 'vite';
import { BROWSER_FLAGS, findBrowser, UNSMOOTHED } from './scripts/browser.js';

// Through Vite, as Node 20 does not run TypeScript.
const importPlugin = async (name) => (await runnerImport(`./scripts/plugins/${name}.ts`)).module;
const { privateHowlerSource } = await importPlugin('private-howler');
const { checkImports, trimThree } = await importPlugin('trim-three');

const [{ output: three }] = await build({
  configFile: false,
  logLevel: 'error',
  plugins: [trimThree()],
  build: {
    write: false,
    minify: false,
    lib: { entry: 'node_modules/three/src/Three.js', formats: ['es'] },
  },
});

const LIBRARIES = new Map([
  ['/bundled/howler.js', privateHowlerSource()],
  ['/bundled/three.js', three[0].code],
]);

/** The games run on the Howler and the Three.js that the files for pages have. */
const librariesPlugin = {
  name: 'bundled-libraries',
  resolveImport: ({ source }) =>
    [...LIBRARIES.keys()].find((url) => url === `/bundled/${source}.js`),
  serve: ({ path }) => LIBRARIES.get(path),
  transform: ({ path, body }) => void (path.endsWith('.ts') && checkImports(body, path)),
};

/** As a bundler does, for the languages of a game that is run from its source. */
const jsonPlugin = {
  name: 'json-modules',
  resolveMimeType: ({ path }) => (/\/locales\/\w+\.json$/.test(path) ? 'js' : undefined),
  transform: ({ path, body }) =>
    /\/locales\/\w+\.json$/.test(path) ? `export default ${body}` : undefined,
};

/** For touches, other keyboard layouts and the like, which the runner has no command for. */
const devtoolsPlugin = {
  name: 'devtools',
  sessions: new WeakMap(),
  async executeCommand({ command, payload, session }) {
    if (command !== 'devtools') return undefined;
    const { sessions } = devtoolsPlugin;
    const page = session.browser.getPage(session.id);
    if (!sessions.has(page)) sessions.set(page, await page.createCDPSession());
    await sessions.get(page).send(payload.method, payload.parameters);
    return true;
  },
};

/** A tab for each file: in a reused one, touches no longer arrive after an earlier file's pinch. */
function launcherWithFreshTabs() {
  const launcher = chromeLauncher({
    launchOptions: { executablePath: findBrowser(), args: [...BROWSER_FLAGS, ...UNSMOOTHED] },
  });
  const stopSession = launcher.stopSession.bind(launcher);
  launcher.stopSession = async (id) => {
    const result = await stopSession(id);
    for (const { puppeteerPage } of launcher.inactivePages.splice(0)) await puppeteerPage.close();
    return result;
  };
  return launcher;
}

export default {
  files: 'src/**/*.browser.test.ts',
  // "localhost" and "127.0.0.1" make the runner listen on every interface; this form does not.
  hostname: '127.1',
  // One page at a time, as real keys go to the page that has focus.
  concurrency: 1,
  nodeResolve: { exportConditions: ['browser', 'production'] },
  browsers: [launcherWithFreshTabs()],
  plugins: [
    librariesPlugin,
    jsonPlugin,
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }),
    sendKeysPlugin(),
    sendMousePlugin(),
    setViewportPlugin(),
    emulateMediaPlugin(),
    devtoolsPlugin,
  ],
  // Property tests try the same cases on every run, so that a failure belongs to a change.
  testRunnerHtml: (framework) => `<!doctype html><html><body>
    <script type="module">
      import fc from 'fast-check';
      fc.configureGlobal({ seed: ${Number(process.env.SEED ?? 1)} });
    </script>
    <script type="module" src="${framework}"></script>`,
  // Software WebGL is slow. Tests wait for states, and these limits only end one that hangs.
  testFramework: { config: { timeout: 180_000, grep: process.env.GREP } },
  testsStartTimeout: 120_000,
  testsFinishTimeout: 1_800_000,
  browserStartTimeout: 120_000,
  filterBrowserLogs: ({ args }) => !/Lit is in dev mode/.test(String(args[0])),
};
