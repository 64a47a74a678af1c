/** Pictures in content: one that cannot be loaded, and many large ones. */
import assert from 'node:assert/strict';
import { after, afterEach, describe, it } from 'node:test';
import { markup, SMALL_WINDOW } from './drivers.js';
import { giveName, playerOn } from './player.js';
import { hear, startSite } from './site.js';

const BROKEN = `data:image/png;base64,${'A'.repeat(40_000)}`;
const LOOK = { ...SMALL_WINDOW, reducedMotion: 'reduce' };

const site = await startSite();
afterEach(() => Promise.all(site.browser.contexts().map((context) => context.close())));
after(() => site.close());

const press = (page, name) => page.getByRole('button', { name, exact: true }).last().press('Enter');

async function openNote(page) {
  await press(page, 'Look around');
  await page.locator('.things button').first().press('Enter');
}

async function play(tag, content, attributes = '') {
  const page = await site.open(markup({ tag, content }, `lang="en" muted ${attributes}`), LOOK);
  await hear(page, 'game-ready');
  await press(page, 'Play');
  return page;
}

async function errorsOn(page) {
  const heard = await page.evaluate(() => window.heard);
  const errors = heard.filter(({ type }) => type === 'game-error');
  return errors.map(({ message, fatal }) => [message, fatal]).sort();
}

const fault = (which) => [`A picture could not be loaded: ${which}, from a data: address`, false];

describe('a picture that cannot be loaded', () => {
  it('is told of once, for a question and for a choice', async () => {
    const choices = [{ image: `${BROKEN}AAAA`, alt: 'A fox' }, 'A hen'];
    const puzzle = { id: 'farm', question: '?', image: BROKEN, alt: '', choices, answer: 'A hen' };
    const page = await play('mystery-room', { puzzles: [puzzle] });
    for (let visit = 0; visit < 2; visit++) {
      await openNote(page);
      await page.locator('.figure.missing').nth(1).waitFor();
      await page.keyboard.press('Escape');
    }
    assert.deepEqual(await errorsOn(page), [
      fault('puzzle "farm", choice "A fox"'),
      fault('puzzle "farm"'),
    ]);
  });

  it('is told of once for a product, worn or not', async () => {
    const products = ['poster', 'sofa'].map((id) => ({ id, like: id, image: BROKEN }));
    const page = await play('cozy-room', { products, room: { items: [{ product: 'poster' }] } });
    await hear(page, 'game-error', 2);
    await page.locator('canvas[data-kind=poster]').first().waitFor();
    assert.deepEqual(await errorsOn(page), [fault('product "poster"'), fault('product "sofa"')]);
  });
});

describe('a quiz with 25 MB of pictures', () => {
  it('plays from a file, refuses what is too long to type, and keeps no picture', async () => {
    const svg = Buffer.alloc(25 * 1024 * 1024, ' ');
    svg.write('<svg xmlns="http://www.w3.org/2000/svg" width="90" height="9"/>');
    const image = `data:image/svg+xml;base64,${svg.toString('base64')}`;
    const puzzles = [{ question: '6 × 7?', answer: 42, image, alt: 'A line' }];
    const src = site.serve('/large.json', JSON.stringify({ puzzles }));
    const page = await site.open(
      `<mystery-room lang="en" muted hand-in src="${src}"></mystery-room>`,
      LOOK,
    );
    await hear(page, 'game-ready');
    await press(page, 'Play');
    await giveName(playerOn(page, 'mystery-room'), 'Ada');
    await openNote(page);
    assert.equal(await page.getByAltText('A line').evaluate(({ src }) => src.length), image.length);

    await page.locator('.field').fill('4'.repeat(1001));
    await page.keyboard.press('Enter');
    await page.getByText('The limit is 1,000 characters.').waitFor();
    await page.locator('.field').fill('42');
    await page.keyboard.press('Enter');
    await playerOn(page, 'mystery-room').until((game) => game.exportState().puzzleSolved[0]);
    const [tries, kept] = await page.locator('mystery-room').evaluate((game) => {
      game.pause();
      return [game.exportState().tries, JSON.stringify([window.heard, { ...localStorage }])];
    });
    assert.deepEqual(tries, [1]);
    assert.ok(kept.includes('puzzleSolved') && !kept.includes('data:'));
  });
});
