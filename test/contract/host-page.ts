import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { click, playerOf, press } from '../support/input.js';
import {
  add,
  button,
  frames,
  hear,
  inside,
  pixels,
  ready,
  started,
  until,
} from '../support/page.js';

export function hostPageSuite(driver) {
  const { tag, content } = driver;

  describe('on a host page', () => {
    it("leaves typing in the host's fields alone", async () => {
      const game = await started(tag, { config: content });
      const state = game.exportState();
      const field = add('input');
      field.focus({ preventScroll: true });
      await sendKeys({ type: 'wasd hzr' });
      await press(driver.key);
      await frames();
      expect([field.value, game.exportState()]).to.eql(['wasd hzr', state]);
    });

    it("keeps its keys from the host's hotkeys during play only, and lets Tab leave", async () => {
      const game = await ready(tag, { config: content });
      const after = add('input');
      const heard = [];
      const listening = new AbortController();
      for (const type of ['keydown', 'keyup'])
        document.addEventListener(type, ({ key }) => heard.push(key), listening);
      button(game, 'Play').focus();
      await press(driver.key);
      expect(heard.splice(0)).to.have.length(2);
      await game.start();
      await press(driver.key);
      expect(heard).to.eql([]);
      await press('F2');
      expect(heard).to.eql(['F2', 'F2']);
      listening.abort();
      for (let presses = 0; presses < 60 && document.activeElement !== after; presses++)
        await press('Tab');
      expect(document.activeElement).to.equal(after);
    });

    it('submits no form and follows no link that it is in', async () => {
      const form = add('form');
      const link = Object.assign(add('a', 'display: block', form), { href: '#followed' });
      let submitted = false;
      form.onsubmit = () => !(submitted = true);
      const game = await ready(tag, { config: content }, link);
      await click(game, 'Play');
      await hear(game, 'game-start');
      await click(game, 'Pause');
      await click(game, 'Resume');
      await driver.move(playerOf(game));
      expect([submitted, location.hash]).to.eql([false, '']);
    });

    it('plays on when moved at once, and waits when put back later', async () => {
      const game = await started(tag, { config: content });
      await driver.move(playerOf(game));
      const state = game.exportState();
      game.heard.length = 0;
      add('div').append(game);
      await frames();
      expect([game.types(), game.exportState()]).to.eql([[], state]);

      game.remove();
      await hear(game, 'game-pause');
      add(game);
      await click(game, 'Resume');
      expect([game.types(), game.exportState()]).to.eql([['pause', 'resume'], state]);
      await driver.win(playerOf(game));
    });

    it('is still styled and drawn inside an iframe', async () => {
      const game = await ready(tag, { config: content });
      const frame = add('iframe', 'width: 500px; height: 560px; position: absolute; top: 0');
      frame.contentDocument.body.append(game);
      game.style.width = '400px';
      await until(() => inside(game, 'canvas').width === 400);
      expect(button(game, 'Play').offsetHeight).to.be.at.least(44);
      expect(game.types()).to.eql(['ready']);
    });

    it('has the right size once a closed <details> is opened', async () => {
      const details = add('details');
      const game = await ready(tag, { config: content, loading: 'eager' }, details);
      details.open = true;
      await until(() => inside(game, 'canvas').width === 360);
    });

    it('draws the same picture after its context is lost', async () => {
      const game = await started(tag, { config: content });
      const lost = await until(() => inside(game, 'canvas').getContext('webgl2'));
      game.pause();
      const before = (await pixels(game)).data;
      lost.getExtension('WEBGL_lose_context').loseContext();
      await frames();
      const after = (await pixels(game)).data;
      expect(after.filter((value, index) => Math.abs(value - before[index]) > 2)).to.have.length(0);
      game.resume();
      await game.updateComplete;
      await driver.win(playerOf(game));
    });
  });
}
