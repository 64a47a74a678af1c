/** Saves and slips that take whole pages: addresses, reloads, second tabs and real fingers. */
import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import mystery from '../games/mystery-room.js';
import road from '../games/road-blocks.js';
import { CALM_WINDOW, markup } from './drivers.js';
import { playerOn } from './player.js';
import { closeClean, startSite } from './site.js';

const site = await startSite();
after(() => site.close());

const start = (player) => player.read((game) => game.start());
const stateOf = (player) => player.read((game) => game.exportState());
const roomOf = (items, attributes = '') =>
  markup({ tag: 'cozy-room', content: { size: 16, room: { items } } }, `muted ${attributes}`);

it('keeps a save for each page of a site, a hint that was paid for, and the mute', async () => {
  const page = await site.open(markup(road), CALM_WINDOW);
  const player = playerOn(page, 'road-blocks');
  const visit = async (rest) => {
    await page.goto(page.url().split(/[?#]/)[0] + rest);
    await start(player);
    return stateOf(player);
  };
  await visit('?id=1');
  await road.move(player);
  await player.click('Hint');
  await player.click('Mute');
  assert.equal((await visit('?id=2')).moves, '');
  assert.equal((await visit('?id=1&utm_source=x#comments')).moves, 'R');
  await player.click('Hint');
  await player.click('Unmute');
  assert.equal(await player.read((game) => game.score), 90);
  await closeClean(page);
});

it('keeps two rooms apart, and loses no edit of a large one to a quick reload', async () => {
  const page = await site.open(
    roomOf([{ kind: 'stool' }], 'loading="click"') +
      roomOf(Array(150).fill({ kind: 'stool' }), 'loading="click"'),
    CALM_WINDOW,
  );
  const [small, large] = [1, 2].map((place) => playerOn(page, `cozy-room:nth-of-type(${place})`));
  await large.read((game) => game.scrollIntoView());
  await start(large);
  for (const key of 'nxxx') await large.press(key);
  await page.reload();
  const countIn = async (player) => (
    await start(player),
    (await stateOf(player)).room.items.length
  );
  assert.deepEqual([await countIn(small), await countIn(large)], [1, 153]);
  await closeClean(page);
});

it('presses no key of a keypad with the tap that opened it, and buys no hint with Enter', async () => {
  const puzzle = { question: 'Code?', kind: 'keypad', answer: '3740', hints: ['One.', 'Two.'] };
  const page = await site.open(
    markup({ ...mystery, content: { puzzles: [puzzle] } }, 'lang="en" muted'),
    { ...CALM_WINDOW, hasTouch: true },
  );
  const player = playerOn(page, 'mystery-room');
  const open = async () => {
    await player.click('Look around');
    await player.click('Note: Code?');
  };
  await start(player);
  await open();
  const key = await page.getByRole('button', { name: '4', exact: true }).boundingBox();
  await player.click('Close');

  // The panel opens between the finger's landing and its lifting, as it does on the lockbox.
  const fingers = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    fingers.send('Input.dispatchTouchEvent', { type, touchPoints });
  await player.read((game) =>
    game.addEventListener(
      'pointerup',
      async () => {
        const named = (name) =>
          [...game.shadowRoot.querySelectorAll('button')].find((each) =>
            (each.ariaLabel ?? each.textContent).includes(name),
          );
        named('Look around').click();
        await game.updateComplete;
        named('Code?').click();
      },
      { once: true, capture: true },
    ),
  );
  await touch('touchStart', [{ x: key.x + key.width / 2, y: key.y + key.height / 2 }]);
  await touch('touchEnd', []);
  await player.until((game) => game.shadowRoot.querySelector('.field'));

  await page.getByRole('dialog').getByRole('button', { name: 'Hint' }).dblclick();
  await player.type('3740');
  await player.press('Enter');
  const { puzzleSolved, hintsRead, tries } = await stateOf(player);
  assert.deepEqual(
    { puzzleSolved, hintsRead, tries },
    { puzzleSolved: [true], hintsRead: [1], tries: [1] },
  );
  await closeClean(page);
});

it('adds nothing on a double click of a category, and keeps the attempt when its level is chosen', async () => {
  const page = await site.open(`${roomOf([])}<road-blocks muted></road-blocks>`, {
    ...CALM_WINDOW,
    hasTouch: true,
  });
  const [room, board] = ['cozy-room', 'road-blocks'].map((tag) => playerOn(page, tag));
  await start(room);
  await page.locator('.tile').first().dblclick();
  assert.deepEqual((await stateOf(room)).room.items, []);

  await board.read((game) => game.scrollIntoView());
  await start(board);
  await road.move(board);
  await board.click('Levels');
  await board.click(/^Level 1,/);
  assert.equal((await stateOf(board)).moves, 'R');
  await closeClean(page);
});
