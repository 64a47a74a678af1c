/** Every game, played to its end on the built files in the engines that `npm test` leaves out. */
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { PINNED, pinOf } from '../pages/dailies.js';
import { drivers, markup } from '../pages/drivers.js';
import { startServer } from '../pages/server.js';
import { launchFirefox } from './firefox.js';
import { playerIn } from './player.js';
import { RECORDING_HEAD } from './recorder.js';
import { launchWebKit } from './webkit.js';

const LAUNCHERS = { firefox: launchFirefox, webkit: launchWebKit };
const WINDOW = { width: 640, height: 600 };
const { ENGINES, SCREENSHOTS } = process.env;

/** Runs in the page: how many colours a small copy of the scene has. A blank canvas has one. */
async function countColours(game) {
  const context = new OffscreenCanvas(64, 64).getContext('2d');
  context.drawImage(await createImageBitmap(await game.toBlob()), 0, 0, 64, 64);
  return new Set(new Uint32Array(context.getImageData(0, 0, 64, 64).data.buffer)).size;
}

const afterPaint = () =>
  new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => resolve())));

const playLabel = (game) => game.shadowRoot.querySelector('[part~=play]').textContent.trim();

for (const engine of ENGINES?.split(',') ?? Object.keys(LAUNCHERS)) {
  describe(engine, () => {
    let server, browser;
    before(async () => {
      server = await startServer();
      browser = await LAUNCHERS[engine](WINDOW);
      console.log(browser.version);
    });
    after(async () => {
      server.close();
      await browser?.close();
    });

    async function start(tag, body) {
      await browser.goto(server.page(body, { script: RECORDING_HEAD }));
      const player = playerIn(browser, tag);
      await player.until((game) => ['ready', 'error'].includes(game.status));
      assert.deepEqual(await browser.evaluate('faults'), []);
      // Built-in content may bring its own language.
      await player.click(await player.read(playLabel));
      await player.until((game) => game.status === 'playing');
      return player;
    }

    for (const [tag, pins] of Object.entries(PINNED)) {
      it(`makes <${tag}>'s dailies as they were released`, async () => {
        await browser.goto(server.page('', { script: '' }));
        for (const [date, pin] of Object.entries(pins)) {
          const making = `import('/game-tags/lib/${tag}/rules.js').then(({ daily }) => JSON.stringify(daily('${date}')))`;
          assert.equal(pinOf(JSON.parse(await browser.evaluate(making))), pin, date);
        }
      });
    }

    for (const driver of drivers) {
      const { tag } = driver;

      it(`draws <${tag}> with its built-in content`, async () => {
        const player = await start(tag, `<${tag}></${tag}>`);
        const colours = await player.read(countColours);
        if (SCREENSHOTS) {
          await player.read(afterPaint);
          mkdirSync(SCREENSHOTS, { recursive: true });
          writeFileSync(join(SCREENSHOTS, `${tag}-${engine}.png`), await browser.screenshot());
        }
        assert.ok(colours > 50, `the scene has only ${colours} colours`);
        assert.deepEqual(await browser.evaluate('faults'), []);
      });

      it(`plays <${tag}> to its end`, async () => {
        const player = await start(tag, markup(driver));
        await driver.win(player);
        await player.until(() => window.heard.includes('game-complete'));
        assert.deepEqual(await browser.evaluate('({ heard, faults })'), {
          heard: ['game-ready', 'game-start', 'game-win', 'game-complete'],
          faults: [],
        });
      });
    }
  });
}
