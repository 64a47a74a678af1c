/** Tabs that share one storage, with the real games' rules and no events between them. */
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { readWhole as readRoom } from '../../elements/cozy-room/content/read-whole.js';
import { rules as roomRules } from '../../elements/cozy-room/rules/index.js';
import { newItem, uuidFrom } from '../../elements/cozy-room/rules/room.js';
import { readScenario } from '../../elements/mystery-room/content/read.js';
import { rules as quizRules } from '../../elements/mystery-room/rules/index.js';
import { levels } from '../../elements/road-blocks/content/levels.js';
import { rules as roadRules } from '../../elements/road-blocks/rules/index.js';
import { memoryStorage } from '../../../test/support/storage.js';
import { Session, toCourse } from '../model/index.js';
import { Saver } from './saver.js';
import { SaveSlot } from './slot.js';

let stored, writes;
beforeEach(() => {
  writes = 0;
  stored = memoryStorage(() => writes++);
  vi.stubGlobal('localStorage', stored);
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

function openTab(rules, content, { isOn = true, keys = { own: 'save' } } = {}) {
  const session = new Session('game', rules, toCourse(rules, content));
  const tab = { session, isOn };
  const slot = new SaveSlot(
    'game',
    'save',
    () => tab.isOn,
    () => keys,
  );
  const fail = (message) => expect.fail(message);
  const saver = new Saver(session, slot, { askedLevel() {}, warn: fail, failed: fail });
  saver.pull(true);
  session.onChange = () => (saver.noteChange(), saver.flush(true));
  return Object.assign(tab, { saver });
}

const quiz = (answer, more) =>
  readScenario({
    puzzles: [1, 2].map((n) => ({ question: `${n}?`, answer, hints: ['Think.'] })),
    ...more,
  }).levels;
const quizTab = (answer = 'a', more = {}) => openTab(quizRules, quiz(answer, more));
const answer = ({ session }, index, given) => session.play({ type: 'answer', index, given });
const roadTab = (options) => openTab(roadRules, levels.slice(0, 3), options);
const roomTab = (options, content = { room: {} }) =>
  openTab(roomRules, readRoom(JSON.stringify(content)).levels, options);
const put = ({ session }, kind, x = 0) =>
  session.play({ type: 'put', item: { ...newItem(kind, uuidFrom(Math.random)), x } });
const kindsIn = ({ session }) => session.state.items.map(({ kind }) => kind);

describe('a stale tab', () => {
  for (const pulls of [true, false]) {
    it(`keeps the other's solved puzzle, ${pulls ? 'having' : 'not having'} looked first`, () => {
      const [first, second] = [quizTab(), quizTab()];
      answer(first, 0, 'a');
      if (pulls) second.saver.pull();
      second.session.spendHint({ move: { type: 'hint', index: 1 } });
      expect(quizTab().session.toSave()).to.deep.include({
        puzzleSolved: [true, false],
        hintsRead: [0, 1],
        score: 90,
      });
    });

    it(`leaves a reset as it is, ${pulls ? 'having' : 'not having'} looked first`, () => {
      const first = roadTab();
      for (const move of 'RD') first.session.play(move);
      const second = roadTab();
      second.session.restart();
      first.saver.reset();
      if (pulls) second.saver.pull();
      second.session.play('R');
      expect([roadTab().session.total, second.session.total]).to.eql([0, 0]);
    });
  }

  it('stays on its own level, and takes up the results', () => {
    const [first, second] = [roadTab(), roadTab()];
    second.session.open(2);
    first.saver.pull();
    first.session.open(0);
    for (const move of 'RD') first.session.play(move);
    second.saver.pull();
    expect(second.session).to.include({ levelIndex: 2, total: 100 });
  });
});

describe('storage that is turned on in play', () => {
  it('brings the stored room, with what was added meanwhile', () => {
    put(roomTab(), 'bed');
    const visit = roomTab({ isOn: false });
    put(visit, 'stool');
    visit.isOn = true;
    put(visit, 'chair', 5);
    expect(kindsIn(roomTab())).to.eql(['bed', 'stool', 'chair']);
  });
});

describe('two quizzes under one key', () => {
  it('each keep their attempt, until a reset', () => {
    answer(quizTab('a'), 0, 'a');
    answer(quizTab('b'), 1, 'b');
    const back = quizTab('a');
    expect(back.session.state.puzzleSolved).to.eql([true, false]);
    answer(back, 1, 'wrong');
    expect(quizTab('b').session.state.puzzleSolved).to.eql([false, true]);
    back.saver.reset();
    expect(Object.keys(stored)).to.eql([]);
  });
});

describe("a save under an earlier release's key", () => {
  it('opens, stays reset, and is left for other pages that need it', () => {
    const keys = { own: 'new', earlier: ['save'] };
    const earlier = roadTab();
    for (const move of 'RD') earlier.session.play(move);
    const tab = roadTab({ keys });
    expect(tab.session.total).to.equal(100);
    tab.saver.reset();
    expect([roadTab({ keys }).session.total, roadTab().session.total]).to.eql([0, 100]);
  });
});

describe('what has been paid for', () => {
  it('is a hint that is free after a reload, even with none left, until the level is won', () => {
    roadTab().session.spendHint({ name: 'first' });
    const { session } = roadTab();
    session.maxHints = 1;
    expect([
      session.spendHint({ name: 'first' }),
      session.spendHint({ name: 'second' }),
      session.hintsUsed,
    ]).to.eql([true, false, 1]);
    for (const move of 'RD') session.play(move);
    expect(session.toSave().progress).to.have.all.keys('level', 'won', 'best', 'hints');
  });

  it('is a penalty that a restart does not lift', () => {
    const tab = quizTab('a', { wrongPenalty: 5 });
    answer(tab, 0, 'wrong');
    tab.session.restart();
    expect(quizTab('a', { wrongPenalty: 5 }).session.score).to.equal(95);
  });
});

describe('a large room', () => {
  it('is written once for many edits, and at once when asked', () => {
    vi.useFakeTimers();
    const tab = roomTab({}, { size: 16, room: { items: Array(200).fill({ kind: 'stool' }) } });
    const paint = (color) =>
      tab.session.play({ type: 'finish', side: 'walls', finish: { pattern: 'plain', color } });
    for (const color of ['red', 'mint', 'pink', 'sky']) paint(color);
    expect(writes).to.equal(1);
    vi.runAllTimers();
    expect([writes, JSON.parse(stored.save).room.walls.color]).to.eql([2, 'sky']);
    paint('red');
    tab.saver.flush();
    vi.runAllTimers();
    expect([writes, JSON.parse(stored.save).room.walls.color]).to.eql([3, 'red']);
  });
});
