import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { openRoom, sums, tryEverything } from '../../../../../../../test/support/escape.js';
import { reconcile } from '../../../../../../core/model/reconcile.js';
import { builtIn } from '../../../../content/built-in.js';
import { readScenario } from '../../../../content/read.js';

const answer = (session, index, given = `${index}`) =>
  session.play({ type: 'answer', index, given });
const locked = (count, edition) => openRoom({ layout: 'locked', puzzles: sums(count) }, edition);

describe('the locked layout', () => {
  for (let count = 1; count <= 20; count++) {
    it(`starts shut and can be finished with ${count} puzzles`, () => {
      for (let seed = 0; seed < 2; seed++) {
        const session = locked(count, { seed: `${seed}` });
        for (const room of ['study', 'archive']) {
          expect(session.play({ type: 'open', site: `main-${room}` })).to.equal(null);
          expect(session.play({ type: 'go', room })).to.equal(null);
        }
        expect(session.play({ type: 'dial', given: session.level.code.answers })).to.equal(null);
        expect(tryEverything(session).won).to.equal(true);
        expect(session.state.tries).to.eql(Array(count).fill(1));
        expect(session.state.opened).to.have.length(session.level.locks.length + 1);
      }
    });
  }

  it("keeps an author's requirements, papers and lockbox puzzle", () => {
    const puzzles = sums(9).map((puzzle, at) => ({ ...puzzle, requires: at < 8 ? at + 2 : [] }));
    for (const json of [{ puzzles }, builtIn])
      expect(tryEverything(openRoom({ ...json, layout: 'locked' })).won).to.equal(true);
  });
});

describe('locks made by hand', () => {
  const HOUSE = {
    doors: { study: 'Brass key', archive: '2' },
    containers: { 'main-chest': { lock: '1', holds: 'Brass key' } },
    puzzles: sums(3).map((puzzle, at) => ({
      ...puzzle,
      spot: ['main-drawer', null, 'study-safe'][at],
    })),
  };

  it('open in turn, by hand, by an item and by their own puzzle', () => {
    const session = openRoom(HOUSE);
    const open = (site) => session.play({ type: 'open', site });
    expect([answer(session, 0), open('main-chest'), open('main-study')]).to.eql([null, null, null]);
    open('main-drawer');
    answer(session, 0);
    expect(open('main-chest').effects.gained[0].name).to.equal('Brass key');
    open('main-study');
    answer(session, 1);
    expect(open('study-safe')).to.equal(null);
    expect(session.state.opened).to.eql([
      'main-drawer',
      'main-chest',
      'main-study',
      'main-archive',
    ]);
    const copy = openRoom(HOUSE);
    copy.restore(session.toSave());
    expect(copy.state).to.eql(session.state);
    expect(tryEverything(copy).won).to.equal(true);
  });

  for (const damage of [{ opened: ['attic'] }, { room: 'study' }, { items: ['main-chest-1'] }]) {
    it(`refuse a save with ${JSON.stringify(damage)}`, () => {
      const session = openRoom(HOUSE);
      expect(() => session.restore({ ...session.toSave(), ...damage })).to.throw(
        Object.keys(damage)[0],
      );
    });
  }

  for (const [more, message] of [
    [
      { doors: { study: 'Pin' }, containers: { 'study-safe': { holds: 'Pin' } } },
      'never be opened: the door to the study, study-safe',
    ],
    [{ doors: { study: 'Pin' } }, 'Doors, study, lock: no puzzle gives the reward "Pin"'],
    [{ containers: { 'main-chest': { holds: 'Key' } } }, 'stays in the lockbox'],
    [{ layout: 'locked', doors: { study: 1 } }, 'makes its own locks'],
  ]) {
    it(`are refused with "${message}"`, () =>
      expect(() => readScenario({ puzzles: sums(1), ...more })).to.throw(message));
  }

  it('never wait on a note that was placed behind them unasked', () => {
    const puzzles = sums(6).map((puzzle, at) => ({ ...puzzle, reward: `Prize ${at}` }));
    const json = { shuffle: true, doors: { study: 'Prize 3', archive: 'Prize 5' }, puzzles };
    for (let seed = 0; seed < 8; seed++)
      expect(tryEverything(openRoom(json, { seed: `${seed}` })).won).to.equal(true);
  });

  it("make the demo's adventure, which has every kind and no warning", () => {
    const json = JSON.parse(readFileSync('demo/examples/mystery-room/gannet-rock.json', 'utf8'));
    const { levels, warnings } = readScenario(json, { seed: 'any' });
    expect(warnings).to.eql([]);
    expect(new Set(levels[0].puzzles.map(({ kind }) => kind)).size).to.equal(7);
    for (const seed of '1234')
      expect(readScenario(json, { seed }).levels[0].puzzles.at(-1).id).to.equal('report');
  });
});

describe('a save', () => {
  const own = (seed) => locked(6, { seed, isOwn: true });

  it("brings its own variant with it, unless the tag's is fixed", () => {
    const [first, second, fixed] = [own('a'), own('b'), locked(6, { seed: 'c' })];
    answer(first, 0);
    for (const session of [second, fixed]) session.restore(first.toSave());
    expect(second.toSave()).to.eql(first.toSave());
    expect(second.level.code.answers).to.eql(first.level.code.answers);
    expect(fixed.toSave()).to.deep.include({ seed: 'c', items: [] });
  });

  it('joins two tabs, but takes up the variant that was stored first', () => {
    const joined = (seed) => {
      const [mine, theirs] = [own('a'), own(seed)];
      mine.play({ type: 'open', site: 'main-drawer' });
      answer(mine, 0, 'wrong');
      answer(theirs, 0);
      theirs.play({ type: 'wait', seconds: 5 });
      reconcile(mine, theirs.toSave(), { hasUnsaved: true, mayMove: false });
      return [mine.state.seed, mine.state.puzzleSolved[0]];
    };
    expect([joined('a'), joined('b')]).to.eql([
      ['a', true],
      ['b', true],
    ]);
  });
});

describe('a time limit', () => {
  it('is lost once, outlasts a restart, and lets the player finish late', () => {
    const session = openRoom({ timeLimit: 1, puzzles: sums(1) });
    const wait = (seconds) => session.play({ type: 'wait', seconds });
    expect(wait(59).loss).to.equal(undefined);
    session.restart();
    expect(wait(3).state.seconds).to.equal(59);
    expect(wait(60.2).loss).to.equal('time');
    session.restart();
    expect(wait(70)).to.equal(null);
    answer(session, 0);
    expect(session.play({ type: 'escape' }).win).to.include({ late: true });
    session.restart();
    expect(session.state).to.include({ late: false, seconds: 0 });
  });
});
