/** Life among the other things on a host's page. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, it } from 'node:test';
import { bundleInMemory, pathOf } from '../pages/bundle.js';
import { drivers, everyTag, markup, CALM_WINDOW } from '../pages/drivers.js';
import { playerOn } from '../pages/player.js';
import { installProbes, musicPlaying } from '../pages/probes.js';
import { closeClean, hear, MODULE_SCRIPT, STANDALONE_SCRIPT, startSite } from '../pages/site.js';

const site = await startSite();
after(() => site.close());

const output = await bundleInMemory(pathOf(import.meta.resolve('../pages/host-app.js')));
site.serve('/host-app.js', output[0].code);
site.serve('/howler.js', readFileSync(pathOf('howler/dist/howler.js')));
site.serve('/require.js', readFileSync(pathOf('requirejs/require.js')));

const HOST_LIBRARIES = `
  <script src="/howler.js"></script>
  <script src="/require.js"></script>
  <script type="module" src="/host-app.js"></script>
  <script type="module">Howler.mute(true); window.globals = Object.keys(window)</script>`;

for (const [name, ours] of Object.entries({
  module: MODULE_SCRIPT,
  standalone: STANDALONE_SCRIPT.replace('src', 'defer src'),
})) {
  it(`the ${name} script and the host's Howler, RequireJS, Lit and Three.js leave each other alone`, async () => {
    const page = await site.open(`${everyTag()}<host-cube></host-cube>`, {
      script: HOST_LIBRARIES + ours,
      before: installProbes,
      ...CALM_WINDOW,
    });
    for (const driver of drivers) {
      const player = playerOn(page, driver.tag);
      await page.evaluate(() => window.probe.sounds.splice(0));
      await player.read((game) => game.scrollIntoView());
      await player.click('Play');
      await player.until((game) => game.status === 'playing');
      await driver.move(player);
      await musicPlaying(page);
    }
    const host = await page.evaluate(async () => {
      // An anonymous `define` of ours would fail this call.
      await new Promise((resolve) => window.require([], resolve));
      const { Howler, globals, probe } = window;
      return {
        newGlobals: Object.keys(window).filter(
          (key) => !globals.includes(key) && !/^globals$|playwright/.test(key),
        ),
        howler: [Howler._howls.length, Howler._muted, probe.audio.includes(Howler.ctx)],
        cube: await document.querySelector('host-cube').paint('red'),
      };
    });
    assert.deepEqual(host, { newGlobals: [], howler: [0, true, false], cube: ['red', 255, 0, 0] });
    page.faults = page.faults.filter((fault) => !fault.includes('AudioContext was not allowed'));
    await closeClean(page);
  });
}

it("shows a still in each of thirty tags and plays them, with one context, and the host's own lives", async () => {
  const tags = Array.from({ length: 30 }, (_, index) =>
    markup(
      drivers[index % drivers.length],
      'loading="eager" muted style="width: 120px; height: 120px"',
    ),
  );
  const script = `<script>theirs = document.createElement('canvas').getContext('webgl2')</script>${STANDALONE_SCRIPT}`;
  const page = await site.open(tags.join(''), { script, before: installProbes, ...CALM_WINDOW });
  await hear(page, 'game-ready', 30);
  const colourCounts = await page
    .locator('canvas')
    .evaluateAll((stills) =>
      stills.map(
        (still) =>
          new Set(
            new Uint32Array(
              still.getContext('2d').getImageData(0, 0, still.width, still.height).data.buffer,
            ),
          ).size,
      ),
    );
  assert.equal(colourCounts.filter((count) => count > 20).length, 30);
  for (const driver of drivers) {
    const player = playerOn(page, driver.tag);
    await player.read((game) => Object.assign(game, { style: '' }).start());
    await driver.move(player);
    await player.read((game) => (game.hidden = true));
  }
  assert.deepEqual(
    await page.evaluate(() => [window.probe.contexts.length, window.theirs.isContextLost()]),
    [2, false],
  );

  await page.evaluate(() => document.body.replaceChildren());
  await page.waitForFunction(() => window.probe.contexts[1].isContextLost(), null, {
    polling: 100,
  });
  await closeClean(page);
});

it('lets a swipe or the wheel scroll the page before Play and in a pause, and keeps a swipe during play', async () => {
  const page = await site.open('', { hasTouch: true, ...CALM_WINDOW });
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...ys) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: ys.map((y) => ({ x: 30, y })) });
  async function swipe() {
    await touch('touchStart', 250);
    for (const y of [230, 200, 170, 170]) await touch('touchMove', y);
    await touch('touchCancel');
  }
  async function assertScrolls() {
    await page.mouse.move(30, 250);
    for (const gesture of [swipe, () => page.mouse.wheel(0, 40)]) {
      const from = await page.evaluate(() => scrollY);
      await gesture();
      await page.waitForFunction((from) => scrollY > from, from);
    }
  }

  for (const driver of drivers) {
    const player = playerOn(page, driver.tag);
    const body = `${markup(driver, 'muted')}<div style="height: 3000px"></div>`;
    await page.evaluate((body) => ((document.body.innerHTML = body), scrollTo(0, 0)), body);
    await player.until((game) => game.status === 'ready');
    await assertScrolls();
    await player.read((game) => (scrollTo(0, 0), game.start()));
    await player.read(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
    await swipe();
    await player.read((game) => game.pause());
    await page.getByRole('button', { name: 'Resume' }).waitFor();
    assert.equal(await page.evaluate(() => scrollY), 0, driver.tag);
    await assertScrolls();
  }
  await closeClean(page);
});

it("keeps one tab's win and saved room when another tab plays on", async () => {
  const first = await site.open(everyTag('muted'), CALM_WINDOW);
  const second = await first.context().newPage();
  await second.goto(first.url());
  const start = (player) => player.read((game) => (game.scrollIntoView(), game.start()));
  for (const driver of drivers) {
    const [winner, other] = [first, second].map((page) => playerOn(page, driver.tag));
    await start(other);
    await start(winner);
    await driver.win(winner);
    const won = await winner.read((game) => ({ total: game.total, ...game.exportState() }));
    await other.until((game, total) => game.total === total, won.total);
    await start(other);
    await other.read((game) => (game.restart(), game.undo()));

    const stored = await other.read(({ localName }) =>
      JSON.parse(Object.entries(localStorage).find(([key]) => key.includes(localName))[1]),
    );
    assert.ok(won.total > 0);
    assert.deepEqual(stored.progress.best, won.progress.best);
    const idsIn = ({ room }) => room?.items?.map(({ id }) => id);
    assert.deepEqual(idsIn(stored), idsIn(won));
  }
  await closeClean(first);
});
