/** CYCLES sets how often each tag comes and goes. */
import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import { drivers, markup, SMALL_WINDOW } from './drivers.js';
import { closeClean, hear, startSite } from './site.js';

const site = await startSite();
after(() => site.close());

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
    await closeClean(page);
  });
}
