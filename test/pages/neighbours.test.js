/** Life among the other things on a host's page. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { after, it } from 'node:test';
import { drivers, markup, SMALL_WINDOW } from './drivers.js';
import { playerOn } from './player.js';
import { installProbes, musicPlaying, settled } from './probes.js';
import { hear, STANDALONE_SCRIPT, startSite } from './site.js';

const site = await startSite();
after(() => site.close());

const packageFile = (path) => readFileSync(createRequire(import.meta.url).resolve(path));

it("leaves the host's own Howler and RequireJS as they were", async () => {
  site.serve('/howler.js', packageFile('howler/dist/howler.js'));
  site.serve('/require.js', packageFile('requirejs/require.js'));
  const script = `<script src="/howler.js"></script><script>Howler.mute(true); theirs = Howler</script><script src="/require.js"></script>${STANDALONE_SCRIPT}`;
  const page = await site.open(markup(drivers[0]), {
    script,
    before: installProbes,
    ...SMALL_WINDOW,
  });
  await playerOn(page, drivers[0].tag).click('Play');
  await musicPlaying(page);
  const host = await page.evaluate(async () => {
    await new Promise((resolve) => window.require([], resolve));
    const { Howler, theirs, probe } = window;
    return [
      Howler === theirs,
      Howler._howls.length,
      Howler._muted,
      probe.audio.includes(Howler.ctx),
    ];
  });
  assert.deepEqual(host, [true, 0, true, false]);
  assert.deepEqual(
    page.faults.filter((fault) => !fault.includes('AudioContext was not allowed')),
    [],
  );
  await page.context().close();
});

/** Counts what is alive on the GPU, and the listeners on the window and the document. */
function countResources() {
  const alive = (window.alive = new Set());
  for (const kind of [
    'Buffer',
    'Texture',
    'Program',
    'Framebuffer',
    'Renderbuffer',
    'VertexArray',
  ]) {
    const { prototype } = WebGL2RenderingContext;
    const [create, remove] = [prototype[`create${kind}`], prototype[`delete${kind}`]];
    prototype[`create${kind}`] = function () {
      const made = create.call(this);
      alive.add(made);
      return made;
    };
    prototype[`delete${kind}`] = function (made) {
      alive.delete(made);
      remove.call(this, made);
    };
  }
}

async function pageListeners(session) {
  const counts = ['window', 'document'].map(async (expression) => {
    const { result } = await session.send('Runtime.evaluate', { expression });
    return (await session.send('DOMDebugger.getEventListeners', { objectId: result.objectId }))
      .listeners.length;
  });
  return Promise.all(counts);
}

for (const driver of drivers) {
  const { tag } = driver;

  it(`<${tag}> leaves nothing behind when added, played and removed again and again`, async () => {
    // A tag that stays keeps the shared context alive, so that a leak into it would show.
    const keeper = markup(
      driver,
      'id="keeper" muted loading="eager" style="position: absolute; top: 2000px; height: 300px"',
    );
    const page = await site.open(
      `${keeper}<template>${markup(driver, 'storage="off" style="height: 400px"')}</template>`,
      { before: countResources, ...SMALL_WINDOW },
    );
    const session = await page.context().newCDPSession(page);
    await hear(page, 'game-ready');

    async function cycle(times) {
      for (let time = 0; time < times; time++) {
        await page.evaluate(async () => {
          const game = document.importNode(
            document.querySelector('template').content.firstChild,
            true,
          );
          (window.removed ??= []).push(new WeakRef(game));
          document.body.prepend(game);
          await game.start();
        });
        await page.keyboard.press(driver.key);
        await page.evaluate(async () => {
          const game = document.body.firstChild;
          await new Promise(requestAnimationFrame);
          game.remove();
          await new Promise((resolve) => game.addEventListener('game-pause', resolve));
        });
      }
      return {
        listeners: await pageListeners(session),
        resources: await page.evaluate(() => window.alive.size),
      };
    }

    const before = await cycle(2);
    assert.deepEqual(await cycle(Number(process.env.CYCLES ?? 4)), before);
    // The browser itself holds on to the last element that had focus or was under the pointer.
    const survivors = () =>
      page.evaluate(() => window.removed.slice(0, -1).filter((game) => game.deref()).length);
    for (let tries = 0; tries < 50 && (await survivors()) > 0; tries++)
      await session.send('HeapProfiler.collectGarbage');
    assert.equal(await survivors(), 0);
    assert.deepEqual(page.faults, []);
    await page.context().close();
  });
}

it("shows a still in each of thirty tags with one context, and the host's own lives", async () => {
  const tags = Array.from({ length: 30 }, (_, index) =>
    markup(
      drivers[index % drivers.length],
      'loading="eager" muted style="width: 120px; height: 120px"',
    ),
  );
  const script = `<script>theirs = document.createElement('canvas').getContext('webgl2')</script>${STANDALONE_SCRIPT}`;
  const page = await site.open(tags.join(''), { script, before: installProbes });
  await hear(page, 'game-ready', 30);
  const colourCounts = await page
    .locator('canvas')
    .evaluateAll((stills) =>
      stills.map(
        (still) =>
          new Set(new Uint32Array(still.getContext('2d').getImageData(0, 0, 120, 120).data.buffer))
            .size,
      ),
    );
  assert.equal(colourCounts.filter((count) => count > 20).length, 30);
  assert.deepEqual(
    await page.evaluate(() => [window.probe.contexts.length, window.theirs.isContextLost()]),
    [2, false],
  );

  await page.evaluate(() => document.body.replaceChildren());
  await page.waitForFunction(() => window.probe.contexts[1].isContextLost(), null, {
    polling: 100,
  });
  assert.deepEqual(page.faults, []);
  await page.context().close();
});

it('lets a swipe scroll the page before Play and in a pause, and not during play', async () => {
  const [driver] = drivers;
  const page = await site.open(`${markup(driver, 'muted')}<div style="height: 3000px"></div>`, {
    hasTouch: true,
    before: installProbes,
    ...SMALL_WINDOW,
  });
  const session = await page.context().newCDPSession(page);
  const player = playerOn(page, driver.tag);
  async function swipeScrolls() {
    await session.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: 30, y: 300 }],
    });
    for (const y of [280, 250, 220, 220])
      await session.send('Input.dispatchTouchEvent', {
        type: 'touchMove',
        touchPoints: [{ x: 30, y }],
      });
    await session.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
    return page.evaluate(async () => {
      for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
      const scrolled = scrollY > 0;
      scrollTo(0, 0);
      return scrolled;
    });
  }
  await hear(page, 'game-ready');
  assert.equal(await swipeScrolls(), true);
  await player.click('Play');
  await settled(page);
  assert.equal(await swipeScrolls(), false);
  await player.click('Pause');
  assert.equal(await swipeScrolls(), true);
  await page.context().close();
});

it('puts ink under the pointer when an ancestor is scaled, rotated or zoomed', async () => {
  const page = await site.open(
    '<div><memory-sketcher muted storage="off" style="width: 300px; height: 460px"></memory-sketcher></div>',
  );
  const player = playerOn(page, 'memory-sketcher');
  await player.read((game) => game.start());
  await player.press('Enter');
  const spots = [];
  for (const style of ['', 'transform: scale(0.6)', 'transform: rotate(25deg)', 'zoom: 1.2']) {
    // A mark at a fixed place in the tag, which the browser then finds for us on the screen.
    const point = await player.read((game, style) => {
      game.parentElement.style = `position: relative; width: 300px; margin-left: 200px; ${style}`;
      const mark = Object.assign(document.createElement('i'), {
        style: 'position: absolute; left: 90px; top: 120px',
      });
      game.after(mark);
      const { x, y } = mark.getBoundingClientRect();
      return [x, y];
    }, style);
    await page.mouse.click(...point);
    spots.push(await player.read((game) => game.exportState().strokes.at(-1)[0]));
  }
  assert.equal(await player.read((game) => game.exportState().strokes.length), 4);
  for (const [x, y] of spots)
    assert.ok(Math.hypot(x - spots[0][0], y - spots[0][1]) < 0.01, JSON.stringify(spots));
  await page.context().close();
});
