import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { after, it } from 'node:test';
import { describeFocus, findClipped, findFaintWords, findWithAxe } from '../pages/audits.js';
import { drivers, markup } from '../pages/drivers.js';
import { playerOn } from '../pages/player.js';
import { closeClean, hear, startSite } from '../pages/site.js';
import { statesOf } from '../pages/states.js';

const NARROW_PHONE = { viewport: { width: 320, height: 600 } };
const THEMES = {
  light: '--game-surface: white; --game-accent: gold',
  dark: '--game-surface: #101014; --game-accent: navy',
  red: '--game-surface: #c8102e; --game-accent: #c8102e',
  grey: '--game-surface: #777; --game-accent: #767676',
  accent: '--game-accent: #c8102e',
  scheme: 'color-scheme: dark',
};
const MOST_TAB_STOPS = 80;

const site = await startSite();
after(() => site.close());

function open(driver, attributes) {
  const body = `<main style="margin: -8px"><input aria-label="Before" style="height: 9px">${markup(driver, attributes)}<input aria-label="After" style="height: 9px"></main>`;
  return site.open(body, { reducedMotion: 'reduce', ...NARROW_PHONE });
}

/** Tabs through the whole tag and out of it, and then puts focus back. */
async function findHiddenFocus(page, player) {
  await player.read((game) => {
    window.wasFocused = game.shadowRoot.activeElement;
    game.previousSibling.focus();
  });
  const findings = [];
  for (let stop = 0; ; stop++) {
    await page.keyboard.press('Tab');
    const focus = await player.read(describeFocus);
    if (!focus) break;
    if (!focus.isVisible) findings.push(`focus cannot be seen on ${focus.name}`);
    assert.ok(stop < MOST_TAB_STOPS, 'Tab is trapped');
  }
  await page.evaluate(() => window.wasFocused?.focus());
  return findings;
}

async function audit(page, player) {
  const findings = [];
  for (const lang of ['th', 'en']) {
    await player.read((game, lang) => Object.assign(game, { lang }).updateComplete, lang);
    await player.until((game, lang) => game.shadowRoot.querySelector('.frame').lang === lang, lang);
    findings.push(...(await player.read(findWithAxe)).map((finding) => `${lang} ${finding}`));
    if (lang === 'th') findings.push(...(await player.read(findClipped)));
  }
  findings.push(...(await player.read(findFaintWords, THEMES)));
  return [...findings, ...(await findHiddenFocus(page, player))];
}

for (const driver of drivers) {
  const { tag } = driver;

  it(`<${tag}> passes axe, shows its focus, reads in any theme and fits its Thai in 320 px, in every state`, async () => {
    const page = await open(driver, 'muted loading="click" study-time="60"');
    await page.addScriptTag({ path: fileURLToPath(import.meta.resolve('axe-core/axe.min.js')) });
    const player = playerOn(page, tag);
    const findings = [];
    for (const [state, reach] of Object.entries(statesOf(driver, page, player))) {
      await reach(player);
      findings.push(...(await audit(page, player)).map((finding) => `${state}: ${finding}`));
    }
    assert.deepEqual(findings, []);
    await closeClean(page);
  });

  it(`<${tag}> gives focus back to the button that opened a dialog`, async () => {
    const page = await open({ tag, content: undefined }, 'muted lang="en" study-time="60"');
    const player = playerOn(page, tag);
    await player.click('Play');
    await hear(page, 'game-start');
    for (const name of [driver.dialogButton, 'Pause']) {
      await page.getByRole('button', { name, exact: true }).press('Enter');
      await page.locator('dialog:focus-within').waitFor();
      await player.press(name === 'Pause' ? 'Enter' : 'Escape');
      await page.locator('dialog').waitFor({ state: 'detached' });
      assert.equal((await player.read(describeFocus)).name, name);
    }
    await closeClean(page);
  });
}
