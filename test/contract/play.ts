import { expect } from '@open-wc/testing';
import { click, playerOf } from '../support/input.js';
import { add, announced, button, hear, ready, started, until } from '../support/page.js';

export function playSuite(driver) {
  const { tag, content } = driver;

  describe('playing', () => {
    it('goes from Play to a win, with each event once and in order', async () => {
      const game = await ready(tag, { config: content });
      await click(game, 'Play');
      await hear(game, 'game-start');
      expect(game.status).to.equal('playing');
      await driver.win(playerOf(game));

      const types = game.types();
      expect(types.slice(0, 2)).to.eql(['ready', 'start']);
      expect(types.slice(-4)).to.eql(['change', 'score', 'win', 'complete']);
      expect(types.filter((type) => type !== 'change' && type !== 'score')).to.eql([
        'ready',
        'start',
        'win',
        'complete',
      ]);
      const { score } = game;
      expect(Number.isInteger(score) && score > 0 && score <= 100).to.equal(true);
      expect(game.heard.at(-2)).to.include({
        game: tag,
        level: 1,
        score,
        total: score,
        hintsUsed: 0,
      });
      expect(game.heard.at(-1).grade).to.equal(score);
      expect(JSON.parse(JSON.stringify(game.heard))).to.eql(game.heard);
      expect(game.undo()).to.equal(false);
      await until(() => announced(game));
    });

    it('fires events that bubble out of a shadow root', async () => {
      const host = add('div');
      const heard = [];
      const listening = new AbortController();
      const note = (event) => heard.push([event.type, event.target, event.composedPath()[0]]);
      for (const type of ['game-ready', 'game-start', 'game-pause'])
        document.addEventListener(type, note, { signal: listening.signal });
      try {
        const game = await started(tag, { config: content }, host.attachShadow({ mode: 'open' }));
        game.pause();
        await hear(game, 'game-pause');
        expect(heard.map(([type]) => type)).to.eql(['game-ready', 'game-start', 'game-pause']);
        expect(heard.every(([, seen, origin]) => seen === host && origin === game)).to.equal(true);
      } finally {
        listening.abort();
      }
    });

    it('restarts the level with a new attempt', async () => {
      const game = await started(tag, { config: content });
      const fresh = game.exportState();
      await driver.move(playerOf(game));
      expect(game.exportState()).not.to.eql(fresh);
      const moved = game.exportState();
      game.restart();
      expect(game.exportState()).to.eql({ ...fresh, ...driver.outlastsRestart?.(moved) });
      expect(game.types().filter((type) => type === 'start')).to.have.length(2);
    });

    it(driver.hasUndo ? 'undoes and redoes a move' : 'has no undo', async () => {
      const game = await started(tag, { config: content });
      expect([game.undo(), game.redo()]).to.eql([false, false]);
      await driver.move(playerOf(game));
      const moved = game.exportState();
      expect(game.undo()).to.equal(driver.hasUndo);
      if (driver.hasUndo) expect(game.exportState()).not.to.eql(moved);
      expect(game.redo()).to.equal(driver.hasUndo);
      expect(game.exportState()).to.eql(moved);
    });

    it(driver.hasHints ? 'keeps a hint spent until the level is won' : 'has no hints', async () => {
      const game = await started(tag, { config: content, 'max-hints': 1 });
      await driver.move(playerOf(game));
      expect(game.hint()).to.equal(driver.hasHints);
      if (!driver.hasHints) return;
      game.restart();
      await game.updateComplete;
      await driver.win(playerOf(game));
      expect(await hear(game, 'game-win')).to.include({ hintsUsed: 1 });
      expect(game.score).to.be.at.most(90);
      expect(game.exportState().progress.hints).to.eql({});
    });

    it('hides the hint button under max-hints="0"', async () => {
      const game = await started(tag, { config: content, 'max-hints': 0 });
      await driver.move(playerOf(game));
      expect(game.hint()).to.equal(false);
      expect(button(game, /^(Hint|Peek)/)).to.equal(undefined);
      game.removeAttribute('max-hints');
      await game.updateComplete;
      expect(Boolean(button(game, /^(Hint|Peek)/))).to.equal(driver.hasHints);
    });

    it('keeps events in order when a listener restarts the game', async () => {
      const game = await started(tag, { config: content });
      game.addEventListener('game-win', () => game.restart());
      const player = playerOf(game);
      const wonOrMore = (check, argument) =>
        until(() => game.types().includes('win') || check(game, argument));
      await driver.win({ ...player, until: wonOrMore });
      expect(
        game.types().slice(game.types().indexOf('win'), game.types().indexOf('win') + 3),
      ).to.eql(['win', 'complete', 'start']);
      expect(game.status).to.equal('playing');
    });
  });
}
