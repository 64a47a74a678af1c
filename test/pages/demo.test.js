import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { createServer } from 'vite';
import { GAMES } from '../../scripts/games.js';
import arrowPathway from '../games/arrow-pathway.js';
import memorySketcher from '../games/memory-sketcher.js';
import {
  CALM,
  choose,
  copySnippet,
  download,
  press,
  ROOT,
  startDemo,
  SUB_PATH,
  verdict,
} from './demo-site.js';
import { SMALL_WINDOW } from './drivers.js';
import { playerOn } from './player.js';
import { DIST, hear, PHONE } from './site.js';

/** Text that would end a script, an attribute or a shortcode. */
const AWKWARD = '</script><b>"A" & [B]... แมว';

let demo;
before(async () => (demo = await startDemo()));
afterEach(() => Promise.all(demo.site.browser.contexts().map((context) => context.close())));
after(() => demo.close());

const cell = (page, row, column) =>
  page.getByRole('gridcell', { name: `Row ${row}, column ${column}:` });

const fileOf = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

const openFile = (page, name, text) =>
  page.locator('input[type=file]').setInputFiles(fileOf(name, text));

async function openEditor(tag, device) {
  const page = await demo.visit(`${tag}.html`, device);
  await choose(page, 'Make your own');
  return page;
}

async function set(page, name, value) {
  await page.getByLabel(name, { exact: true }).fill(value);
  await page.getByLabel(name, { exact: true }).blur();
}

/** Closes the demo's page, pastes its snippet into an empty one, and presses Play. */
async function paste(from, snippet, tag) {
  assert.deepEqual(from.faults, []);
  await from.context().close();
  const page = await demo.site.open(snippet, { script: '', ...CALM, ...SMALL_WINDOW });
  await hear(page, 'game-ready');
  await page.locator('[part~=play]').click();
  return { page, player: playerOn(page, tag) };
}

async function roll(player, ...directions) {
  for (const [index, direction] of directions.entries()) {
    await player.press(`Arrow${direction}`);
    await player.until(
      (game, count) => game.status === 'won' || game.exportState().moves.length > count,
      index,
    );
  }
  await player.until((game) => game.status === 'won');
}

describe('the gallery', () => {
  it('shows every game live on a phone, and asks for nothing outside its sub-path', async () => {
    const page = await demo.visit('index.html', { ...PHONE, deviceScaleFactor: 1 });
    for (const tag of GAMES) {
      await page.locator(tag).scrollIntoViewIfNeeded();
      await playerOn(page, tag).until((game) => game.status === 'ready');
      const link = page.locator(`#${tag}`).getByRole('link');
      assert.equal(await link.getAttribute('href'), `${demo.site.origin}${SUB_PATH}${tag}.html`);
    }
    await page.locator('mystery-room').getByText('The astronomer has locked you in.').waitFor();
    assert.match(await page.locator('cozy-room').getAttribute('config'), /"wishes"/);
    assert.match(
      await page.locator('cozy-room').getAttribute('share-url'),
      /year-5\/cozy-room\.html$/,
    );
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    assert.deepEqual(
      page.requested.filter((path) => !path.startsWith(SUB_PATH)),
      [],
    );
    assert.deepEqual(page.faults, []);
  });
});

describe("a game's page", () => {
  it("applies the manifest's settings, keeps them, and writes them into each snippet", async () => {
    const page = await demo.visit('road-blocks.html', { viewport: { width: 1040, height: 600 } });
    const { modules } = JSON.parse(readFileSync(join(ROOT, 'custom-elements.json'), 'utf8'));
    const api = modules
      .flatMap((each) => each.declarations)
      .find((each) => each.tagName === 'road-blocks');
    const names = [...api.attributes, ...api.cssProperties, { name: 'lang' }].map(
      ({ name }) => name,
    );
    await page.locator('.setting').first().waitFor();
    assert.deepEqual(
      (await page.locator('.setting label').allTextContents()).sort(),
      names.filter((name) => name !== 'config').sort(),
    );

    await set(page, 'level', '99');
    await page.locator('.steps').getByRole('alert').filter({ hasText: '99' }).waitFor();
    await page.locator('event-log li', { hasText: /game-error.*attribute/s }).waitFor();
    await set(page, 'level', '3');
    await page.getByLabel('muted', { exact: true }).check();
    await page.getByText('Colours, font and corners').click();
    await set(page, '--game-accent', '#ff0000');
    await page.reload();
    await playerOn(page, 'road-blocks').until((game) => game.currentLevel === 3 && game.muted);
    const background = await page
      .locator('[part~=play]')
      .evaluate((play) => getComputedStyle(play).backgroundColor);
    assert.equal(background, 'rgb(255, 0, 0)');

    await page.getByLabel('The folder that has').fill('/files');
    assert.equal(
      await copySnippet(page),
      '<script src="/files/game-tags.standalone.js" defer></script>\n' +
        '<road-blocks level="3" muted="true" style="--game-accent: #ff0000"></road-blocks>',
    );
    await choose(page, 'Iframe');
    assert.match(
      await copySnippet(page),
      /src="\/files\/embed\.html\?game=road-blocks&amp;level=3&amp;muted=true"/,
    );
    await choose(page, 'WordPress');
    assert.equal(await copySnippet(page), '[game_tag game="road-blocks" level="3" muted="true"]');
    await page.getByText('go only into the tag').waitFor();

    for (const title of ['Script', 'Iframe page', 'WordPress plugin']) {
      const { name, bytes } = await download(page, title);
      assert.ok(bytes.equals(readFileSync(join(DIST, name))), name);
    }
  });

  it('carries awkward content whole into a shortcode, a file and an iframe that plays', async () => {
    const page = await openEditor('road-blocks');
    await openFile(page, 'corner.txt', 'S..#\n#..E');
    await verdict(page, 'Par 3');
    await set(page, 'Name', AWKWARD);
    await set(page, 'level', '2');
    await page.locator('.snippet pre', { hasText: 'แมว' }).waitFor();
    const level = { name: AWKWARD, grid: ['S..#', '#..E'] };

    assert.deepEqual(JSON.parse((await download(page, 'Content file')).bytes).levels[1], level);
    await choose(page, 'WordPress');
    const [, encoded] = /^\[game_tag game="road-blocks" level="2" config64="([\w-]+)"\]$/.exec(
      await copySnippet(page),
    );
    assert.deepEqual(JSON.parse(Buffer.from(encoded, 'base64url')).levels[1], level);

    await choose(page, 'Iframe');
    const host = await demo.site.open(await copySnippet(page), { script: '', ...SMALL_WINDOW });
    const frame = host.frameLocator('iframe');
    await playerOn(host, 'road-blocks', frame).until((game) => game.status === 'ready');
    await frame.locator('[part~=play]').click();
    await frame.getByText(AWKWARD).first().waitFor();
    await roll(playerOn(host, 'road-blocks', frame), 'Right', 'Down', 'Right');
  });

  it('downloads one file that plays from disk, offline', async () => {
    const page = await openEditor('road-blocks');
    await set(page, 'Name', AWKWARD);
    await page.locator('.snippet pre', { hasText: 'แมว' }).waitFor();
    const { name, bytes } = await download(page, 'Offline page');
    const file = join(demo.folder, `saved-${name}`);
    writeFileSync(file, bytes);

    await page.setViewportSize(SMALL_WINDOW.viewport);
    await page.context().setOffline(true);
    page.requested.length = 0;
    await page.goto(pathToFileURL(file).href);
    await hear(page, 'game-ready');
    await page.locator('[part~=play]').click();
    await page.getByText(AWKWARD).first().waitFor();
    await roll(playerOn(page, 'road-blocks'), 'Right', 'Down', 'Right', 'Up', 'Left', 'Down');
    assert.equal((await hear(page, 'game-win')).par, 6);
    assert.deepEqual(page.requested, [pathToFileURL(file).pathname]);
    assert.deepEqual(page.faults, []);
  });

  it('starts afresh from damaged storage, and says when work cannot be kept', async () => {
    const page = await openEditor('road-blocks', {
      before: () => {
        localStorage.setItem('game-tags-demo:road-blocks', '{"source":');
        localStorage.setItem(
          'game-tags-demo:road-blocks:draft',
          '{"levels":[{"grid":7}],"open":0}',
        );
        Storage.prototype.setItem = () => {
          throw new DOMException('Full', 'QuotaExceededError');
        };
      },
    });
    await verdict(page, 'Par 6');
    await cell(page, 6, 8).click();
    await page.getByText('This browser is not keeping your work').waitFor();
    assert.deepEqual(page.faults, []);
  });
});

describe('each editor makes content that survives a reload and plays in an empty page', () => {
  it('<road-blocks>', async () => {
    const page = await openEditor('road-blocks');
    await verdict(page, 'Par 6');
    await press(page, 'Delete this level');
    await verdict(page, 'Par 2');
    await cell(page, 1, 4).dragTo(cell(page, 6, 4));
    await verdict(page, 'Unsolvable');
    assert.equal(await page.getByRole('gridcell', { name: 'Wall' }).count(), 6);
    assert.ok(await page.getByRole('button', { name: 'Play it' }).isDisabled());
    await press(page, 'Undo edit');
    await verdict(page, 'Par 2');
    await press(page, 'Undo edit');
    await verdict(page, 'Par 6');

    await press(page, 'Add a level');
    await cell(page, 1, 4).dragTo(cell(page, 6, 4));
    await choose(page, 'Portal A');
    await cell(page, 1, 2).click();
    await verdict(page, 'Row 1, column 2: portal A is unpaired');
    for (const key of [...Array(5).fill('ArrowDown'), ...Array(3).fill('ArrowRight'), 'Enter'])
      await page.keyboard.press(key);
    await verdict(page, 'Par 1');
    await openFile(page, 'typo.txt', 'S.?E');
    await page.getByText(/typo.txt was not added.*unknown tile/).waitFor();

    await page.reload();
    await verdict(page, 'Par 1');
    await press(page, 'Play it');
    await playerOn(page, 'road-blocks').until(
      (game) => game.status === 'playing' && game.currentLevel === 2,
    );
    await roll(playerOn(page, 'road-blocks'), 'Right');
    await page.locator('event-log li', { hasText: /game-win.*par: 1/s }).waitFor();

    await set(page, 'levels', '2');
    const pasted = await paste(page, await copySnippet(page, 'levels="2"'), 'road-blocks');
    await roll(pasted.player, 'Right');
    assert.equal((await hear(pasted.page, 'game-win')).par, 1);
  });

  it('<arrow-pathway>, by touch', async () => {
    const page = await openEditor('arrow-pathway', { ...PHONE, deviceScaleFactor: 1 });
    await verdict(page, /Par \d/);
    await press(page, 'Delete this level');
    await cell(page, 5, 2).tap();
    await verdict(page, 'Unsolvable');
    await press(page, 'More right arrows');
    await verdict(page, 'Par 2');
    await page.reload();
    await verdict(page, 'Par 2');
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

    const pasted = await paste(page, await copySnippet(page, '"#.#.###"'), 'arrow-pathway');
    await arrowPathway.win(pasted.player);
    assert.equal((await hear(pasted.page, 'game-win')).par, 2);
  });

  it('<memory-sketcher>', async () => {
    const page = await openEditor('memory-sketcher');
    await verdict(page, 'Draw a picture');
    const paper = page.getByRole('img', { name: 'Paper to draw on' });
    await paper.evaluate((pad) => pad.scrollIntoView({ block: 'center' }));
    const { x, y, width, height } = await paper.boundingBox();
    const [[first, ...rest]] = memorySketcher.content.levels[0].strokes;
    const moveTo = ([across, down]) =>
      page.mouse.move(x + across * width, y + down * height, { steps: 4 });
    await moveTo(first);
    await page.mouse.down();
    for (const dot of rest) await moveTo(dot);
    await page.mouse.up();
    await verdict(page, 'a picture of 1 line');

    const drop = async (name, text) => {
      const dataTransfer = await page.evaluateHandle(
        ([name, text]) => {
          const carried = new DataTransfer();
          carried.items.add(new File([text], name));
          return carried;
        },
        [name, text],
      );
      await paper.dispatchEvent('drop', { dataTransfer });
    };
    await drop('empty.svg', '<svg xmlns="http://www.w3.org/2000/svg"></svg>');
    await page.getByText('empty.svg was not added').waitFor();
    await drop(
      'sign.svg',
      '<svg xmlns="http://www.w3.org/2000/svg"><g fill="none" stroke="red"><circle r="9"/><path d="M-5 0H5"/></g></svg>',
    );
    await verdict(page, 'a picture of 2 lines');
    await page.reload();

    const pasted = await paste(page, await copySnippet(page, '"sign"'), 'memory-sketcher');
    assert.equal(await pasted.player.read((game) => game.levelCount), 2);
    await memorySketcher.win(pasted.player);
    assert.equal((await hear(pasted.page, 'game-win')).level, 1);
  });

  it('<mystery-room>', async () => {
    const page = await openEditor('mystery-room', SMALL_WINDOW);
    await press(page, 'Add a question');
    await verdict(page, 'Question 2 is empty');
    await page.keyboard.type('Which is a metal?');
    await press(page, 'Delete question 1');
    await page.getByLabel('Right answers').fill('Zinc');
    await page.getByLabel('Answered by').selectOption('keypad');
    await verdict(page, 'a keypad takes 1 to 8 digits');
    await page.getByLabel('Answered by').selectOption('choice');
    await page.getByLabel('Wrong answers').fill('Neon\nArgon');
    await page.getByLabel('Words for those who escape').fill(AWKWARD);
    await verdict(page, 'Ready: 1 question');
    await page.reload();

    const pasted = await paste(page, await copySnippet(page, 'แมว'), 'mystery-room');
    await pasted.player.click('Look around');
    await pasted.player.click('Note: Which is a metal?');
    const answer = pasted.page.getByRole('combobox');
    await answer.selectOption({ label: 'Zinc' });
    await answer.press('Enter');
    await pasted.player.click('Look around');
    await pasted.player.click('Exit door');
    assert.deepEqual((await hear(pasted.page, 'game-win')).answers, [{ id: '1', tries: 1 }]);
    await pasted.page.getByRole('dialog').getByText(AWKWARD).waitFor();
  });

  it('<cozy-room>', async () => {
    const page = await demo.visit('cozy-room.html', SMALL_WINDOW);
    await hear(page, 'game-ready');
    const player = playerOn(page, 'cozy-room');
    await page.locator('[part~=play]').click();
    const furnishing = (game) =>
      game.exportState().room.items.map(({ kind, x, z }) => [kind, x, z]);
    const start = await player.read(furnishing);
    await page.locator('cozy-room').getByRole('button', { name: 'Living room' }).click();
    await player.click('Armchair');
    await player.until((game, count) => game.exportState().room.items.length > count, start.length);
    const furnished = await player.read(furnishing);
    await choose(page, 'Make your own');
    await verdict(page, 'Furnish the room');
    await press(page, 'Use this room');
    await verdict(page, `a room of ${furnished.length} things, for free play`);
    await press(page, 'Add a wish');
    await page.getByLabel('Thing', { exact: true }).selectOption('armchair');
    await verdict(page, 'already meets every wish');
    await press(page, 'More wanted');
    await verdict(page, '1 wish to meet');
    await page.reload();

    const pasted = await paste(page, await copySnippet(page, '"count":2'), 'cozy-room');
    assert.deepEqual(await pasted.player.read(furnishing), furnished);
    await pasted.page.getByRole('button', { name: 'Living room' }).click();
    await pasted.player.click('Armchair');
    assert.equal((await hear(pasted.page, 'game-win')).score, 100);
  });
});

describe('the server of npm start', () => {
  it('serves a game and the downloads on loopback', async (test) => {
    const server = await createServer({
      configFile: join(ROOT, 'vite.config.js'),
      logLevel: 'error',
      server: { port: 0 },
    });
    test.after(() => server.close());
    await server.listen();
    const [address] = server.resolvedUrls.local;
    assert.match(address, /^http:\/\/127\.0\.0\.1:/);
    const page = await demo.visit(`${address}road-blocks.html`, SMALL_WINDOW);
    await hear(page, 'game-ready');
    const { name, bytes } = await download(page, 'Script');
    assert.ok(bytes.equals(readFileSync(join(DIST, name))));
  });
});
