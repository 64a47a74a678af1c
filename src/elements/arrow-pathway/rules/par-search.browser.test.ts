import { expect } from '@open-wc/testing';
import { HARD_LEVELS } from '../../../../test/games/arrow-pathway.js';
import { press } from '../../../../test/support/input.js';
import {
  announced,
  button,
  hear,
  inside,
  mount,
  started,
  until,
} from '../../../../test/support/page.js';
import '../index.js';

const TAG = 'arrow-pathway';

/** Among so many levels, the second gets too few steps on loading and is searched when it opens. */
const crowdWith = (level) => ({
  levels: Array(500)
    .fill({ grid: ['SE', '##'] })
    .with(1, level),
});

/** Keeps the search that `begin` starts from its next slice. Gives a function that lets it go on. */
async function holdSearch(begin) {
  const { postMessage } = MessagePort.prototype;
  const held = [];
  MessagePort.prototype.postMessage = function (message) {
    held.push(() => postMessage.call(this, message));
  };
  try {
    await begin();
    await until(() => held.length > 0);
  } finally {
    // Later messages pass, as a move is committed by one.
    MessagePort.prototype.postMessage = postMessage;
  }
  return () => held.forEach((send) => send());
}

const place = (game, placed) => game.importState({ ...game.exportState(), placed });

async function runFast() {
  await press('f');
  await press('g');
}

describe('a level whose search is long', () => {
  it('keeps a win waiting at the door until its par is known', async () => {
    const { slow } = HARD_LEVELS;
    const game = await started(TAG, { config: crowdWith(slow) });
    const release = await holdSearch(async () => {
      game.level = 2;
      await game.updateComplete;
      // An import opens the level again, and so begins the search anew.
      place(game, [...slow.plan, { x: 0, y: 0, arrow: 'D' }]);
    });
    try {
      expect(game.hint()).to.equal(false);
      await runFast();
      await until(() => announced(game) === 'Working out par…');
      expect(game.status).to.equal('playing');
    } finally {
      release();
    }
    expect(await hear(game, 'game-win')).to.include({ arrows: 7, par: 6, score: 90 });
  });

  it('plays with no par or hints past the step limit', async () => {
    const { undecided } = HARD_LEVELS;
    const game = await started(TAG, { config: undecided });
    expect([game.hint(), button(game, 'Hint').ariaDisabled]).to.eql([false, 'true']);
    place(game, undecided.plan);
    await runFast();
    expect(await hear(game, 'game-win')).to.include({ arrows: 7, par: null, score: 100 });
  });

  it('is refused when loading proves it unsolvable', async () => {
    const game = mount(TAG, { config: { name: 'Tunnel', ...HARD_LEVELS.unsolvable } });
    const { message, fatal } = await hear(game, 'game-error');
    expect(fatal).to.equal(true);
    expect(message).to.include('Level 1 ("Tunnel"): it is unsolvable');
  });

  it('says so when it is proved unsolvable only after it has opened', async () => {
    const game = await started(TAG, { config: crowdWith(HARD_LEVELS.unsolvable), level: 2 });
    const { message, fatal } = await hear(game, 'game-error');
    expect(fatal).to.equal(false);
    expect(message).to.include('Level 2: it is unsolvable');
    await until(() => inside(game, '.tip')?.textContent === 'This level cannot be solved.');
  });
});
