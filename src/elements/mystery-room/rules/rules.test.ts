import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { toCourse } from '../../../core/model/course.js';
import { Session } from '../../../core/model/session.js';
import { builtIn } from '../content/built-in.js';
import { readScenario } from '../content/read.js';
import { notesOf } from '../content/scenario.js';
import { rules } from './index.js';
import { nextPuzzle } from './state.js';

const open = (json = builtIn) =>
  new Session('mystery-room', rules, toCourse(rules, readScenario(json).levels));
const answer = (session, index, given) => session.play({ type: 'answer', index, given });
const takePapers = (session) =>
  notesOf(session.level).forEach((note) => session.play({ type: 'take', note }));

describe('the rules of the room', () => {
  it('offers six orders, and accepts only the true one', () => {
    const { control, answers } = open().level.puzzles[1];
    const choices = control.options.map(({ text }) => text);
    const value = (text) => (text === '√2' ? Math.SQRT2 : Number(text));
    const isTrue = (choice) => {
      const [a, b, c] = choice.split(' < ').map(value);
      return a < b && b < c;
    };
    expect(new Set(choices).size).to.equal(6);
    expect(answers.map((index) => choices[index])).to.eql(choices.filter(isTrue));
  });

  it('keeps a puzzle shut until its papers are held, and gives nothing twice', () => {
    const session = open();
    expect(answer(session, 1, '1')).to.equal(null);
    takePapers(session);
    takePapers(session);
    answer(session, 1, '1');
    expect(answer(session, 1, '1')).to.equal(null);
    expect(session.toSave().inventory).to.eql(['-2.5', '√2', '1.5', 'เบาะแส 2: เลข 7']);
  });

  it('takes the code at any time, and wins once', () => {
    const session = open();
    expect(session.play({ type: 'escape' })).to.equal(null);
    answer(session, 2, '3704');
    answer(session, 2, '3740');
    expect(session.play({ type: 'escape' }).win.answers).to.eql([
      { id: 'sequence', tries: 0 },
      { id: 'order', tries: 0 },
      { id: 'lockbox', tries: 2 },
    ]);
    expect(session.play({ type: 'escape' })).to.equal(null);
    expect(session.score).to.equal(100);
  });

  it('charges for wrong answers, but not for blank ones or after the escape', () => {
    const puzzles = [
      { question: 'A', answer: 1, reward: 'key' },
      { question: 'B', answer: 2 },
    ];
    const session = open({ wrongPenalty: 5, puzzles });
    for (const given of ['7', ' ', '1']) answer(session, 0, given);
    session.play({ type: 'escape' });
    answer(session, 1, '7');
    expect(session.score).to.equal(95);
  });

  it('goes only through doors that are there', () => {
    const session = open();
    session.play({ type: 'go', room: 'study' });
    expect(session.play({ type: 'go', room: 'archive' })).to.equal(null);
    expect(session.state.room).to.equal('study');
  });

  it('can finish every scenario that it accepts, saving and restoring on the way', () => {
    const needs = fc.array(fc.array(fc.nat(11), { maxLength: 2 }), { minLength: 1, maxLength: 12 });
    let finished = 0;
    const finishes = (lists) => {
      const puzzles = lists.map((list, index) => ({
        question: 'Q',
        answer: index,
        reward: `item ${index}`,
        requires: list.filter((other) => other < lists.length).map((other) => `item ${other}`),
      }));
      let session;
      try {
        session = open({ puzzles });
      } catch (error) {
        return void expect(error.message).to.include('circle');
      }
      for (let left = puzzles.length; left > 0; left--) {
        expect(session.toSave().keyFound).to.equal(false);
        const index = nextPuzzle(session.level, session.state);
        answer(session, index, String(index));
        const { state } = session;
        session.restore(JSON.parse(JSON.stringify(session.toSave())));
        expect(session.state).to.eql(state);
      }
      expect(session.play({ type: 'escape' }).win.answers).to.have.length(puzzles.length);
      finished++;
    };
    fc.assert(fc.property(needs, finishes), { numRuns: 300 });
    expect(finished).to.be.above(30);
  });
});

describe('a save of the room', () => {
  const STORED = {
    version: 1,
    game: 'mystery-room',
    progress: { level: '1q09z56u4hv', won: null, best: {}, hints: { '1q09z56u4hv': 1 } },
    score: 90,
    hints: 2,
    inventory: ['√2', 'เบาะแส 1: เลข 3'],
    keyFound: false,
    room: 'archive',
    items: ['paper-2-2', 'reward-1'],
    escaped: false,
    puzzleSolved: [true, false, false],
    tries: [2, 0, 0],
    hintsRead: [1, 0, 0],
    mistakes: 1,
  };

  it('is read and written as stored saves have it', () => {
    const session = open();
    session.restore(STORED);
    expect(session.toSave()).to.eql(STORED);
  });

  for (const damage of [
    { room: 'attic' },
    { puzzleSolved: [true] },
    { tries: [1, -1, 0] },
    { items: ['reward-1', 'key'] },
    { items: ['reward-1', 'reward-1'] },
    { items: [] },
    { keyFound: true },
    { escaped: true },
  ]) {
    it(`is refused with ${JSON.stringify(damage)}`, () => {
      expect(() => open().restore({ ...STORED, ...damage })).to.throw(Object.keys(damage)[0]);
    });
  }
});
