import { describe, expect, it } from 'vitest';
import { selectLevels, toCourse } from './course.js';
import { fingerprintOf } from './fingerprint.js';
import { reconcile } from './reconcile.js';
import { Session } from './session.js';

/** A game of counting up to a goal. */
const counting = {
  fingerprint: ({ goal }) => `goal ${goal}`,
  start: () => 0,
  play: ({ goal }, count, history) => ({
    state: count + 1,
    history,
    win: count + 1 >= goal ? {} : undefined,
  }),
  score: (level, count, hints) => 100 - 10 * hints,
  save: (level, count) => ({ count }),
  restore: (level, { count }) => [count],
};

function sessionOf(goals, traits) {
  const rules = { ...counting, ...traits };
  return new Session(
    'counting',
    rules,
    toCourse(
      rules,
      goals.map((goal) => ({ goal })),
    ),
  );
}

describe('a session', () => {
  it('drops the redo history on a new move, and honours skip and clear', () => {
    const session = sessionOf([99]);
    for (const history of [undefined, undefined, 'skip']) session.play(history);
    session.undo();
    expect(session.state).to.equal(1);
    session.play();
    expect(session.redo()).to.equal(false);
    session.play('clear');
    expect(session.undo()).to.equal(false);
  });

  it('keeps the best winning score, and refunds hints only with a win', () => {
    const session = sessionOf([1, 2]);
    session.spendHint();
    session.open(1);
    session.open(0);
    session.play();
    expect(session).to.include({ score: 90, total: 90, won: true, complete: false });
    expect(session.play()).to.equal(null);
    session.restart();
    session.spendHint();
    session.spendHint();
    session.play();
    expect(session).to.include({ score: 80, total: 90 });
  });

  it('wants a repeated level won twice', () => {
    const session = sessionOf([1, 1]);
    session.play();
    expect(session).to.include({ complete: false, nextLevelIndex: 1 });
  });

  it('wins once in a game that plays on', () => {
    const session = sessionOf([1], { playsOnAfterWin: true });
    const wins = [];
    session.onChange = ({ won }) => wins.push(won);
    session.play();
    session.play();
    expect(wins).to.eql([true, false]);
  });

  it('keeps results for levels that are not on offer, and opens the first unwon', () => {
    const full = sessionOf([1, 2, 3]);
    full.play();
    full.open(2);
    const part = sessionOf([1, 2]);
    part.restore(full.toSave());
    expect(part).to.include({ levelIndex: 1, total: 100 });
    const other = sessionOf([3]);
    other.restore(part.toSave());
    expect([other.total, other.toSave().progress.best]).to.eql([0, { 'goal 1': 100 }]);
  });

  it("keeps a player's work through a change of content and a restart", () => {
    const before = sessionOf([5], { keepsWork: true });
    before.play();
    const after = sessionOf([6], { keepsWork: true });
    after.restore(before.toSave());
    after.restart();
    after.undo();
    expect(after.state).to.equal(1);
  });

  it("merges another tab's results without undoing its own", () => {
    const [mine, theirs] = [sessionOf([1, 2, 3]), sessionOf([1, 2, 3])];
    theirs.spendHint();
    theirs.open(1);
    theirs.spendHint();
    mine.play();
    reconcile(mine, theirs.toSave(), { hasUnsaved: true, mayMove: false });
    expect(mine.toSave().progress).to.deep.include({
      best: { 'goal 1': 100 },
      hints: { 'goal 2': 1 },
    });
  });
});

describe('the levels attribute', () => {
  for (const [choice, indexes, exact] of [
    ['3', [2], true],
    ['1-3', [0, 1, 2], true],
    [' 4 – 5, 1', [3, 4, 0], true],
    ['4-99', [3, 4], false],
    ['99', [4], false],
    ['0', [0], false],
    ['3-2', [1, 2], false],
    ['some', [0, 1, 2, 3, 4], false],
  ]) {
    it(`reads "${choice}" of five`, () =>
      expect(selectLevels(choice, 5)).to.eql({ indexes, exact }));
  }
});

describe('a fingerprint', () => {
  it('is what stored saves have', () => expect(fingerprintOf('S..#|#..E')).to.equal('1mn8h5q5pnx'));
});
