import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import { SMALL_WINDOW } from './drivers.js';
import { installProbes, settled } from './probes.js';
import { hear, startSite } from './site.js';

const site = await startSite();
after(() => site.close());

it('<memory-sketcher> fetches its SVG reader only for an SVG, and runs and fetches nothing in the file', async () => {
  site.serve(
    '/art.svg',
    `<svg viewBox="0 0 9 9" onload="console.error('ran')"><style>@import "/a.css"; path { fill: url(/b.png) }</style>
      <script>console.error('ran')</script><image href="/c.png"/><use href="/d.svg#a"/><path d="M1 1h7v7z"/></svg>`,
  );
  const csp =
    "default-src 'none'; script-src 'self'; connect-src 'self'; require-trusted-types-for 'script'";
  const page = await site.open('<memory-sketcher muted></memory-sketcher>', {
    headers: { 'content-security-policy': csp },
    ...SMALL_WINDOW,
  });
  await page.locator('[data-ready]').waitFor();
  await page.waitForLoadState('networkidle');
  const before = page.requested.length;
  await page
    .locator('memory-sketcher')
    .evaluate((game) => Object.assign(game, { src: '/art.svg' }).start());
  assert.deepEqual(
    page.requested.slice(before).map((path) => path.replace(/(read-svg).*/, '$1')),
    ['/art.svg', '/game-tags/chunks/read-svg'],
  );
  assert.deepEqual(page.faults, []);
});

it('<memory-sketcher> takes at most 15 draw calls, however much is drawn', async () => {
  const page = await site.open('<memory-sketcher muted pass-mark="0"></memory-sketcher>', {
    before: installProbes,
    ...SMALL_WINDOW,
  });
  await page.locator('memory-sketcher').evaluate(async (game) => {
    await game.start();
    const dots = (count) => Array.from({ length: count }, () => [Math.random(), Math.random()]);
    const wiggle = ([x, y]) =>
      dots(20).map(([across, down]) => [x * 0.9 + across / 20, y * 0.9 + down / 20]);
    game.importState({ ...game.exportState(), strokes: dots(300).map(wiggle), pins: dots(60) });
    game.hint();
  });
  await page.keyboard.press('Space');
  await page.keyboard.press('ArrowUp');
  await settled(page);
  await page.keyboard.press('Enter');
  await hear(page, 'game-win');
  await settled(page);
  const calls = await page.evaluate(() => window.probe.mostDrawCalls);
  assert.ok(calls > 0 && calls <= 15, `${calls} draw calls`);
});
