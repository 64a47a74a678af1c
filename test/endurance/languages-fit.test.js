/** The languages with the longest words and the tallest letters, on a narrow phone. */
import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import { findClipped, findOverlaps } from '../pages/audits.js';
import { drivers, markup } from '../pages/drivers.js';
import { playerOn } from '../pages/player.js';
import { closeClean, startSite } from '../pages/site.js';
import { statesOf } from '../pages/states.js';

const LANGUAGES = (process.env.LANGUAGES ?? 'de ru ar hi ja').split(' ');

const site = await startSite();
after(() => site.close());

for (const driver of drivers) {
  it(`<${driver.tag}> has no word cut off, and no control over another, at 360 px`, async () => {
    const tag = markup(driver, 'muted loading="click" study-time="60"');
    const page = await site.open(`<main style="margin: -8px">${tag}</main>`, {
      reducedMotion: 'reduce',
      viewport: { width: 360, height: 640 },
    });
    const player = playerOn(page, driver.tag);
    const findings = [];
    for (const [state, reach] of Object.entries(statesOf(driver, page, player))) {
      await reach(player);
      for (const lang of [...LANGUAGES, 'en']) {
        await player.read((game, lang) => (game.lang = lang), lang);
        await player.until(
          (game, lang) => game.shadowRoot.querySelector('.frame').lang === lang,
          lang,
        );
        const found = [...(await player.read(findClipped)), ...(await player.read(findOverlaps))];
        findings.push(...found.map((finding) => `${state}, ${lang}: ${finding}`));
      }
    }
    assert.deepEqual(findings, []);
    await closeClean(page);
  });
}
