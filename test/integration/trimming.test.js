/** The built files leave out parts of Three.js (scripts/plugins/trim-three.ts), which must not show. */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, it } from 'node:test';
import { bundleInMemory } from '../pages/bundle.js';
import { drivers, SMALL_WINDOW } from '../pages/drivers.js';
import { playerOn } from '../pages/player.js';
import { closeClean, DIST, startSite } from '../pages/site.js';

const site = await startSite();
after(() => site.close());

const output = await bundleInMemory(join(DIST, 'lib/game-tags.js'));
for (const { fileName, code } of output) site.serve(`/${fileName}`, code);

async function picturesWith(script) {
  const tags = drivers.map(({ tag }) => `<${tag} muted level="9999" loading="click"></${tag}>`);
  const page = await site.open(tags.join(''), { script, ...SMALL_WINDOW, deviceScaleFactor: 1 });
  const pictures = {};
  for (const { tag } of drivers) {
    // A host's backdrop shows only where the canvas was cleared to nothing.
    for (const backdrop of ['', 'crimson']) {
      pictures[`${tag} ${backdrop}`] = await playerOn(page, tag).read(async (game, backdrop) => {
        game.style.setProperty('--game-backdrop', backdrop);
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
        const bytes = await (await game.toBlob()).arrayBuffer();
        return new Uint8Array(await crypto.subtle.digest('SHA-1', bytes)).join();
      }, backdrop);
    }
  }
  await closeClean(page);
  return pictures;
}

it('draws every game as the whole of Three.js does, pixel for pixel', async () => {
  const whole = await picturesWith(`<script type="module" src="/${output[0].fileName}"></script>`);
  assert.equal(new Set(drivers.map(({ tag }) => whole[`${tag} `])).size, drivers.length);
  assert.notEqual(whole['road-blocks crimson'], whole['road-blocks ']);
  assert.deepEqual(await picturesWith(undefined), whole);
});
