import { expect } from '@open-wc/testing';
import { click, centreOf, clickAt } from '../support/input.js';
import {
  add,
  button,
  create,
  frames,
  hear,
  inside,
  mount,
  pixels,
  ready,
  started,
} from '../support/page.js';

const coloursIn = ({ data }) => new Set(new Uint32Array(data.buffer)).size;

export function loadingSuite({ tag, content }) {
  describe('loading', () => {
    it('can be read and called before it has loaded', () => {
      const game = create(tag);
      expect(game).to.include({
        status: 'idle',
        paused: false,
        score: 0,
        total: 0,
        currentLevel: 0,
        levelCount: 0,
      });
      expect([game.undo(), game.redo(), game.hint()]).to.eql([false, false, false]);
      game.pause();
      game.resume();
      game.restart();
      expect(game.exportState()).to.include({ version: 1, game: tag });
      expect(game.heard).to.eql([]);
    });

    it('waits until it nears the viewport, then shows its first frame behind Play', async () => {
      add('div', 'height: 4000px');
      const game = mount(tag, { lang: 'en' });
      await frames();
      expect(game.status).to.equal('idle');
      game.scrollIntoView();
      expect(await hear(game, 'game-ready')).to.include({ game: tag, level: 1, total: 0 });
      await game.updateComplete;

      const still = inside(game, '[part=stage] canvas');
      expect(
        coloursIn(still.getContext('2d').getImageData(0, 0, still.width, still.height)),
      ).to.be.above(20);
      expect(button(game, 'Play').part.contains('play')).to.equal(true);
      expect(game.status).to.equal('ready');
      expect(document.activeElement).to.equal(document.body);
      expect(localStorage).to.have.length(0);
    });

    it('loads out of sight under loading="eager"', async () => {
      const hidden = add('div', 'display: none');
      expect((await ready(tag, { config: content, loading: 'eager' }, hidden)).status).to.equal(
        'ready',
      );
    });

    it('shows the poster and loads nothing under loading="click", until Play', async () => {
      const poster = URL.createObjectURL(
        new Blob(['<svg xmlns="http://www.w3.org/2000/svg"/>'], { type: 'image/svg+xml' }),
      );
      const game = mount(tag, { config: content, loading: 'click', poster });
      await frames();
      expect(game.status).to.equal('idle');
      expect(inside(game, 'img').src).to.equal(poster);
      await click(game, 'Play');
      await hear(game, 'game-start');
      await game.updateComplete;
      expect(game.types()).to.eql(['ready', 'start']);
      expect(inside(game, 'img')).to.equal(null);
      expect(document.activeElement).to.equal(game);
    });

    it('starts once when start() is called twice', async () => {
      const game = mount(tag, { config: content });
      await Promise.all([game.start(), game.start()]);
      expect(game.types()).to.eql(['ready', 'start']);
    });

    it('rejects start() outside a document', async () => {
      const error = await create(tag)
        .start()
        .catch((reason) => reason);
      expect(error.message).to.match(/not in a document/);
    });

    it('autostarts without taking focus or swipes, until it is touched', async () => {
      const game = mount(tag, { config: content, autostart: '' });
      await hear(game, 'game-start');
      await game.updateComplete;
      const stage = inside(game, '[part=stage]');
      expect(document.activeElement).to.equal(document.body);
      expect(getComputedStyle(stage).touchAction).to.equal('auto');
      await clickAt(centreOf(stage));
      expect(document.activeElement).to.equal(game);
    });

    it('does not autostart over a game that is playing', async () => {
      const first = await started(tag, { config: content, style: 'height: 280px; width: 300px' });
      const second = await ready(tag, {
        config: content,
        autostart: '',
        style: 'height: 280px; width: 300px',
      });
      await frames();
      expect([first.paused, second.status]).to.eql([false, 'ready']);
    });

    it('gives a PNG of the scene', async () => {
      const game = mount(tag, { config: content, loading: 'click' });
      expect((await game.toBlob()).type).to.equal('image/png');
      const picture = await pixels(game);
      expect([picture.width, picture.height]).to.eql([
        360 * devicePixelRatio,
        520 * devicePixelRatio,
      ]);
      expect(coloursIn(picture)).to.be.above(20);
    });
  });
}
