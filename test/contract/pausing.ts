import { expect } from '@open-wc/testing';
import { click, playerOf, press } from '../support/input.js';
import { add, button, frames, hear, inside, started, until } from '../support/page.js';

const SMALL = 'width: 300px; height: 280px';

export function pausingSuite(driver) {
  const { tag, content } = driver;
  const touchAction = (game) => getComputedStyle(inside(game, '[part=stage]')).touchAction;

  describe('pausing', () => {
    it('pauses and resumes by button, Escape and method, with one event each', async () => {
      const game = await started(tag, { config: content });
      expect(touchAction(game)).to.equal('none');
      await click(game, 'Pause');
      expect(game).to.include({ paused: true, status: 'playing' });
      expect(touchAction(game)).to.equal('auto');
      await click(game, 'Resume');
      await press('Escape');
      await press('Escape');
      expect(game.paused).to.equal(true);
      await press('Enter');
      game.pause();
      game.pause();
      game.resume();
      game.resume();
      expect(game.types().slice(2)).to.eql([
        'pause',
        'resume',
        'pause',
        'resume',
        'pause',
        'resume',
      ]);
      await game.updateComplete;
      await driver.move(playerOf(game));
    });

    it('lets one game play at a time', async () => {
      const first = await started(tag, { config: content, style: SMALL });
      const second = await started(tag, { config: content, style: SMALL });
      expect([first.paused, second.paused]).to.eql([true, false]);
      // Not by the mouse, as the second may have opened expanded, over the first.
      inside(first, '.resume').click();
      expect([first.paused, second.paused]).to.eql([false, true]);
    });

    it('pauses on leaving the viewport, and waits for the player on coming back', async () => {
      const game = await started(tag, { config: content });
      add('div', 'height: 4000px');
      await frames();
      scrollTo(0, 3000);
      await hear(game, 'game-pause');
      scrollTo(0, 0);
      await frames();
      expect(game.paused).to.equal(true);
    });

    it('pauses when the tab is hidden', async () => {
      const game = await started(tag, { config: content });
      await frames();
      Object.defineProperty(document, 'hidden', { configurable: true, value: true });
      document.dispatchEvent(new Event('visibilitychange'));
      delete document.hidden;
      expect(game.paused).to.equal(true);
    });

    it('has Escape close a dialog, then leave the expanded view, then pause', async () => {
      const game = await started(tag, { config: content });
      await click(game, 'Expand');
      await until(() => inside(game, '[part=stage]').clientWidth === innerWidth);
      game.pause();
      await click(game, 'Reset progress');
      await until(() => button(game, 'Cancel'));
      await press('Escape');
      expect([button(game, 'Cancel'), game.paused]).to.eql([undefined, true]);
      await click(game, 'Resume');
      expect(button(game, 'Exit expanded view')).to.exist;
      await press('Escape');
      await until(() => inside(game, '[part=stage]').clientWidth === 360);
      expect(game.paused).to.equal(false);
      await press('Escape');
      expect(game.paused).to.equal(true);
    });
  });
}
