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

it('plays one copy of the music when a click follows a start() that had no gesture', async () => {
  const [driver] = drivers;
  // The page says when it is ready, as any script of the test's would count as a gesture.
  const script = `<script type="module">
    await document.querySelector('${driver.tag}').start();
    const { decodeAudioData } = AudioContext.prototype;
    AudioContext.prototype.decodeAudioData = async function (...values) {
      const { duration } = await decodeAudioData.apply(this, values);
      if (duration > 10) setTimeout(() => console.log(this.state));
    };
  </script>`;
  const page = await site.open(markup(driver) + script, { before: installProbes, ...CALM_WINDOW });
  const said = await page.waitForEvent('console', (message) => message.type() === 'log');
  assert.equal(said.text(), 'suspended');
  await page.mouse.click(200, 250);
  await musicPlaying(page);
  await settled(page);
  const copies = await page.evaluate(() => window.probe.sounds.filter(({ loop }) => loop).length);
  assert.equal(copies, 1);
  await page.context().close();
});
