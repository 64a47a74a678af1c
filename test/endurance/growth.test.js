/** Work is counted in blocks of code run, which, unlike time, is the same on every machine. */
import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import { UNSMOOTHED } from '../../scripts/browser.js';
import { drivers, markup, CALM_WINDOW } from '../pages/drivers.js';
import { LARGE_CONTENT } from './large-content.js';
import { playerOn } from '../pages/player.js';
import { timersDone, trackTimers } from '../pages/probes.js';
import { closeClean, startSite } from '../pages/site.js';

/** A tenth, a half and the whole of the largest size. */
const SHARES = [0.1, 0.5, 1];
/** How much dearer a unit may get from the first step to the second. A square's would cost 2.5 times as much. */
const MOST_STEEPENING = 1.5;
/** What varies from run to run, whatever the content. */
const NOISE = { blocks: 20_000, bytes: 400_000 };

// Optimised code does not count all its blocks.
const site = await startSite({ flags: [...UNSMOOTHED, '--js-flags=--no-turbofan --no-maglev'] });
after(() => site.close());

async function openStill(game, { config, save }) {
  await Object.assign(game, { config }).toBlob();
  game.importState({ ...game.exportState(), ...save });
  await game.toBlob();
}

for (const { tag, unit, largest, make } of LARGE_CONTENT) {
  const driver = drivers.find((each) => each.tag === tag);
  if (!driver) continue;

  it(`<${tag}> takes work and memory in step with ${largest} ${unit}`, async (test) => {
    const page = await site.open('', { before: trackTimers, ...CALM_WINDOW });
    const session = await page.context().newCDPSession(page);
    await session.send('Profiler.enable');
    await session.send('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
    await page.goto(site.page(markup(driver, 'muted storage="off" style="height: 100px"')));

    async function costOf(content) {
      // Other content comes between, so that each size is opened from the start.
      await playerOn(page, tag).read(openStill, { config: driver.content });
      await session.send('Profiler.takePreciseCoverage');
      await playerOn(page, tag).read(openStill, content);
      const { result } = await session.send('Profiler.takePreciseCoverage');
      await timersDone(page);
      await session.send('HeapProfiler.collectGarbage');
      const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
      const ranges = result
        .filter(({ url }) => url.includes('/game-tags/'))
        .flatMap(({ functions }) => functions.flatMap(({ ranges }) => ranges));
      return {
        blocks: ranges.reduce((sum, { count }) => sum + count, 0),
        bytes: usedSize + backingStorageSize,
      };
    }
    const costs = [];
    for (const share of SHARES) costs.push(await costOf(make(largest * share)));

    test.diagnostic(JSON.stringify(costs));
    for (const [measure, noise] of Object.entries(NOISE)) {
      const slope = (step) =>
        (costs[step][measure] - costs[step - 1][measure]) / (SHARES[step] - SHARES[step - 1]);
      assert.ok(slope(2) <= Math.max(slope(1), 0) * MOST_STEEPENING + noise, measure);
    }
    assert.ok(
      costs.every(({ blocks }) => blocks > NOISE.blocks),
      'The work was counted',
    );
    assert.deepEqual(await page.evaluate(() => window.heard.filter(({ code }) => code)), []);
    await closeClean(page);
  });
}
