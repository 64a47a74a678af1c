import { expect } from '@open-wc/testing';
import { click, playerOf } from '../support/input.js';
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
      await until(() => inside(game, 'canvas').width === 400 * devicePixelRatio);
      expect(button(game, 'Play').offsetHeight).to.be.at.least(44);
      expect(game.types()).to.eql(['ready']);
    });

    it('waits in a closed <details>, and has the right size once that is opened', async () => {
      const details = add('details');
      const game = await ready(tag, { config: content, loading: 'eager', autostart: '' }, details);
      await frames();
      expect(game.status).to.equal('ready');
      details.open = true;
      await hear(game, 'game-start');
      await until(() => inside(game, 'canvas').width === 360 * devicePixelRatio);
      details.open = false;
      await hear(game, 'game-pause');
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

    it('offers Retry when a lost context cannot be replaced, and then has the same state', async () => {
      const game = await started(tag, { config: content, storage: 'off' });
      await driver.move(playerOf(game));
      const state = game.exportState();
      const { getContext } = HTMLCanvasElement.prototype;
      const lost = await until(() => inside(game, 'canvas').getContext('webgl2'));
      HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return kind === 'webgl2' ? null : getContext.call(this, kind, options);
      };
      lost.getExtension('WEBGL_lose_context').loseContext();
      const error = await hear(game, 'game-error');
      HTMLCanvasElement.prototype.getContext = getContext;
      expect(error).to.include({ code: 'webgl', fatal: true });
      await click(game, 'Retry');
      await hear(game, 'game-ready', 2);
      expect(game.exportState()).to.eql(state);
    });
  });
}
