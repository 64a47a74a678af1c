/** The iframe page as a host uses it: on another origin, with the snippet of docs/embedding.md. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, describe, it } from 'node:test';
import mystery from '../games/mystery-room.js';
import road from '../games/road-blocks.js';
import { CALM_WINDOW, escapeHtml } from './drivers.js';
import { giveName, playerOn } from './player.js';
import { startServer } from './server.js';
import { closeClean, hear, startSite } from './site.js';

const [SNIPPET] = /<iframe.*?<\/iframe>/s.exec(
  readFileSync(new URL('../../docs/embedding.md', import.meta.url), 'utf8'),
);

const [site, files] = await Promise.all([startSite(), startServer()]);
after(() => (files.close(), site.close()));

const addressOf = (query, content) =>
  `${files.origin}/game-tags/embed.html?${query}#config=${encodeURIComponent(JSON.stringify(content))}`;

async function host(...addresses) {
  const frames = addresses.map((address) =>
    SNIPPET.replace(/src=".*?"/, () => `src="${escapeHtml(address)}"`),
  );
  // The headless shell lacks what other browsers grant on a click. A frame still needs its `allow`.
  const permissions = ['clipboard-write'];
  const page = await site.open(frames.join(''), { script: '', permissions, ...CALM_WINDOW });
  const frameAt = async (index) => (await page.$$('iframe'))[index].contentFrame();
  const play = async (index = 0) => {
    const player = playerOn(page, '.game', await frameAt(index));
    await player.read((game) => game.scrollIntoView());
    await player.click('Play');
    await player.until((game) => game.status === 'playing');
    return player;
  };
  return { page, frame: await frameAt(0), play };
}

async function pasted(page) {
  await page.evaluate(() => document.body.append(document.createElement('textarea')));
  await page.locator('body > textarea').press('Control+v');
  return page.locator('body > textarea').inputValue();
}

describe('a picture', () => {
  const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"/>';
  const DATA = `data:image/svg+xml;base64,${btoa(SVG)}`;

  it('shows from a data: address, in the content and as the poster', async () => {
    const content = { puzzles: [{ question: 'What?', answer: 'a', image: DATA }] };
    const query = `game=mystery-room&muted&loading=click&poster=${encodeURIComponent(DATA)}`;
    const { page, frame, play } = await host(addressOf(query, content));
    const widthOf = (selector) =>
      frame.locator(selector).evaluate((image) => image.decode().then(() => image.naturalWidth));
    assert.equal(await widthOf('.poster'), 30);
    const player = await play();
    for (const name of ['Look around', 'Note: What?']) await player.click(name);
    assert.equal(await widthOf('dialog img'), 30);
    await closeClean(page);
  });

  it('is not fetched from another site', async () => {
    let requests = 0;
    const image = site.serve('/picture.svg', (response) => (requests++, response.end(SVG)));
    const content = { puzzles: [{ question: 'What?', answer: 'a', image }] };
    const { page, play } = await host(addressOf('game=mystery-room&muted', content));
    const blocked = page.waitForEvent('console', (note) => note.text().startsWith('CSP: img-src'));
    const player = await play();
    for (const name of ['Look around', 'Note: What?']) await player.click(name);
    await blocked;
    assert.equal(requests, 0);
    await page.context().close();
  });
});

describe('a theme', () => {
  const NAMES = ['accent', 'text', 'surface', 'backdrop', 'font', 'radius'];
  const themeIn = (frame) =>
    frame
      .locator('.game')
      .evaluate(
        (game, names) =>
          names.map((name) => getComputedStyle(game).getPropertyValue(`--game-${name}`)),
        NAMES,
      );

  it('is taken from the query and the fragment', async () => {
    const query =
      'game=road-blocks&loading=click&accent=%23c00&text=102030&surface=rgb(1+2+3/50%25)';
    const rest = '&backdrop=linear-gradient(red,hsl(0 0%25 0%25))&font="Noto Serif",serif&radius=4';
    const { page, frame } = await host(addressOf(query, road.content) + rest);
    assert.deepEqual(await themeIn(frame), [
      '#c00',
      '#102030',
      'rgb(1 2 3/50%)',
      'linear-gradient(red,hsl(0 0% 0%))',
      '"Noto Serif",serif',
      '4px',
    ]);
    const colour = await frame
      .locator('.play')
      .evaluate((play) => getComputedStyle(play).backgroundColor);
    assert.equal(colour, 'rgb(204, 0, 0)');
    await closeClean(page);
  });

  it('ignores a value that could fetch, or is none, and says so', async () => {
    const { page, frame } = await host(addressOf('game=road-blocks&loading=click', road.content));
    const values = String.raw`url(/a.png)|URL(/a.png)|red url("/a.png")|u\72l(/a.png)|image-set("/a.png" 1x)|-webkit-image-set("/a.png" 1x)|linear-gradient(red,red),url(/a.png)|var(--a)|calc(var(--a))|attr(id)|env(a)|red;background:blue|red !important|{}`;
    let count = 0;
    for (const value of values.split('|')) {
      const fragment = String(new URLSearchParams(NAMES.map((name) => [name, value])));
      await frame.evaluate((fragment) => (location.hash = fragment), fragment);
      const { code, fatal, message } = await hear(frame, 'game-error', (count += NAMES.length));
      assert.deepEqual([code, fatal], ['attribute', false]);
      assert.match(message, /^radius=".*" is ignored: /);
      assert.deepEqual(await themeIn(frame), Array(NAMES.length).fill(''), value);
    }
    assert.ok(!page.requested.includes('/a.png'));
    await closeClean(page);
  });
});

it('keeps a save for each of two frames, through a reset of one', async () => {
  const contents = [road.content, { levels: [{ grid: ['S.', '#E'] }] }];
  const { page, play } = await host(
    ...contents.map((content) => addressOf('game=road-blocks&muted', content)),
  );
  await road.move(await play(1));
  const first = await play(0);
  await road.move(first);
  await first.read((game) => game.reset());
  await page.reload();
  const movesIn = async (index) => (await play(index)).read((game) => game.exportState().moves);
  assert.deepEqual([await movesIn(0), await movesIn(1)], ['', 'R']);
  await closeClean(page);
});

it("copies a daily's result, with the page that holds the frame", async () => {
  const date = '2027-03-01';
  const content = { levels: [{ ...road.content.levels[0], date }] };
  const { page, play } = await host(addressOf(`game=road-blocks&muted&date=${date}`, content));
  const article = `${page.url()}?p=4`;
  await page.goto(`${article}&srsltid=a&utm_source=b`);
  const player = await play();
  await road.win(player);
  await player.click('Share');
  await page.frameLocator('iframe').getByRole('button', { name: 'Copied' }).waitFor();
  assert.equal((await pasted(page)).split('\n').at(-1), article);
  await page.context().close();
});

it('shares a room with the products that its fragment holds', async () => {
  const shop = {
    room: { items: [{ product: 'oslo' }] },
    products: [{ id: 'oslo', like: 'sofa', name: 'Oslo & Co', price: 899 }],
  };
  const { page, play } = await host(addressOf('game=cozy-room&muted', shop));
  const sender = await play();
  for (const key of 'nx') await sender.press(key);
  for (const name of ['Share', 'Copy a link']) await sender.click(name);
  await page.frameLocator('iframe').locator('.notice').getByText('The link is copied.').waitFor();

  const friend = await site.open('', CALM_WINDOW);
  await friend.goto(await pasted(page));
  const player = playerOn(friend, 'cozy-room');
  const bill = () =>
    player.read((game) => [
      game.exportState().products.map(({ id, count }) => ({ id, count })),
      game.exportState().cost,
    ]);
  for (const name of ['Play', 'Replace mine']) await player.click(name);
  assert.deepEqual(await bill(), [[{ id: 'oslo', count: 2 }], 1798]);
  await friend.reload();
  await player.click('Play');
  await player.until((game) => game.status === 'playing');
  assert.equal(friend.url(), addressOf('game=cozy-room&muted', shop));
  assert.deepEqual(await bill(), [[{ id: 'oslo', count: 2 }], 1798]);
  await closeClean(friend);
  await page.context().close();
});

describe("a result's link", () => {
  const address = addressOf('game=mystery-room&muted&hand-in', mystery.content);

  async function linkFrom(address) {
    const { page, frame, play } = await host(address);
    const player = await play();
    await giveName(player, 'Ada');
    await mystery.win(player);
    await player.click('Get my code');
    return [page, await frame.locator('dialog a.button').getAttribute('href')];
  }

  for (const [where, each] of [
    ['query', address],
    ['fragment', address.replace('#', '&').replace('?', '#')],
  ]) {
    it(`shows the result, with the settings in the ${where}`, async () => {
      const [page, link] = await linkFrom(each);
      await page.goto(link);
      await playerOn(page, 'mystery-room').click('Play');
      await page.getByRole('heading', { name: 'Ada' }).waitFor();
      await page.context().close();
    });
  }

  it('stays on the site of the iframe page', async () => {
    const [page, link] = await linkFrom(address.replace('hand-in', 'hand-in=school.example/marks'));
    assert.ok(link.startsWith(`${files.origin}/game-tags/school.example/marks#result=GT-`), link);
    await page.context().close();
  });
});
