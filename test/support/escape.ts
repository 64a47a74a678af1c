/** Plays <mystery-room> by its rules alone, for the tests of its locks. */
import { toCourse } from '../../src/core/model/course.js';
import { Session } from '../../src/core/model/session.js';
import { readScenario } from '../../src/elements/mystery-room/content/read.js';
import { notesOf } from '../../src/elements/mystery-room/content/scenario.js';
import { rules } from '../../src/elements/mystery-room/rules/index.js';

export const openRoom = (json, edition = {}) =>
  new Session('mystery-room', rules, toCourse(rules, readScenario(json, edition).levels));

/** The answer to each is its own position. */
export const sums = (count) =>
  Array.from({ length: count }, (_, at) => ({ question: `Q${at}`, answer: at }));

/** Goes from room to room and tries all that is there, until it is out or stuck. */
export function tryEverything(session, replyTo = ({ answers }) => [answers[0]]) {
  const { level } = session;
  for (let before; before !== JSON.stringify(session.state) && !session.won;) {
    before = JSON.stringify(session.state);
    for (const room of ['study', 'main', 'archive', 'main']) {
      session.play({ type: 'go', room });
      const isHere = (spot) => spot.startsWith(session.state.room);
      for (const { site } of level.locks) session.play({ type: 'open', site });
      for (const note of notesOf(level)) session.play({ type: 'take', note });
      level.puzzles.forEach((puzzle, index) => {
        if (isHere(puzzle.spot)) session.play({ type: 'answer', index, given: replyTo(puzzle) });
      });
    }
    // The code is read off the inventory, as a player would.
    const prizes = [
      ...level.puzzles.flatMap((each) => each.prizes),
      ...level.locks.flatMap((each) => each.holds),
    ];
    const held = prizes.filter(({ id }) => session.state.items.includes(id));
    const code = level.code?.digits.map(
      ({ label }) => held.find(({ name }) => name === label)?.text,
    );
    session.play({ type: 'dial', given: [code?.join('') ?? ''] });
    session.play({ type: 'escape' });
  }
  return session;
}
