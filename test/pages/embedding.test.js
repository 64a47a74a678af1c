/** The ways in which a page gets the script, and what it allows it. */
import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { drivers, everyTag, markup, SMALL_WINDOW } from './drivers.js';
import { playerOn, playToWin } from './player.js';
import { installProbes } from './probes.js';
import { startServer } from './server.js';
import { closeClean, DIST, hear, MODULE_SCRIPT, STANDALONE_SCRIPT, startSite } from './site.js';

const STRICT_CSP =
  "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";

const site = await startSite();
after(() => site.close());

describe('every tag plays', () => {
  it('with sound under a strict CSP, from a child script', async () => {
    const body = drivers.map(
      ({ tag, content }) =>
        `<${tag}><script type="application/json">${JSON.stringify(content)}</script></${tag}>`,
    );
    const headers = { 'content-security-policy': STRICT_CSP };
    const page = await site.open(body.join(''), {
      headers,
      before: installProbes,
      ...SMALL_WINDOW,
    });
    for (const driver of drivers) {
      const player = await playToWin(driver, page);
      await player.until(() => window.probe.sounds.splice(0).some(({ seconds }) => seconds > 10));
    }
    await closeClean(page);
  });

  it('in a sandboxed frame, from the standalone script joined to others', async () => {
    const standalone = readFileSync(join(DIST, 'game-tags.standalone.js'), 'utf8');
    // As an optimiser leaves them: no semicolon before, and code that strict mode forbids after.
    site.serve(
      '/all.js',
      `var first = function () {}\n${standalone}\n(function () { last = 1 })()`,
    );
    const framed = site.page(everyTag('muted'), { script: '<script src="/all.js"></script>' });
    const page = await site.open(
      `<iframe sandbox="allow-scripts" src="${framed}" width="380" height="600"></iframe>`,
      { script: '', ...SMALL_WINDOW },
    );
    const [, frame] = page.frames();
    for (const driver of drivers) await playToWin(driver, page, frame);
    assert.equal(await frame.evaluate(() => window.last), 1);
    assert.deepEqual(
      page.requested.filter((path) => path.endsWith('.js')),
      ['/all.js'],
    );
    await closeClean(page);
  });

  it('when the script comes late, from another origin, and then again', async (test) => {
    const elsewhere = await startServer({ headers: { 'access-control-allow-origin': '*' } });
    test.after(() => elsewhere.close());
    const csp = `${STRICT_CSP.replace("'self'", `'self' ${elsewhere.origin}`)} later 'allow-duplicates'`;
    const page = await site.open(everyTag('muted'), {
      script: '',
      headers: { 'content-security-policy': csp },
      ...SMALL_WINDOW,
    });
    await page.evaluate(async (origin) => {
      const policy = trustedTypes.createPolicy('later', { createScriptURL: String });
      for (const [type, url] of [
        ['module', `${origin}/game-tags/game-tags.js`],
        ['module', '/game-tags/game-tags.js'],
        ['', '/game-tags/game-tags.standalone.js'],
      ]) {
        const script = document.createElement('script');
        document.head.append(Object.assign(script, { type, src: policy.createScriptURL(url) }));
        await new Promise((resolve) => (script.onload = resolve));
      }
    }, elsewhere.origin);
    for (const driver of drivers) await playToWin(driver, page);
    await closeClean(page);
  });
});

describe('the core', () => {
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
    await closeClean(page);
  });

  it('is harmless to load several times as the page is parsed', async () => {
    const script = STANDALONE_SCRIPT + STANDALONE_SCRIPT + MODULE_SCRIPT;
    const page = await site.open(markup(driver, 'muted'), { script, ...SMALL_WINDOW });
    await playToWin(driver, page);
    await closeClean(page);
  });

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
    await closeClean(page);
  });

  it('says that its code could not be fetched, and recovers with Retry', async () => {
    const page = await site.open(markup(driver, 'muted loading="click"'), SMALL_WINDOW);
    const player = playerOn(page, driver.tag);
    await page.route('**/chunks/**', (route) => route.abort());
    await player.click('Play');
    const { code, fatal } = await hear(page, 'game-error');
    assert.deepEqual([code, fatal], ['load', true]);
    // Chunks that a redeploy has renamed will never come.
    await page.getByText('If Retry fails, reload the page.').waitFor();
    await page.unroute('**/chunks/**');
    await page.evaluate(() => (window.heard = []));
    await player.click('Retry');
    await hear(page, 'game-ready');
    await playToWin(driver, page);
    await page.context().close();
  });
});
