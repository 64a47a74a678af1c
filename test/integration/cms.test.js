/** What pages and browsers do to a tag: carousels, translators, printers and slow servers. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { CALM_WINDOW, drivers, everyTag, markup } from '../pages/drivers.js';
import { playerOn } from '../pages/player.js';
import { closeClean, hear, MODULE_SCRIPT, startSite } from '../pages/site.js';
import { translate } from '../pages/translator.js';

const site = await startSite();
after(() => site.close());

const library = (file) => readFileSync(new URL(`../../node_modules/${file}`, import.meta.url));
site.serve('/swiper.js', library('swiper/swiper-bundle.min.js'));
site.serve('/swiper.css', library('swiper/swiper-bundle.min.css'), { 'content-type': 'text/css' });
const SWIPER = '<link rel="stylesheet" href="/swiper.css"><script src="/swiper.js"></script>';

const inCarousel = (slide) => `
  <div class="swiper"><div class="swiper-wrapper">
    <div class="swiper-slide">${slide}</div><div class="swiper-slide">Next</div>
  </div></div>
  <script>
    const carousel = new Swiper('.swiper', { speed: 0, mousewheel: true });
    window.swipes = 0;
    carousel.on('sliderFirstMove', () => window.swipes++);
  </script>`;

/** Short, so that the slide springs back. */
async function swipeByMouseAndFinger(page) {
  await page.mouse.move(200, 220);
  await page.mouse.down();
  await page.mouse.move(230, 220, { steps: 3 });
  await page.mouse.up();
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...xs) =>
    devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: xs.map((x) => ({ x, y: 180 })),
    });
  await touch('touchStart', 200);
  for (const x of [220, 230, 240]) await touch('touchMove', x);
  await touch('touchEnd');
  return page.evaluate(() => window.swipes);
}

/** Runs in the page: `wipeCanvases()` does what a reset of the GPU does. */
function canvasProbe() {
  const { getContext } = HTMLCanvasElement.prototype;
  const pens = new Set();
  let graphics;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    const context = getContext.call(this, kind, ...rest);
    if (kind === '2d') pens.add(context);
    else graphics = context;
    return context;
  };
  window.wipeCanvases = () => {
    const wiped = [...pens];
    graphics.getExtension('WEBGL_lose_context').loseContext();
    for (const pen of wiped) pen.reset();
    for (const { canvas } of wiped) canvas.dispatchEvent(new Event('contextrestored'));
  };
  window.picturesOf = (game, selector) =>
    Array.from(game.shadowRoot.querySelectorAll(selector), (canvas) => canvas.toDataURL()).join();
}

const wordsOf = (game) => game.shadowRoot.textContent.replace(/\s+/g, '');

for (const driver of drivers) {
  const { tag } = driver;

  describe(`<${tag}> in a Swiper carousel`, () => {
    let page, player;
    before(async () => {
      page = await site.open(inCarousel(markup(driver, 'muted storage="off"')), {
        script: SWIPER + MODULE_SCRIPT,
        before: canvasProbe,
        hasTouch: true,
        ...CALM_WINDOW,
      });
      player = playerOn(page, tag);
      await hear(page, 'game-ready');
    });
    after(() => closeClean(page));

    it('paints its still and its textures again after a reset of the GPU', async () => {
      await player.read((game) => {
        window.still = window.picturesOf(game, '.stage canvas');
        window.wipeCanvases();
      });
      await player.until((game) => window.picturesOf(game, '.stage canvas') === window.still);
    });

    it('keeps its read-outs fresh under a page translator', async () => {
      await player.read(translate);
      await player.click('Play');
      await player.until((game) => game.status === 'playing');
      await driver.move(player);
      await player.click('Pause');
      await player.until((game) => game.shadowRoot.querySelector('.pause-menu h2 font') !== null);
      const english = await player.read(wordsOf);
      await player.read((game) => Object.assign(game, { lang: 'th' }).updateComplete);
      const hud = await player.read((game) => game.shadowRoot.querySelector('.resume').textContent);
      assert.equal(hud.trim(), 'เล่นต่อ');
      assert.notEqual(await player.read(wordsOf), english);
      await player.read((game) => Object.assign(game, { lang: 'en' }).updateComplete);
      await player.click('Resume');
      await driver.win(player);
    });

    it('keeps swipes from the carousel while it plays, and not while it is paused', async () => {
      await player.read((game) => game.reset());
      assert.equal(await swipeByMouseAndFinger(page), 0);
      await player.read((game) => game.pause());
      await page.mouse.move(20, 20);
      await page.mouse.down();
      await page.mouse.move(60, 20, { steps: 3 });
      await page.mouse.up();
      assert.equal(await page.evaluate(() => window.swipes), 1);
    });
  });
}

describe('<cozy-room>’s catalogue', () => {
  let page, player;
  before(async () => {
    page = await site.open('<cozy-room muted config=\'{"size":4}\'></cozy-room>', {
      before: canvasProbe,
      forcedColors: 'active',
      ...CALM_WINDOW,
    });
    player = playerOn(page, 'cozy-room');
    await player.click('Play');
  });
  after(() => closeClean(page));

  it('paints its pictures again after a reset of the GPU', async () => {
    const arePainted = (game) =>
      [...game.shadowRoot.querySelectorAll('.hud canvas')].every(
        (canvas) => canvas.toDataURL() !== canvas.cloneNode().toDataURL(),
      );
    await player.until((game) => game.status === 'playing');
    await player.until(arePainted);
    await page.evaluate(() => window.wipeCanvases());
    await player.until(arePainted);
  });

  it('shows each swatch, and which is chosen, under forced colours', async () => {
    await player.click('Walls');
    const swatches = await page.locator('.swatch').evaluateAll((all) =>
      all.map((swatch) => ({
        fill: getComputedStyle(swatch.querySelector('circle')).fill,
        isMarked: parseFloat(getComputedStyle(swatch).borderWidth) > 2,
        isChosen: swatch.ariaPressed === 'true',
      })),
    );
    assert.equal(new Set(swatches.map(({ fill }) => fill)).size, swatches.length);
    assert.ok(swatches.some(({ isChosen }) => isChosen));
    for (const { isMarked, isChosen } of swatches) assert.equal(isMarked, isChosen);
  });
});

it('is on the first print of a page', async () => {
  const page = await site.open(everyTag('loading="click"'));
  await page.getByRole('button', { name: 'Play' }).first().waitFor();
  // A blank print embeds no font.
  assert.match((await page.pdf()).toString('latin1'), /\/FontName/);
  await closeClean(page);
});

describe('small games on one page', () => {
  const small = markup(drivers[0], 'muted style="height: 150px"');
  const expandedOnly = (page, wanted) =>
    playerOn(page, 'body').until((body, wanted) => {
      const frames = [...body.children].map((game) => game.shadowRoot.querySelector('.frame'));
      const inFront = (frame) => frame.matches(':fullscreen, :popover-open, [data-expanded]');
      return frames.every((frame, index) => inFront(frame) === (index === wanted));
    }, wanted);
  const start = (page, index) =>
    page.evaluate((index) => document.body.children[index].start(), index);

  it('expand one at a time', async () => {
    const page = await site.open(
      small + small + markup(drivers[0], 'muted loading="eager"'),
      CALM_WINDOW,
    );
    await page.getByRole('button', { name: 'Play' }).first().click();
    await expandedOnly(page, 0);
    await start(page, 1);
    await expandedOnly(page, 1);
    assert.equal(await page.evaluate(() => document.body.children[1].paused), false);
    await start(page, 2);
    await expandedOnly(page, -1);
    await page.context().close();
  });

  it('expand in turn when the browser is slow to give the first its full screen', async () => {
    const page = await site.open(small + small, CALM_WINDOW);
    await page.evaluate(() => {
      const { requestFullscreen } = Element.prototype;
      const allowed = new Promise((resolve) => (window.allow = resolve));
      window.requests = 0;
      Element.prototype.requestFullscreen = function () {
        window.requests++;
        return allowed.then(() => requestFullscreen.call(this));
      };
    });
    await start(page, 0);
    await start(page, 1);
    assert.equal(await page.evaluate(() => window.requests), 1);
    await page.evaluate(() => window.allow());
    await playerOn(page, 'body').until((body) =>
      body.children[1].shadowRoot.querySelector('.frame').matches(':fullscreen, :popover-open'),
    );
    await expandedOnly(page, 1);
    await page.context().close();
  });
});

describe('a src', () => {
  const STALLS = {
    'never answers': () => undefined,
    'stalls in its body': (response) => response.writeHead(200).write('S.'),
  };
  for (const [fault, answer] of Object.entries(STALLS)) {
    it(`that ${fault} is given up after 30 s`, async () => {
      const asked = new Promise((resolve) =>
        site.serve('/slow.txt', (response) => resolve(answer(response))),
      );
      const page = await site.open('<road-blocks loading="click" src="/slow.txt"></road-blocks>');
      await page.clock.install();
      await playerOn(page, 'road-blocks').click('Play');
      await asked;
      await page.clock.fastForward(30_000);
      const { code, message } = await hear(page, 'game-error');
      assert.equal(code, 'fetch');
      assert.match(message, /did not arrive in 30 s/);
      await page.context().close();
    });
  }

  it('resolves the addresses in it against where a redirect led', async () => {
    site.serve('/short', (response) =>
      response.writeHead(302, { location: '/art/set.json' }).end(),
    );
    site.serve('/art/set.json', '{ "levels": [{ "src": "line.svg" }] }');
    site.serve('/art/line.svg', '<svg viewBox="0 0 9 9"><path d="M1 1 8 1 8 8"/></svg>');
    const page = await site.open('<memory-sketcher src="/short"></memory-sketcher>', CALM_WINDOW);
    await hear(page, 'game-ready');
    await closeClean(page);
  });
});
