import { expect } from '@open-wc/testing';
import { click } from '../support/input.js';
import { add, button, create, frames, inside, ready, started, until } from '../support/page.js';

export function attributesSuite({ tag, content }) {
  describe('attributes', () => {
    it('mirrors each in a property that also takes a string', () => {
      const game = create(tag, {
        level: '3',
        'max-hints': '2',
        'storage-key': 'mine',
        muted: 'false',
        autostart: '',
      });
      expect(game).to.include({
        level: 3,
        maxHints: 2,
        storageKey: 'mine',
        muted: false,
        autostart: true,
        volume: 1,
      });
      Object.assign(game, { volume: '0.5', muted: 'true', autostart: 'false' });
      expect(game).to.include({ volume: 0.5, muted: true, autostart: false });
    });

    it('applies properties that were set before the upgrade', async () => {
      const early = document.implementation.createHTMLDocument().createElement(tag);
      Object.assign(early, { config: content, maxHints: '0', muted: 'true' });
      await add(early).start();
      expect(early).to.include({ levelCount: 1, maxHints: 0, muted: true });
    });

    it('warns once of each bad scalar, and plays with the nearest good one', async () => {
      const bad = {
        level: '9999',
        volume: 'loud',
        'max-hints': '-1',
        loading: 'soon',
        storage: 'cloud',
        levels: 'some',
      };
      const game = await started(tag, { ...bad, config: content });
      await frames();
      const errors = game.heard.filter(({ type }) => type === 'game-error');
      expect(errors.map(({ message }) => message.split('=')[0])).to.have.members(Object.keys(bad));
      for (const error of errors) expect(error).to.include({ code: 'attribute', fatal: false });
      expect(game).to.include({ status: 'playing', currentLevel: 1 });
    });

    it('treats an empty attribute as none', async () => {
      const game = await ready(tag, {
        config: '',
        src: '',
        level: '',
        levels: '',
        volume: '',
        poster: '',
      });
      await frames();
      expect(game.types()).to.eql(['ready']);
    });

    it('gives the player a mute button that leaves the attribute alone', async () => {
      const game = await started(tag, { config: content });
      await click(game, 'Unmute');
      expect([game.muted, game.hasAttribute('muted')]).to.eql([true, true]);
      await click(game, 'Mute');
      game.muted = false;
      await until(() => button(game, 'Mute'));
    });

    it('follows the nearest lang, also when that changes', async () => {
      const section = add('section');
      section.lang = 'th-TH';
      const game = await started(tag, { config: content }, section);
      expect(button(game, 'หยุดชั่วคราว').closest('[lang]').lang).to.equal('th');
      section.lang = 'nl';
      await until(() => button(game, 'Pause'));
      expect(inside(game, '[lang]').lang).to.equal('en');
    });
  });
}
