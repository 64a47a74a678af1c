import { expect } from '@open-wc/testing';
import { click, playerOf } from '../support/input.js';
import { add, create, frames, hear, ready, started } from '../support/page.js';

export function savesSuite(driver) {
  const { tag, content } = driver;
  const KEY = `game-tags:${tag}:mine`;
  const mine = { config: content, 'storage-key': 'mine' };

  async function played(attributes, how = 'move') {
    const game = await started(tag, attributes);
    await driver[how](playerOf(game));
    return game;
  }

  describe('saves', () => {
    it('stores what exportState() returns, and resumes from it', async () => {
      const game = await played({ config: content, id: 'mine' });
      const state = game.exportState();
      expect(JSON.parse(localStorage[KEY])).to.eql(state);
      game.remove();
      expect((await ready(tag, mine)).exportState()).to.eql(state);
    });

    it('keeps a win, until the player confirms a reset', async () => {
      const first = await played(mine, 'win');
      const { total } = first;
      first.remove();
      const game = await started(tag, mine);
      expect(game.total).to.equal(total);
      expect(game.types()).not.to.include('win');
      game.pause();
      await click(game, 'Reset progress');
      expect(game.total).to.equal(total);
      await click(game, 'Yes, reset');
      expect([game.total, localStorage[KEY]]).to.eql([0, undefined]);
    });

    it('adds to what another tag has saved under the same key', async () => {
      const idle = await ready(tag, {
        ...mine,
        style: 'height: 280px; width: 300px; float: right',
      });
      const { total } = await played(mine, 'win');
      await idle.start();
      idle.restart();
      expect(idle.total).to.equal(total);
      expect(Object.values(JSON.parse(localStorage[KEY]).progress.best)).to.eql([total]);
    });

    it('acts on the key that was just written, and leaves the one before alone', async () => {
      const game = await played(mine);
      const stored = localStorage[KEY];
      game.storageKey = 'guest';
      game.reset();
      await game.start();
      const fresh = game.exportState();
      game.storageKey = 'third';
      game.importState(fresh);
      await game.start();
      expect([localStorage[KEY], JSON.parse(localStorage[`game-tags:${tag}:third`])]).to.eql([
        stored,
        fresh,
      ]);
    });

    it('stores nothing under storage="off"', async () => {
      await played({ ...mine, storage: 'off' });
      expect(localStorage).to.have.length(0);
    });

    it('plays on when storage is full, and says so once', async () => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
      const game = await played(mine, 'win').finally(() => (Storage.prototype.setItem = setItem));
      expect(game.total).to.be.above(0);
      const errors = game.heard.filter(({ type }) => type === 'game-error');
      expect(errors.map(({ code, fatal }) => [code, fatal])).to.eql([['save', false]]);
    });

    it('sets a damaged or newer save aside, but not before Play', async () => {
      const good = (await played({ ...mine, storage: 'off' })).exportState();
      const texts = [
        '{"version":1,"ga',
        JSON.stringify({ ...good, version: 2 }),
        JSON.stringify(driver.damage(good)),
      ];
      for (const [index, text] of texts.entries()) {
        document.querySelector(tag).remove();
        localStorage[KEY] = text;
        const game = await ready(tag, mine);
        expect(await hear(game, 'game-error')).to.include({ code: 'save', fatal: false });
        expect(localStorage[KEY]).to.equal(text);
        await game.start();
        await driver.move(playerOf(game));
        expect(localStorage[`${KEY}:set-aside:${index + 1}`]).to.equal(text);
        expect(JSON.parse(localStorage[KEY])).to.eql(game.exportState());
      }
    });

    it('imports a won state whole, before or after loading, and fires no win', async () => {
      const source = await played({ config: content, storage: 'off' }, 'win');
      const state = source.exportState();
      source.remove();

      const early = create(tag, mine);
      early.importState(JSON.stringify(state));
      await hear(add(early), 'game-ready');
      expect([early.exportState(), localStorage.length]).to.eql([state, 0]);
      early.remove();

      const late = await started(tag, mine);
      late.importState(state);
      await frames();
      expect(late.exportState()).to.eql(state);
      expect(late.total).to.equal(source.total);
      expect(late.types()).to.include('change');
      expect([...early.types(), ...late.types()]).not.to.include('win');
    });

    it('throws on a bad state, and changes nothing', async () => {
      const game = await played(mine);
      const state = game.exportState();
      const heard = game.heard.length;
      const badScore = { ...state, progress: { ...state.progress, best: { a: 101 } } };
      for (const bad of [
        null,
        7,
        'text',
        [],
        {},
        { ...state, version: 2 },
        { ...state, game: 'other' },
        badScore,
        driver.damage(state),
      ]) {
        expect(() => game.importState(bad)).to.throw();
      }
      expect([game.exportState(), JSON.parse(localStorage[KEY]), game.heard.length]).to.eql([
        state,
        state,
        heard,
      ]);
    });
  });
}
