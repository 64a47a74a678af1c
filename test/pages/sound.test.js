import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import { drivers, markup, CALM_WINDOW } from './drivers.js';
import { playerOn } from './player.js';
import { installProbes, musicPlaying, settled } from './probes.js';
import { closeClean, hear, startSite } from './site.js';

const site = await startSite();
after(() => site.close());

for (const driver of drivers) {
  const { tag } = driver;

  it(`<${tag}> sounds only during play, and with no backlog after the context was suspended`, async () => {
    const page = await site.open(markup(driver, 'autostart'), {
      before: installProbes,
      ...CALM_WINDOW,
    });
    const player = playerOn(page, tag);
    const soundCount = () => page.evaluate(() => window.probe.sounds.length);
    await hear(page, 'game-start');
    await page.waitForLoadState('networkidle');
    assert.equal(await page.evaluate(() => window.probe.audioContexts), 0);

    await player.click('Pause');
    await player.click('Resume');
    await musicPlaying(page);
    await player.click('Mute');
    await musicPlaying(page, false);
    await player.click('Unmute');
    await musicPlaying(page);

    // A browser may refuse to resume, and the move's sounds must then be dropped.
    await page.evaluate(async () => {
      const [context] = window.probe.audio;
      await context.suspend();
      context.resume = async () => undefined;
    });
    const heard = await soundCount();
    await driver.move(player);
    await settled(page);
    await page.evaluate(() => delete window.probe.audio[0].resume);
    await player.press('Shift');
    await player.until(() => window.probe.audio[0].state === 'running');
    assert.equal(await soundCount(), heard);
    await driver.win(player);
    await player.until((_, heard) => window.probe.sounds.length > heard, heard);

    await player.read((game) => game.pause());
    await musicPlaying(page, false);
    await closeClean(page);
  });
}
