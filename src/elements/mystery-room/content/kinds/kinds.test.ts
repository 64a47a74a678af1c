import { describe, expect, it } from 'vitest';
import { isRight, parse } from '../../authoring.js';
import { readScenario } from '../read.js';
import { survey } from '../survey.js';

const read = (puzzle, more = {}, seed = '') =>
  readScenario({ puzzles: [{ question: 'Q', ...puzzle }], ...more }, { seed }).levels[0].puzzles[0];
const PAIRS = [
  ['cat', 'chat'],
  ['dog', 'chien'],
  ['hound', 'chien'],
];

describe('a kind of puzzle', () => {
  for (const [puzzle, right, wrong] of [
    [{ choices: ['CO', 'Co'], answer: 'Co' }, ['Co'], ['CO', 'Ni', ['Co', 'CO']]],
    [
      { kind: 'multiple', choices: [2, 4, 5], answer: [2, 5] },
      [[5, 2]],
      [[2], [2, 2], [2, 4, 5], [2, 5, 9], []],
    ],
    [
      { kind: 'order', items: ['to', 'be', 'or', 'to'] },
      [['to', 'be', 'or', 'to']],
      [
        ['be', 'to', 'or', 'to'],
        ['to', 'be', 'or'],
      ],
    ],
    [
      { kind: 'match', pairs: PAIRS, choices: ['loup'] },
      [['chat', 'chien', 'chien'], PAIRS.toReversed(), Object.fromEntries(PAIRS)],
      [['chien', 'chat', 'chien'], ['chat', 'chien', 'loup'], ['chat']],
    ],
    [{ pairs: { a: 1, b: 2 } }, [[1, 2]], [[2, 1]]],
    [
      { kind: 'gaps', question: 'The [[Nile|Nil]] flows [[south|*north]].' },
      [
        ['nile.', 'north'],
        ['Nil', 'north'],
      ],
      [['Nile', 'south'], ['Nile', ''], ['Nile']],
    ],
    [
      { text: '___ is ___', gaps: [['g', 'gravity'], { answer: 9.8, tolerance: 0.1, unit: 'N' }] },
      [['G', '9.81 N']],
      [['g', '9']],
    ],
    [{ text: { en: 'A [[cat]]', th: '[[แมว]]ตัวหนึ่ง' } }, [['cat'], ['แมว']], [['dog']]],
  ]) {
    it(`marks ${JSON.stringify(puzzle)}`, () =>
      expect([...right, ...wrong].filter((given) => isRight(puzzle, given))).to.eql(right));
  }

  it('never shows an order or a match already solved', () => {
    for (let seed = 0; seed < 12; seed++) {
      for (const puzzle of [{ items: ['a', 'b'] }, { pairs: { a: 1, b: 2 } }])
        expect(read(puzzle, { shuffle: true }, `${seed}`).mark(['0', '1']).isRight).to.equal(false);
    }
  });

  it('keeps the answers of gaps out of the question', () => {
    const { question, control } = read({ kind: 'gaps', question: 'The [[Nile]] is long.' });
    expect(JSON.stringify([question, control])).not.to.include('Nile');
  });

  it("takes the scenario's accents and tolerance, unless it has its own", () => {
    const usual = { accents: 'ignore', tolerance: 1 };
    const takes = (puzzle, given) => read(puzzle, usual).mark([given]).isRight;
    expect([takes({ answer: 'é' }, 'e'), takes({ answer: 5 }, '6')]).to.eql([true, true]);
    expect(takes({ answer: 'é', accents: 'count' }, 'e')).to.equal(false);
    expect(takes({ answer: 5, tolerance: 0 }, '6')).to.equal(false);
  });

  it('is plain data once parsed', () => {
    const { levels } = parse(JSON.stringify({ puzzles: [{ question: 'Q', items: [1, 2] }] }));
    expect(structuredClone(levels)[0].puzzles[0]).to.include({ id: '1', kind: 'order' });
  });

  for (const [puzzle, message] of [
    [
      { kind: 'essay' },
      'kind: expected one of typed, choice, keypad, multiple, order, match, gaps',
    ],
    [{ kind: 'order', items: ['a', 'a'] }, 'items: give at least two that differ'],
    [{ kind: 'match', pairs: [['a', 'b'], ['c']] }, 'pairs, item 2: expected a pair'],
    [{ kind: 'gaps' }, 'question: mark 1 to 20 gaps'],
    [{ text: 'a ___ b ___', gaps: ['x'] }, 'has 2 written as ___, but there are answers for 1'],
    [{ text: { en: 'a [[b]]', th: '[[ก]] [[ข]]' } }, 'the same number of gaps'],
    [{ answer: 1, tolerance: -1 }, 'tolerance: expected a number from 0 up'],
    [{ answer: 1, image: 'javascript:go()' }, 'image: expected a web address'],
  ]) {
    it(`is refused with "${message}"`, () => expect(() => read(puzzle)).to.throw(message));
  }
});

describe('feedback', () => {
  const told = (puzzle, ...reply) => {
    const { feedback, mark } = read(puzzle);
    return feedback(mark(reply, 'en'), 'en');
  };

  it('goes to the answer that it is for, however that is typed', () => {
    const puzzle = { answer: 6, feedback: { 5: 'You added.', '*': 'Multiply.' } };
    expect([told(puzzle, ' 5.0'), told(puzzle, '9')]).to.eql(['You added.', 'Multiply.']);
    expect(told({ answer: 6, feedback: [{ answer: 5, text: 'x' }] }, '9')).to.equal(undefined);
  });

  it('may be on a choice, or one text in two languages', () => {
    const choices = ['a', { text: 'b', feedback: 'Not b.' }, 'c'];
    const puzzle = { choices, answer: 'a', feedback: { en: 'No.', th: 'ไม่' } };
    expect([told(puzzle, '1'), told(puzzle, '2')]).to.eql(['Not b.', puzzle.feedback]);
  });
});

describe('maths', () => {
  it('is found between its marks, and not after a lone dollar', () => {
    const texts = ['$8 or $9', '\\(x\\)', 'a $$x$$', '$$$', 'a \\( b'];
    const found = survey({ puzzles: texts.map((question) => ({ question })) }).mathsTexts;
    expect(found.map(({ place }) => place.join())).to.eql([
      'puzzle 2,question',
      'puzzle 3,question',
    ]);
  });
});
