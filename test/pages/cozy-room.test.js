import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, describe, it } from 'node:test';
import { catalog } from '../../dist/lib/cozy-room/rules.js';
import { markup, SMALL_WINDOW } from './drivers.js';
import { playerOn } from './player.js';
import { installProbes, musicPlaying, settled } from './probes.js';
import { hear, startSite } from './site.js';

const STRICT_CSP = "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'";
const NOOK = { size: 4, room: { items: [{ kind: 'black-cat', x: 1.5, z: 1.5 }] } };

const site = await startSite();
after(() => site.close());

async function play(test, content, attributes = 'muted', options = {}) {
  const headers = { 'content-security-policy': STRICT_CSP };
  const body = markup({ tag: 'cozy-room', content }, attributes);
  const page = await site.open(body, { ...SMALL_WINDOW, headers, ...options });
  test.after(() => page.context().close());
  const player = playerOn(page, 'cozy-room');
  await player.click('Play');
  await player.until((game) => game.status === 'playing');
  return { page, player, room: () => player.read((game) => game.exportState().room) };
}

async function downloaded(page, player, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), player.click(name)]);
  return readFileSync(await download.path());
}

async function openFile(page, player, buffer) {
  await player.click('Share');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    player.click('Open a room file'),
  ]);
  await chooser.setFiles({ name: 'room.json', mimeType: 'application/json', buffer });
}

const kindsOf = (room) => room.items.map(({ kind }) => kind);

describe('<cozy-room>', () => {
  it('is the same room after a reload', async (test) => {
    const { page, player, room } = await play(test, NOOK);
    for (const name of ['Kitchen', 'Fridge', 'Rotate', 'Save']) await player.click(name);
    const saved = await room();
    await page.reload();
    await hear(page, 'game-ready');
    assert.deepEqual(kindsOf(saved), ['black-cat', 'fridge']);
    assert.deepEqual(await room(), saved);
  });

  it('shares a picture and a file, which replaces a room only when asked to', async (test) => {
    const { page, player, room } = await play(test, NOOK);
    await player.click('Share');
    assert.equal(await page.getByRole('button', { name: 'Copy a link' }).count(), 0);
    const picture = await downloaded(page, player, 'Download a picture');
    assert.deepEqual([picture.toString('latin1', 1, 4), picture.readUInt32BE(16)], ['PNG', 1200]);
    const file = await downloaded(page, player, 'Download the room');
    await player.click('Close');
    await player.click('Start empty');

    await openFile(page, player, Buffer.from('{ "room": '));
    await page.locator('.notice').getByText('That room could not be opened. Line 1').waitFor();
    await openFile(
      page,
      player,
      Buffer.from(String(file).replace('[\n      {', '[{ "kind": "<b>" }, {')),
    );
    await page.locator('.visit').getByText('unknown kind "<b>"').waitFor();
    assert.deepEqual(kindsOf(await room()), []);
    await player.click('Replace mine');
    assert.deepEqual(await room(), JSON.parse(file).room);
    await player.click('Undo');
    assert.deepEqual(kindsOf(await room()), []);
    assert.deepEqual(page.faults, []);
  });

  it('opens a link as a visit, and only with share-url', async (test) => {
    const permissions = ['clipboard-read', 'clipboard-write'];
    const { page, player, room } = await play(test, NOOK, 'muted share-url="?shared"', {
      permissions,
    });
    await player.click('Share');
    await player.click('Copy a link');
    await page.locator('.notice').getByText('The link is copied.').waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    assert.ok(link.startsWith(`${page.url()}?shared#room=`), link);
    await player.click('Start empty');
    const stored = await page.evaluate(() => ({ ...localStorage }));

    await page.goto(link);
    await player.click('Play');
    await player.click('Back to mine');
    assert.deepEqual(await page.evaluate(() => [{ ...localStorage }, location.hash]), [stored, '']);
    await page.goto(link);
    await player.click('Replace mine');
    assert.deepEqual(kindsOf(await room()), ['black-cat']);

    await player.read((game) => game.removeAttribute('share-url'));
    await page.goto(link);
    await player.click('Start empty');
    assert.equal(page.url(), link);
    assert.deepEqual(page.faults, []);
  });

  it('ticks on the grid, and a tapped cat answers', async (test) => {
    const { page, player } = await play(test, NOOK, '', { before: installProbes });
    await musicPlaying(page);
    await player.press('n');
    await player.press('ArrowLeft');
    assert.deepEqual(await page.evaluate(() => window.probe.buzzes), [10]);
    await player.press('ArrowRight');
    const heard = await page.evaluate(() => window.probe.sounds.length);
    const { x, y, width, height } = await page.locator('.playfield').boundingBox();
    await page.mouse.click(x + width / 2, y + height * 0.66);
    await player.until(
      (_, heard) => window.probe.sounds.slice(heard).some(({ seconds }) => seconds > 1),
      heard,
    );
  });

  it('draws 100 items in at most 60 calls, while one is added and the view turns', async (test) => {
    const items = Array.from({ length: 99 }, (_, index) => ({
      kind: catalog[index % catalog.length].kind,
    }));
    const { page, player, room } = await play(test, { size: 16, room: { items } }, 'muted', {
      before: installProbes,
    });
    for (const name of ['Pets', 'Rabbit', 'Turn the view']) await player.click(name);
    await settled(page);
    const calls = await page.evaluate(() => window.probe.mostDrawCalls);
    test.diagnostic(`${calls} draw calls`);
    assert.equal((await room()).items.length, 100);
    assert.ok(calls > 0 && calls <= 60, `${calls} draw calls`);
  });
});
