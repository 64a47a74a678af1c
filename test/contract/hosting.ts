import { expect } from '@open-wc/testing';
import { playerOf, press } from '../support/input.js';
import { add, button, create, hear, inside, pixels, started, until } from '../support/page.js';

/** What lets a host make a game its own, with no code. */
export function hostingSuite(driver) {
  const { tag, content } = driver;

  describe("a host's own game", () => {
    afterEach(() => delete performance.now);

    it('is the built-in one, reworded, when the content has only strings', async () => {
      const [plain, reworded] = [
        await started(tag, { loading: 'eager' }),
        await started(tag, { config: { strings: { pause: 'Hold on' } } }),
      ];
      expect(button(reworded, 'Hold on')).to.exist;
      expect(inside(reworded, '.frame').lang).to.equal(inside(plain, '.frame').lang);
      expect([reworded.types(), reworded.exportState()]).to.eql([
        ['ready', 'start'],
        plain.exportState(),
      ]);
    });

    it('hides the controls that the page brings, with their keys, and says what they can do', async () => {
      const game = await started(tag, {
        config: content,
        'hide-controls': 'hint, Mute expand pause undo',
        'max-hints': 2,
      });
      expect(game).to.include({ canUndo: false, canRedo: false });
      await driver.move(playerOf(game));
      const state = game.exportState();
      for (const key of ['h', 'z', 'Escape', 'Escape']) await press(key);
      expect([game.exportState(), game.paused]).to.eql([state, false]);
      expect(button(game, /^(Hint|Peek|Unmute|Expand|Pause|Undo)/)).to.equal(undefined);
      expect(game).to.include({ canUndo: driver.hasUndo, hintsLeft: driver.hasHints ? 2 : 0 });
      game.undo();
      expect(game.canRedo).to.equal(driver.hasUndo);
    });

    it('shows its logo and its words for the winner, holds a form back until then, and counts no pause', async () => {
      const form = add('form');
      const game = create(tag, { config: content, name: 'result', required: '' });
      game.innerHTML = '<b slot="logo">Us</b><a slot="win" href="#next">Next</a>';
      const shown = () => [...game.children].map((child) => child.checkVisibility());
      await hear(add(game, '', form), 'game-ready');
      await game.updateComplete;
      expect([shown(), form.checkValidity()]).to.eql([[true, false], false]);

      const began = performance.now();
      await game.start();
      expect(shown()).to.eql([false, false]);
      game.pause();
      // A minute passes in the pause.
      performance.now = () => Performance.prototype.now.call(performance) + 60_000;
      let sent;
      game.addEventListener(
        'game-win',
        () => (sent = [form.checkValidity(), new FormData(form).get('result')]),
      );
      game.resume();
      await game.updateComplete;
      await driver.win(playerOf(game));
      const elapsed = (performance.now() - began) / 1000 - 60;
      for (const type of ['game-win', 'game-complete'])
        expect((await hear(game, type)).seconds).to.be.within(0.1, elapsed + 0.1);
      const { score, total } = game;
      const state = game.exportState();
      expect([sent[0], JSON.parse(sent[1])]).to.eql([
        true,
        { game: tag, level: 1, score, total, mark: game.mark, complete: true, state },
      ]);
      await until(() => shown().every(Boolean));
      form.reset();
      expect(game.exportState()).to.eql(state);
    });

    it('shows a backdrop that is set in mid-play', async () => {
      const game = await started(tag, { config: content, style: 'width: 780px; height: 360px' });
      const magentaIn = ({ data }) =>
        data.filter(
          (red, at) => at % 4 === 0 && red > 150 && data[at + 1] < 40 && data[at + 2] > 150,
        ).length;
      expect(magentaIn(await pixels(game))).to.equal(0);
      game.style.setProperty('--game-backdrop', 'rgb(255 0 255)');
      await until(async () => magentaIn(await pixels(game)) > 50);
    });
  });
}
