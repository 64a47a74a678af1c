/** The languages with the longest words and the tallest letters, on a phone held either way. */
import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import { findBrokenWords, findClipped, findOverlaps } from '../pages/audits.js';
import { drivers, markup } from '../pages/drivers.js';
import { playerOn } from '../pages/player.js';
import { closeClean, startSite } from '../pages/site.js';
import { statesOf } from '../pages/states.js';

const WINDOWS = [
  { width: 360, height: 640, languages: 'de ru ar hi ja en' },
  { width: 844, height: 390, languages: 'fr ru en' },
];

const site = await startSite();
after(() => site.close());

const cases = drivers.flatMap((driver) => WINDOWS.map((size) => ({ driver, ...size })));

for (const { driver, width, height, languages } of cases) {
  it(`<${driver.tag}> has no word cut off or broken, and no control over another, at ${width} px`, async () => {
    const tag = markup(driver, 'muted loading="click" study-time="60"');
    const page = await site.open(`<main style="margin: -8px">${tag}</main>`, {
      reducedMotion: 'reduce',
      viewport: { width, height },
    });
    const player = playerOn(page, driver.tag);
    const findings = [];
    for (const [state, reach] of Object.entries(statesOf(driver, page, player))) {
      await reach(player);
      for (const lang of (process.env.LANGUAGES?.concat(' en') ?? languages).split(' ')) {
        await player.read((game, lang) => (game.lang = lang), lang);
        await player.until(
          (game, lang) => game.shadowRoot.querySelector('.frame').lang === lang,
          lang,
        );
        for (const find of [findClipped, findBrokenWords, findOverlaps]) {
          const found = await player.read(find);
          findings.push(...found.map((finding) => `${state}, ${lang}: ${finding}`));
        }
      }
    }
    assert.deepEqual(findings, []);
    await closeClean(page);
  });
}
