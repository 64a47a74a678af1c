import { expect } from '@open-wc/testing';
import { frames, hear, inside, mount, started } from '../support/page.js';

const NAMES = ['Alpha', 'Bravo', 'Charlie', 'Delta'];

const errorsOf = (game) => game.heard.filter(({ type }) => type === 'game-error');
const shownNames = (game) =>
  NAMES.filter((name) => inside(game, '[part=hud]').textContent.includes(name));

export function levelsSuite({ tag, content, namedContent }) {
  describe('choosing levels', () => {
    it('takes the first, and warns of one that the content lacks', async () => {
      const game = await started(tag, { config: content, level: 1, levels: 1 });
      await frames();
      expect(errorsOf(game)).to.eql([]);
      Object.assign(game, { level: 2, levels: '2-3' });
      await hear(game, 'game-ready', 2);
      await frames();
      expect(errorsOf(game).map(({ message }) => message)).to.have.members([
        'level="2" is not a whole number from 1 to 1; using 1.',
        'levels="2-3" is not a level or a range within 1-1; using level 1.',
      ]);
      expect(game).to.include({ status: 'playing', levelCount: 1, currentLevel: 1 });
    });

    // A format with no list of levels holds only ever one.
    if (!content.levels) return;
    const config = { ...content, levels: NAMES.flatMap((name) => namedContent(name).levels) };

    it('opens the level asked for, and offers only those in levels', async () => {
      const game = await started(tag, { config, level: 3 });
      const place = () => [game.currentLevel, game.levelCount, ...shownNames(game)];
      expect(place()).to.eql([3, 4, 'Charlie']);
      for (const [level, ...expected] of [
        [9999, 4, 4, 'Delta'],
        [1, 1, 4, 'Alpha'],
      ]) {
        game.level = level;
        await game.updateComplete;
        await frames();
        expect(place()).to.eql(expected);
      }
      game.levels = '2-3';
      await hear(game, 'game-start', 4);
      await frames();
      expect(place()).to.eql([1, 2, 'Bravo']);
    });

    it('takes up a level that is asked for at the last moment of loading', async () => {
      const game = mount(tag, { config, level: 4 });
      await new Promise((resolve) => {
        game.addController({
          hostUpdated: () => inside(game, '[part=hud]') && setTimeout(resolve),
        });
      });
      game.level = 2;
      await game.start();
      expect([game.currentLevel, ...shownNames(game)]).to.eql([2, 'Bravo']);
    });
  });
}
