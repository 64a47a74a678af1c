/** The recipes in docs/frameworks.md, for every tag, with the real frameworks. */
import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build } from 'vite';
import { createApp, typeCheck } from '../frameworks/app.js';
import { drivers, CALM_WINDOW } from '../pages/drivers.js';
import { playToWin } from '../pages/player.js';
import { closeClean, startSite } from '../pages/site.js';

// Only their development builds warn, as of a mismatch in hydration or an unknown component.
process.env.NODE_ENV = 'development';

const app = createApp(drivers);
const site = await startSite({ dist: join(app, 'dist') });
after(async () => {
  await site.close();
  rmSync(app, { recursive: true });
});

const importFrom = (...path) => import(pathToFileURL(join(app, ...path)));

/** Writes dist/<tag>.js, from each game's copy of the entry. */
function bundle(entry, { ssr = false, plugins } = {}) {
  const input = Object.fromEntries(drivers.map(({ tag }) => [tag, join(app, tag, entry)]));
  return build({
    root: app,
    base: '/game-tags/',
    configFile: false,
    logLevel: 'error',
    plugins,
    build: {
      ssr,
      rolldownOptions: { input, output: { entryFileNames: '[name].js' } },
      minify: false,
    },
  });
}

function assertTypes(command, files) {
  const { status, report } = typeCheck(app, command, files);
  assert.equal(status, 0, report);
}

async function assertHearsWins(rendered = {}) {
  const page = await site.open('', { script: '', ...CALM_WINDOW });
  for (const driver of drivers) {
    const script = `<script type="module" src="/game-tags/${driver.tag}.js"></script>`;
    await page.goto(site.page(`<main>${rendered[driver.tag] ?? ''}</main>`, { script }));
    await page.getByText('Score: 0', { exact: true }).waitFor();
    const player = await playToWin(driver, page);
    const [score, ...rest] = await player.read((game) => [
      game.score,
      game.levelCount,
      game.maxHints,
    ]);
    assert.deepEqual(rest, [1, 1]);
    await page.getByText(`Score: ${score}`, { exact: true }).waitFor();
    assert.equal(await player.read((game) => game.status), 'won', 'the new render keeps the game');
  }
  page.faults = page.faults.filter((fault) => !fault.startsWith('Lit is in dev mode'));
  await closeClean(page);
}

describe('the documented recipe', () => {
  it('for React type-checks, with mistakes refused', () =>
    assertTypes('typescript/bin/tsc --skipLibCheck false', ['*/*.tsx']));

  it('for React hears game-win', async () => {
    await bundle('react.js');
    await assertHearsWins();
  });

  it('for React hears game-win when rendered on a server and hydrated', async () => {
    await bundle('react-server.js', { ssr: true });
    const rendered = {};
    for (const { tag } of drivers) {
      rendered[tag] = (await importFrom('dist', `${tag}.js`)).html;
      assert.ok(rendered[tag].startsWith(`<${tag} config=`));
    }
    await bundle('react-hydrated.js');
    await assertHearsWins(rendered);
  });

  it('for Vue type-checks', () => assertTypes('vue-tsc/bin/vue-tsc.js', ['*/Puzzle.vue']));

  it('for Vue hears game-win', async () => {
    const plugins = [];
    for (const { tag } of drivers) {
      const [plugin] = (await importFrom(tag, 'vite.config.js')).default.plugins;
      plugin.api.include = new RegExp(`${tag}/Puzzle\\.vue$`);
      plugins.push(plugin);
    }
    await bundle('vue.js', { plugins });
    await assertHearsWins();
  });

  it('for Svelte type-checks', () =>
    assertTypes('svelte-check/bin/svelte-check --fail-on-warnings', ['*/Puzzle.svelte']));

  it('for Svelte hears game-win', async () => {
    await bundle('svelte.js', { plugins: [svelte({ configFile: false })] });
    await assertHearsWins();
  });
});
