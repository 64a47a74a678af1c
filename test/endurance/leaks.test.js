/** CYCLES sets how often each tag comes and goes. */
import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import { drivers, markup, SMALL_WINDOW } from '../pages/drivers.js';
import { installProbes, timersDone, trackTimers } from '../pages/probes.js';
import { closeClean, hear, startSite } from '../pages/site.js';

const CYCLES = Number(process.env.CYCLES ?? 100);

const site = await startSite();
after(() => site.close());

/** Keeps track of what is alive on the GPU. */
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

async function addAndStart() {
  const game = document.importNode(document.querySelector('template').content.firstChild, true);
  (window.removed ??= []).push(new WeakRef(game));
  document.body.prepend(game);
  await game.start();
}

async function remove() {
  const game = document.body.firstChild;
  await new Promise(requestAnimationFrame);
  if (game.paused) throw new Error('It should still be playing.');
  await new Promise((resolve) => {
    game.addEventListener('game-pause', resolve);
    game.remove();
  });
}

async function takeStock() {
  const { alive, probe } = window;
  const frames = probe.frames + 2;
  for (let own = 0; own < 2; own++) await new Promise(requestAnimationFrame);
  const sounds = probe.sounds.filter(({ playing }) => playing).length;
  return { resources: alive.size, sounds, frames: probe.frames - frames };
}

for (const driver of drivers) {
  const { tag } = driver;

  it(`<${tag}> leaves nothing behind when added, played and removed ${CYCLES} times`, async () => {
    // A tag that stays keeps the shared context alive, so that a leak into it would show.
    const keeper = markup(
      driver,
      'id="keeper" muted loading="eager" style="position: absolute; top: 2000px; height: 300px"',
    );
    const page = await site.open(
      `${keeper}<template>${markup(driver, 'storage="off" style="height: 500px"')}</template>`,
      {
        before: [installProbes, trackTimers, countResources]
          .map((probe) => `(${probe})();`)
          .join(''),
        ...SMALL_WINDOW,
        deviceScaleFactor: 0.25,
      },
    );
    const session = await page.context().newCDPSession(page);
    await hear(page, 'game-ready');

    /** Waits for the last tag's shaders to be let go, and gives what is then alive. */
    async function cycle(times) {
      for (let time = 0; time < times; time++) {
        await page.evaluate(addAndStart);
        await page.keyboard.press(driver.key);
        await page.evaluate(remove);
      }
      await timersDone(page);
      return { listeners: await pageListeners(session), ...(await page.evaluate(takeStock)) };
    }

    const before = await cycle(1);
    assert.deepEqual(await cycle(CYCLES), before);
    assert.deepEqual([before.sounds, before.frames], [0, 0]);
    // The browser itself holds on to the last element that had focus or was under the pointer.
    const survivors = () =>
      page.evaluate(() => window.removed.slice(0, -1).filter((game) => game.deref()).length);
    for (let tries = 0; tries < 50 && (await survivors()) > 0; tries++)
      await session.send('HeapProfiler.collectGarbage');
    assert.equal(await survivors(), 0);
    await closeClean(page);
  });
}
