import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { drivers, markup, SMALL_WINDOW } from './drivers.js';
import { playerOn } from './player.js';
import { installProbes, musicPlaying } from './probes.js';
import { DIST, hear, MODULE_SCRIPT, STANDALONE_SCRIPT, startSite } from './site.js';

const STRICT_CSP =
  "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";

const site = await startSite();
after(() => site.close());

const countOf = (frame, type) =>
  frame.evaluate((type) => window.heard.filter((event) => event.type === type).length, type);

async function playToWin(driver, page, frame = page) {
  const player = playerOn(page, driver.tag, frame);
  await player.click('Play');
  await player.until((game) => game.status === 'playing');
  await driver.win(player);
  assert.equal(await countOf(frame, 'game-win'), 1);
  return player;
}

async function finish(page) {
  assert.deepEqual(page.faults, []);
  await page.context().close();
}

describe('embedding', () => {
  for (const driver of drivers) {
    it(`<${driver.tag}> plays with sound under a strict CSP, from a child script`, async () => {
      const { tag, content } = driver;
      const body = `<${tag}><script type="application/json">${JSON.stringify(content)}</script></${tag}>`;
      const headers = { 'content-security-policy': STRICT_CSP };
      const page = await site.open(body, { headers, before: installProbes, ...SMALL_WINDOW });
      const player = await playToWin(driver, page);
      await player.until(() => window.probe.sounds.some(({ seconds }) => seconds > 10));
      await finish(page);
    });

    it(`<${driver.tag}> plays from the standalone script in a sandboxed frame`, async () => {
      site.serve(
        '/framed.html',
        `<!doctype html><meta charset="utf-8">${STANDALONE_SCRIPT}${markup(driver, 'muted')}`,
      );
      const frame =
        '<iframe sandbox="allow-scripts" src="/framed.html" width="380" height="600"></iframe>';
      const page = await site.open(frame, { script: '', ...SMALL_WINDOW });
      await playToWin(driver, page, page.frames()[1]);
      assert.deepEqual(
        page.requested.filter((path) => path.endsWith('.js')),
        ['/game-tags/game-tags.standalone.js'],
      );
      await finish(page);
    });
  }

  const [driver] = drivers;

  it('plays from file://, with no sibling file and no declared charset', async (test) => {
    const folder = mkdtempSync(join(tmpdir(), 'game-tags-'));
    test.after(() => rmSync(folder, { recursive: true }));
    copyFileSync(join(DIST, 'game-tags.standalone.js'), join(folder, 'games.js'));
    writeFileSync(
      join(folder, 'page.html'),
      `<!doctype html><script src="games.js"></script>${markup(driver, 'muted')}`,
    );
    const page = await site.open('', { script: '', ...SMALL_WINDOW });
    await page.goto(pathToFileURL(join(folder, 'page.html')).href);
    const player = await playToWin(driver, page);
    await player.read((game) => Object.assign(game, { lang: 'th' }).pause());
    await page.getByRole('button', { name: 'เล่นต่อ' }).waitFor();
    await finish(page);
  });

  it('is harmless to load several times, even under a strict CSP', async () => {
    const script =
      STANDALONE_SCRIPT +
      STANDALONE_SCRIPT +
      MODULE_SCRIPT +
      MODULE_SCRIPT.replace('.js', '.js?again');
    const headers = { 'content-security-policy': `${STRICT_CSP} 'allow-duplicates'` };
    const page = await site.open(markup(driver, 'muted'), { script, headers, ...SMALL_WINDOW });
    await playToWin(driver, page);
    assert.equal(await countOf(page, 'game-ready'), 1);
    await finish(page);
  });

  for (const [name, script] of Object.entries({
    module: MODULE_SCRIPT,
    standalone: STANDALONE_SCRIPT,
  })) {
    it(`the ${name} script calls no AMD loader, and adds no global but Lit's version lists`, async () => {
      const loader = `<script>
        window.define = Object.assign(() => console.error('define was called'), { amd: true });
        window.before = Object.keys(window);
      </script>`;
      const page = await site.open(markup(driver), {
        script: loader + script,
        before: installProbes,
        ...SMALL_WINDOW,
      });
      await playerOn(page, driver.tag).click('Play');
      await musicPlaying(page);
      const added = await page.evaluate(() =>
        Object.keys(window).filter((key) => !window.before.includes(key)),
      );
      assert.deepEqual(
        added.filter((key) => !/^(before$|lit|reactiveElement|__playwright)/.test(key)),
        [],
      );
      await finish(page);
    });
  }

  it('says that it needs WebGL, and recovers with Retry', async () => {
    const before = () => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return kind === '2d' || window.hasWebGL ? getContext.call(this, kind, options) : null;
      };
    };
    const page = await site.open(markup(driver, 'muted'), { before, ...SMALL_WINDOW });
    const { code, fatal } = await hear(page, 'game-error');
    assert.deepEqual([code, fatal], ['webgl', true]);
    await page.getByText('needs WebGL').waitFor();
    await page.evaluate(() => Object.assign(window, { hasWebGL: true, heard: [] }).length);
    await playerOn(page, driver.tag).click('Retry');
    await playToWin(driver, page);
    await finish(page);
  });

  it('says that its code could not be fetched, and recovers with Retry', async () => {
    const page = await site.open(markup(driver, 'muted loading="click"'), SMALL_WINDOW);
    const player = playerOn(page, driver.tag);
    await page.route('**/chunks/**', (route) => route.abort());
    await player.click('Play');
    const { code, fatal } = await hear(page, 'game-error');
    assert.deepEqual([code, fatal], ['load', true]);
    await page.unroute('**/chunks/**');
    await page.evaluate(() => (window.heard = []));
    await player.click('Retry');
    await hear(page, 'game-ready');
    await playToWin(driver, page);
    await page.context().close();
  });
});
