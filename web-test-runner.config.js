import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import {
  emulateMediaPlugin,
  sendKeysPlugin,
  sendMousePlugin,
  setViewportPlugin,
} from '@web/test-runner-commands/plugins';
import { runnerImport } from 'vite';
import { BROWSER_FLAGS, findBrowser, UNSMOOTHED } from './scripts/browser.js';

// Through Vite, as Node 20 does not run TypeScript.
const { privateHowlerSource } = (await runnerImport('./scripts/plugins/private-howler.ts')).module;

const HOWLER_URL = '/private-howler.js';

const howlerPlugin = {
  name: 'private-howler',
  resolveImport: ({ source }) => (source === 'howler' ? HOWLER_URL : undefined),
  serve: ({ path }) => (path === HOWLER_URL ? privateHowlerSource() : undefined),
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
  nodeResolve: { exportConditions: ['production'] },
  browsers: [launcherWithFreshTabs()],
  plugins: [
    howlerPlugin,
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
