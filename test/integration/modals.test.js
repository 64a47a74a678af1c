/** Tab in and out of a game, in the focus traps of real libraries. */
import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import road from '../games/road-blocks.js';
import { bundleInMemory, pathOf } from '../pages/bundle.js';
import { CALM_WINDOW, markup } from '../pages/drivers.js';
import { playerOn } from '../pages/player.js';
import { closeClean, hear, MODULE_SCRIPT, startSite } from '../pages/site.js';

const site = await startSite();
after(() => site.close());

const [{ code }] = await bundleInMemory(pathOf(import.meta.resolve('../frameworks/modals.js')));
const script = `${MODULE_SCRIPT}<script type="module" src="${site.serve('/modals.js', code)}"></script>`;

const GAME = markup(road, 'muted loading="eager" style="height: 400px"');
const button = (name) => `<button>${name}</button>`;

function focused() {
  const outer = document.activeElement;
  const inner = outer.shadowRoot?.activeElement;
  if (inner) return inner.ariaLabel ?? inner.textContent.trim();
  return outer.localName === 'button' ? outer.textContent : outer.localName;
}

/** Where the focus goes, from the first of these until it is on the second. */
async function walk(page, key, from, to) {
  await page.getByRole('button', { name: from, exact: true }).focus();
  const stops = [];
  while (stops.at(-1) !== to && stops.length < 20) {
    await page.keyboard.press(key);
    stops.push(await page.evaluate(focused));
  }
  return stops;
}

async function play(page) {
  const player = playerOn(page, road.tag);
  await player.click('Play');
  await player.until((game) => game.status === 'playing');
  await road.move(player);
}

const plain = await site.open(button('Before') + GAME + button('After'), CALM_WINDOW);
await hear(plain, 'game-ready');
const ON_CARD = (await walk(plain, 'Tab', 'Before', 'After')).slice(0, -1);
await play(plain);
const IN_PLAY = (await walk(plain, 'Tab', 'Before', 'After')).slice(0, -1);

it('adds no stop to a plain page', async () => {
  assert.deepEqual(ON_CARD, ['Play']);
  assert.ok(IN_PLAY.includes('Hint') && !IN_PLAY.includes(road.tag), IN_PLAY.join());
  assert.equal(await plain.locator(road.tag).getAttribute('tabindex'), null);
  await closeClean(plain);
});

async function inModal(library, html) {
  const page = await site.open(button('Outside'), { script, ...CALM_WINDOW });
  await page.evaluate(([library, html]) => void window.modals[library](html), [library, html]);
  await hear(page, 'game-ready');
  return page;
}

async function assertWalks(page, from, to) {
  for (const stops of [ON_CARD, IN_PLAY]) {
    if (stops === IN_PLAY) await play(page);
    assert.deepEqual(await walk(page, 'Tab', from, to), [...stops, to]);
    assert.deepEqual(await walk(page, 'Shift+Tab', to, from), [...stops.toReversed(), from]);
  }
  await closeClean(page);
}

const TRAPS = ['focus-trap', 'focus-trap that sees shadow roots'];

for (const library of ['reactstrap', 'Bootstrap', ...TRAPS]) {
  describe(`in a modal of ${library}`, () => {
    it('Tab passes through every control, both ways', async () =>
      assertWalks(
        await inModal(library, button('Before') + GAME + button('After')),
        'Before',
        'After',
      ));

    // The others let the browser have the focus before they wrap round.
    if (!TRAPS.includes(library)) return;
    it('Tab wraps round a game that comes last', async () =>
      assertWalks(await inModal(library, button('Close') + GAME), 'Close', 'Close'));
    it('Tab wraps round a game that comes first', async () =>
      assertWalks(await inModal(library, GAME + button('Close')), 'Close', 'Close'));
  });
}

it("leaves the page's own tabindex alone", async () => {
  const game = GAME.replace('muted', 'muted tabindex="-1"');
  const page = await inModal('Bootstrap', button('Before') + game + button('After'));
  assert.deepEqual(await walk(page, 'Tab', 'Before', 'After'), ['After']);
  assert.equal(await page.locator(road.tag).getAttribute('tabindex'), '-1');
  await closeClean(page);
});
