import { describe, expect, it } from 'vitest';
import { readSave, Session, toCourse } from '../../../core/model/index.js';
import { rules } from '../rules/index.js';
import { BASIC_KINDS } from './kinds/index.js';
import { readWith } from './read-with.js';
import { readScenario } from './read.js';
import { survey } from './survey.js';

const EDITION = { seed: 'now', isOwn: true };
const FIELD_NAMES = ['draw', 'shuffle', 'vars', 'layout', 'Layout', 'image', 'kind', 'id'];

const levelOf = (json) => readScenario(json, EDITION).levels[0];
const quiz = (feedback, settings = {}) => ({
  ...settings,
  puzzles: [
    {
      question: 'A chess game with no winner?',
      answer: 'tie',
      hints: ['Three letters.'],
      feedback,
    },
    { question: '2 + 2?', answer: 4 },
  ],
});

describe("a word that is also a field's name", () => {
  for (const word of FIELD_NAMES) {
    it(`changes nothing, as with "${word}"`, () => {
      const told = levelOf(quiz({ [word]: 'Another word.' }));
      expect([told.outline, told.variant]).to.eql([levelOf(quiz()).outline, undefined]);

      const match = (left) => ({ puzzles: [{ question: '?', pairs: { [left]: 'a', cat: 'b' } }] });
      expect(levelOf(match(word)).outline).to.equal(levelOf(match('dog')).outline);
      expect(levelOf(quiz(undefined, { rooms: { [word]: 'x' } })).variant).to.equal(undefined);
      expect(survey(quiz({ [word]: '\\(x\\)' })).mathsTexts).to.have.length(1);
    });

    it(`has the variables in its feedback filled in, as with "${word}"`, () => {
      const [puzzle] = levelOf(quiz({ [word]: 'Not {a}.' }, { vars: { a: [7, 7] } })).puzzles;
      expect(puzzle.feedback(puzzle.mark([word]), 'en')).to.equal('Not 7.');
    });
  }

  it('does not stop a locked layout from varying', () => {
    expect(levelOf(quiz({ layout: 'open' }, { layout: 'locked' })).variant.seed).to.equal('now');
  });
});

it('reads the same with the escape feature as without, wherever it is not fetched', () => {
  const outcome = (read) => {
    try {
      return JSON.stringify(read());
    } catch (error) {
      return error.message;
    }
  };
  const names = 'vars formula draw shuffle layout doors containers feedback kind spot text'.split(
    ' ',
  );
  const values = [false, true, null, 1, 'open', 'typed', 'main-desk', 'main-chest', [], {}];
  const light = names
    .flatMap((name) => values.map((value) => ({ [name]: value })))
    .flatMap((field) => [
      quiz(undefined, field),
      { puzzles: [{ question: '?', answer: 1, ...field }] },
    ])
    .filter((json) => !survey(json).needsEscape);
  expect(light.length).to.be.above(50);
  for (const json of light)
    expect(outcome(() => readWith({ kinds: BASIC_KINDS }, json, EDITION))).to.equal(
      outcome(() => readScenario(json, EDITION)),
    );
});

describe('a version 1 save whose scenario was misread', () => {
  const common = {
    version: 1,
    game: 'mystery-room',
    score: 90,
    hints: 2,
    keyFound: false,
    room: 'main',
    escaped: false,
    puzzleSolved: [true, false],
    tries: [2, 0],
    hintsRead: [1, 0],
    mistakes: 1,
  };
  const progressAt = (level) => ({ level, won: null, best: {}, hints: { [level]: 1 } });
  // As release 14963ef wrote them.
  const CASES = {
    'as varying': [
      quiz({ draw: 'Another word.' }),
      { ...common, progress: progressAt('18kta6unt15'), inventory: [], items: [], seed: 'then' },
    ],
    'as fixed': [
      quiz({ layout: 'open' }, { layout: 'locked' }),
      {
        ...common,
        progress: progressAt('esazzne1wv'),
        inventory: ['copperKey', 'moon'],
        items: ['key-main-archive', 'digit-2'],
        opened: [],
      },
    ],
  };
  for (const [how, [json, save]] of Object.entries(CASES)) {
    it(`${how} opens whole`, () => {
      const session = new Session('mystery-room', rules, toCourse(rules, [levelOf(json)]));
      expect(session.level.outline).not.to.equal(save.progress.level);
      session.restore(readSave(save, 'mystery-room'));
      const { seed, ...kept } = { ...save, progress: progressAt(session.level.fingerprint) };
      expect(session.toSave(), seed).toMatchObject(kept);
    });
  }
});
