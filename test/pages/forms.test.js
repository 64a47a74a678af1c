/** A tag as a field of a plain form, with no script of the host's. */
import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import mystery from '../games/mystery-room.js';
import road from '../games/road-blocks.js';
import { CALM_WINDOW, markup } from './drivers.js';
import { playerOn, playToWin } from './player.js';
import { closeClean, startSite } from './site.js';

const site = await startSite();
after(() => site.close());

const form = (fields) =>
  `<form method="post" action="/results">${fields}<button>Send</button></form>`;

async function send(page) {
  await page.getByRole('button', { name: 'Send' }).click();
  await page.waitForURL('**/results');
  return new URLSearchParams(await page.locator('body').textContent());
}

it('holds the form back in the language of the player, and then posts the result', async () => {
  const page = await site.open(
    form(markup(mystery, 'name="quiz" required lang="th" muted')),
    CALM_WINDOW,
  );
  const player = playerOn(page, 'mystery-room');
  await page.getByRole('button', { name: 'Send' }).click();
  assert.equal(await player.read((game) => game.validationMessage), 'กรุณาเล่นเกมให้จบก่อน');
  await player.read((game) => (game.lang = 'en'));
  // The answer is sent with Enter, which in a field of the form's own would submit it.
  await playToWin(mystery, page);
  assert.doesNotMatch(page.url(), /results/);
  const state = await player.read((game) => game.exportState());
  const result = {
    game: 'mystery-room',
    level: 1,
    score: 100,
    total: 100,
    mark: 100,
    complete: true,
    state,
  };
  assert.deepEqual(JSON.parse((await send(page)).get('quiz')), result);
  await closeClean(page);
});

it('plays in a disabled fieldset, which leaves it out, and posts one far down the page', async () => {
  const far = `<div style="height: 3000px"></div>${markup(road, 'name="far" id="far"')}<div style="height: 3000px"></div>`;
  const page = await site.open(
    form(`<fieldset disabled>${markup(road, 'name="off" required muted')}</fieldset>${far}`),
    CALM_WINDOW,
  );
  const player = playerOn(page, 'road-blocks');
  const box = await page.locator('[part~=play]').first().boundingBox();
  await page.mouse.click(box.x + 20, box.y + 20);
  await player.until((game) => game.status === 'playing');
  await road.move(player);
  await playerOn(page, '#far').until((game) => game.status === 'ready');
  const sent = await send(page);
  assert.deepEqual([...sent.keys()], ['far']);
  assert.deepEqual(
    [JSON.parse(sent.get('far')).level, JSON.parse(sent.get('far')).complete],
    [1, false],
  );
  await closeClean(page);
});
