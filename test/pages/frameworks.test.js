/** The recipes in docs/frameworks.md, as written there, with the real frameworks. */
import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build } from 'vite';
import { GAMES } from '../../scripts/games.js';
import { createApp, typeCheck } from '../frameworks/app.js';
import roadBlocks from '../games/road-blocks.js';
import { SMALL_WINDOW } from './drivers.js';
import { playerOn } from './player.js';
import { hear, startSite } from './site.js';

// Only their development builds warn, as of a mismatch in hydration or an unknown component.
process.env.NODE_ENV = 'development';

const app = createApp();

function bundle(entry, { ssr = false, ...options } = {}) {
  const rolldownOptions = { input: join(app, entry), output: { entryFileNames: entry } };
  return build({
    root: app,
    base: '/game-tags/',
    configFile: false,
    logLevel: 'error',
    build: { ssr, rolldownOptions, minify: false },
    ...options,
  });
}

function assertTypes(command, files) {
  const { status, report } = typeCheck(app, command, files);
  assert.equal(status, 0, report);
}

describe('the documented recipe', () => {
  let site;
  before(async () => (site = await startSite({ dist: join(app, 'dist') })));
  after(async () => {
    await site.close();
    rmSync(app, { recursive: true });
  });

  async function assertHearsWin(entry, html = '') {
    const script = `<script type="module" src="/game-tags/${entry}"></script>`;
    const page = await site.open(`<main>${html}</main>`, { script, ...SMALL_WINDOW });
    const player = playerOn(page, 'road-blocks');
    await hear(page, 'game-ready');
    assert.deepEqual(await player.read((game) => [game.levelCount, game.maxHints]), [1, 1]);
    assert.equal(await page.textContent('main > output'), 'Score: 0');
    await player.click('Play');
    await hear(page, 'game-start');
    await roadBlocks.win(player);
    await hear(page, 'game-win');
    await page.getByText('Score: 100').waitFor();
    assert.equal(await player.read((game) => game.status), 'won', 'the new render keeps the game');
    const faults = page.faults.filter((fault) => !fault.startsWith('Lit is in dev mode'));
    assert.deepEqual(faults, []);
    await page.context().close();
  }

  it('for React type-checks, with every tag known and mistakes refused', () => {
    const tags = GAMES.map((tag) => `<${tag} muted className="game" />`);
    writeFileSync(join(app, 'tags.tsx'), `export const tags = [${tags.join(', ')}];`);
    assertTypes('typescript/bin/tsc --skipLibCheck false', ['*.tsx']);
  });

  it('for React hears game-win', async () => {
    await bundle('react.js');
    await assertHearsWin('react.js');
  });

  it('for React hears game-win when rendered on a server and hydrated', async () => {
    await bundle('react-server.js', { ssr: true });
    const { html } = await import(pathToFileURL(join(app, 'dist/react-server.js')));
    assert.match(html, /^<road-blocks config=/);
    await bundle('react-hydrated.js');
    await assertHearsWin('react-hydrated.js', html);
  });

  it('for Vue type-checks', () => assertTypes('vue-tsc/bin/vue-tsc.js', ['Puzzle.vue']));

  it('for Vue hears game-win', async () => {
    await bundle('vue.js', { configFile: join(app, 'vite.config.js') });
    await assertHearsWin('vue.js');
  });

  it('for Svelte type-checks', () =>
    assertTypes('svelte-check/bin/svelte-check --fail-on-warnings', ['Puzzle.svelte']));

  it('for Svelte hears game-win', async () => {
    await bundle('svelte.js', { plugins: [svelte({ configFile: false })] });
    await assertHearsWin('svelte.js');
  });
});
