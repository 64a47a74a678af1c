import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { after, it } from 'node:test';
import { drivers, markup, SMALL_WINDOW } from './drivers.js';
import { playerOn } from './player.js';
import { hear, startSite } from './site.js';

const site = await startSite();
after(() => site.close());

/** What axe finds in the tag as it stands, in English and in Thai. */
function audit(game) {
  return game.evaluate(async (game) => {
    const findings = [];
    for (const lang of ['th', 'en']) {
      game.lang = lang;
      await game.updateComplete;
      for (const animation of game.shadowRoot.getAnimations()) {
        if (animation.effect.getComputedTiming().endTime < 2000) animation.finish();
      }
      const { violations } = await window.axe.run(game, { resultTypes: ['violations'] });
      findings.push(
        ...violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html }) => `${lang} ${id}: ${html.replace(/<!--.*?-->|\s+/g, ' ')}`),
        ),
      );
    }
    return findings;
  });
}

for (const driver of drivers) {
  const { tag, badContent } = driver;

  it(`axe finds nothing in <${tag}>, from its title card to a win and an error`, async () => {
    const page = await site.open(
      `<main>${markup(driver, 'muted loading="click"')}</main>`,
      SMALL_WINDOW,
    );
    await page.addScriptTag({
      path: createRequire(import.meta.url).resolve('axe-core/axe.min.js'),
    });
    const player = playerOn(page, tag);
    const states = {
      idle: () => player.until((game) => game.status === 'idle'),
      ready: () => player.read((game) => game.toBlob().then(() => true)),
      playing: () => player.click('Play'),
      paused: () => player.click('Pause'),
      confirming: () => player.click('Reset progress'),
      moved: async () => {
        await player.click('Cancel');
        await driver.move(player);
      },
      won: async () => {
        await driver.win(player);
        await player.until(
          (game) =>
            game.shadowRoot.querySelector('[part=dialog]') !== null ||
            game.shadowRoot.querySelector('[part=message]') !== null,
        );
      },
      builtIn: async () => {
        await player.read((game) => game.removeAttribute('config'));
        await hear(page, 'game-start', 2);
        if (await player.read((game) => game.levelCount > 1)) await player.click('Levels');
      },
      error: async () => {
        await player.read((game, text) => (game.config = text), badContent.text);
        await player.until((game) => game.status === 'error');
      },
    };
    const findings = [];
    for (const [state, reach] of Object.entries(states)) {
      await reach();
      findings.push(...(await audit(page.locator(tag))).map((finding) => `${state}: ${finding}`));
    }
    assert.deepEqual(findings, []);
    await page.context().close();
  });
}
