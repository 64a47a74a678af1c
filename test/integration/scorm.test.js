/** Packages from the command line, played on a platform that behaves as Moodle does. */
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { promisify } from 'node:util';
import { ROOT } from '../pages/demo-site.js';
import { CALM_WINDOW, drivers } from '../pages/drivers.js';
import { startPlatform } from '../pages/platform.js';
import { playerOn } from '../pages/player.js';
import { closeClean, startSite } from '../pages/site.js';

const folder = mkdtempSync(join(tmpdir(), 'game-tags-scorm-'));
const site = await startSite();
after(async () => {
  await site.close();
  rmSync(folder, { recursive: true });
});

const build = (...options) =>
  promisify(execFile)(process.execPath, ['scripts/build-scorm.js', ...options], {
    cwd: ROOT,
    env: { ...process.env, INIT_CWD: folder },
  });

async function install(test, tag, content, ...options) {
  writeFileSync(join(folder, 'content.json'), JSON.stringify(content));
  await build('--game', tag, '--config', 'content.json', ...options, 'out/game.zip');
  const platform = await startPlatform(readFileSync(join(folder, 'out/game.zip')));
  test.after(() => platform.close());
  return platform;
}

async function play(player, label = 'Play') {
  await player.click(label);
  await player.until((game) => game.status === 'playing');
}

const stateOf = (player) => player.read((game) => game.exportState());
const told = (notice, hasText) => notice.filter({ hasText }).waitFor();

describe('a SCORM package', () => {
  for (const [index, driver] of drivers.entries()) {
    const { tag } = driver;
    const version = index % 2 ? '2004' : '1.2';

    it(`of <${tag}>, in ${version}, resumes in a fresh browser after a closed tab, and is marked`, async (test) => {
      const platform = await install(test, tag, driver.content, '--version', version);
      const first = await platform.launch(site, tag, 'one');
      assert.equal(platform.marks('one').status, 'incomplete');
      await play(first.player);
      await driver.move(first.player);
      const left = await stateOf(first.player);
      assert.deepEqual(
        await first.page.evaluate(() => [localStorage.length, sessionStorage.length]),
        [0, 0],
      );
      await first.page.goto('about:blank');
      await platform.marksWhen('one', (_, values) => values['cmi.suspend_data']);
      await closeClean(first.page);

      const { page, player, notice, log } = await platform.launch(site, tag, 'one');
      assert.deepEqual(await stateOf(player), left);
      await play(player);
      // The keyboard's pen is no part of a save, and the driver draws on from where it stood.
      if (tag === 'memory-sketcher') await player.press('z');
      await driver.win(player);
      const marks = await platform.marksWhen('one', ({ status }) => status === 'completed');
      // The quiz's move was a wrong first answer, which a fresh browser must not forget.
      const mark = tag === 'mystery-room' ? 0 : await player.read((game) => game.total);
      assert.deepEqual([marks.score, marks.interactions.length], [String(mark), 1]);
      await told(notice, `Mark: ${mark} of 100`);
      assert.deepEqual((await log()).faults, []);
      await closeClean(page);
    });
  }

  it('keeps the mark through a lost network, a second tab and a review, and says when it is not recording', async (test) => {
    const tag = 'road-blocks';
    const levels = ['SE', 'S.E', 'S..E'].map((grid) => ({ grid }));
    const platform = await install(test, tag, { levels });
    const win = async ({ player }) => {
      await player.press('ArrowRight');
      await player.until((game) => game.status === 'won');
    };
    const first = await platform.launch(site, tag, 'one');
    const stale = await platform.launch(site, tag, 'one', { context: first.page.context() });
    await first.page.bringToFront();
    await play(first.player);
    platform.network.isDown = true;
    await win(first);
    await told(first.notice, 'Stay on this page');
    platform.network.isDown = false;
    await first.player.click('Next level');
    await win(first);
    await told(first.notice, 'Mark: 67 of 100');

    await stale.page.bringToFront();
    await stale.player.until((game) => game.total === 200);
    await stale.player.click('Play');
    await stale.player.click('Next level');
    await win(stale);
    await platform.marksWhen('one', ({ status }) => status === 'completed');
    await first.player.until((game) => game.total === 300);
    await first.page.context().close();

    const review = await platform.launch(site, tag, 'one');
    await told(review.notice, /review.*Mark: 100 of 100/);
    await review.player.read((game) => game.reset());
    await play(review.player);
    await win(review);
    assert.deepEqual([(await review.log()).writes, platform.marks('one').score], [[], '100']);

    await review.page.goto(`${platform.origin}/package/index.html`);
    await told(review.page.locator('#notice'), 'not being recorded');
    const player = playerOn(review.page, tag);
    await play(player);
    await win({ player });
    await closeClean(review.page);
  });

  for (const version of ['1.2', '2004']) {
    const levels = ['SE', 'S.E'].map((grid) => ({ grid }));

    it(`in ${version} sends what was finished offline, once the network is back`, async (test) => {
      const platform = await install(test, 'road-blocks', { levels }, '--version', version);
      const { page, player, notice } = await platform.launch(site, 'road-blocks', 'one');
      await play(player);
      await player.press('ArrowRight');
      await told(notice, 'Mark: 50 of 100');
      await page.context().setOffline(true);
      await player.click('Next level');
      await player.press('ArrowRight');
      await player.until((game) => game.mark === 100);
      assert.match(await notice.textContent(), /Stay on this page/);
      await page.context().setOffline(false);
      await told(notice, /saved.*Mark: 100 of 100/);
      const { status, score, interactions } = platform.marks('one');
      assert.deepEqual([status, score, interactions[1].response], ['completed', '100', '100']);
      await page.context().close();
    });

    it(`in ${version} has Play in view in a tall frame, and resumes when only that reloads`, async (test) => {
      const platform = await install(test, 'road-blocks', { levels }, '--version', version);
      const device = { ...CALM_WINDOW, viewport: { width: 900, height: 650 } };
      const launch = await platform.launch(site, 'road-blocks', 'one', { isTall: true, device });
      const { page, player, frame, notice, log } = launch;
      const { y, height } = await frame.locator('[part~=play]').boundingBox();
      assert.ok(y > 330 && y + height <= 650, `Play is at ${y}`);
      await play(player);
      await player.press('ArrowRight');
      await told(notice, 'Mark: 50 of 100');

      const inner = page.frames()[1];
      await Promise.all([inner.waitForNavigation(), inner.evaluate(() => location.reload())]);
      await player.until((game) => game.status === 'ready' && game.total === 100);
      await player.click('Play');
      await player.click('Next level');
      await player.press('ArrowRight');
      await told(notice, /saved.*Mark: 100 of 100/);
      const { faults, finishes } = await log();
      assert.deepEqual([platform.marks('one').score, faults, finishes], ['100', [], 0]);
      // Leaving the platform's page ends the session, which is when Moodle adds up its time.
      await page.evaluate(() => {
        const set = (count) => (sessionStorage.finishes = count);
        Object.defineProperty(window.log, 'finishes', { get: () => 0, set });
      });
      await page.reload();
      assert.equal(await page.evaluate(() => sessionStorage.finishes), '1');
      await page.context().close();
    });
  }

  it('has its pictures, language and theme, and a variant for each pupil', async (test) => {
    const tag = 'mystery-room';
    writeFileSync(
      join(folder, 'a map.svg'),
      '<svg xmlns="http://www.w3.org/2000/svg" width="80" height="40"/>',
    );
    const puzzle = {
      note: 'Map',
      vars: { a: [1, 9999] },
      question: '\\(x = {a}\\)',
      formula: 'a',
      image: 'a map.svg',
      alt: 'A map',
    };
    const platform = await install(
      test,
      tag,
      { puzzles: [puzzle] },
      '--lang',
      'de',
      '--set',
      'game-accent=rgb(1, 2, 3)',
    );
    const { page, player, frame, notice } = await platform.launch(site, tag, 'one', {
      device: CALM_WINDOW,
    });
    await told(notice, 'im Kurs gespeichert');
    assert.equal(
      await frame
        .locator('[part~=play]')
        .evaluate((button) => getComputedStyle(button).backgroundColor),
      'rgb(1, 2, 3)',
    );
    await play(player, 'Spielen');
    assert.equal((await stateOf(player)).seed, 'one');
    await player.press('Enter');
    await player.click(/Map/);
    await player.until(
      (game) =>
        game.shadowRoot.querySelector('math') &&
        game.shadowRoot.querySelector('img')?.naturalWidth === 80,
    );
    await closeClean(page);
  });

  it('is not made of bad content or options, and says why', async () => {
    writeFileSync(join(folder, 'bad.json'), '{ "puzzles": [{ "question": "?" }] }');
    for (const [options, message] of [
      [['--game', 'chess'], /--game must be one of/],
      [['--game', 'cozy-room', '--version', '3'], /1\.2 or 2004/],
      [['--game', 'mystery-room', '--config', 'bad.json'], /Puzzle 1, answer/],
      [['--game', 'mystery-room', '--config', 'gone.json'], /gone\.json could not be read/],
    ])
      await assert.rejects(build(...options, 'bad.zip'), ({ stderr }) => message.test(stderr));
    assert.equal(existsSync(join(folder, 'bad.zip')), false);
  });
});
