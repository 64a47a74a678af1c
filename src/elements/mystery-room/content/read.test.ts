import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { isRight } from '../authoring.js';
import { builtIn } from './built-in.js';
import { readScenario } from './read.js';
import { SPOTS } from './spots.js';

const example = (name) =>
  JSON.parse(readFileSync(`demo/examples/mystery-room/${name}.json`, 'utf8'));
const ask = (more = {}) => ({ question: 'Q?', answer: 'a', ...more });
const puzzlesOf = (...puzzles) => readScenario({ puzzles }).levels[0].puzzles;

describe('a scenario', () => {
  it('ships as a file that is the one the game uses', () => {
    expect(example('built-in')).to.eql(builtIn);
    expect(readScenario(builtIn).warnings).to.eql([]);
  });

  it('reads the English example, which uses every room and kind', () => {
    const { levels, warnings } = readScenario(example('observatory'));
    const [{ puzzles }] = levels;
    expect(warnings).to.eql([]);
    expect(new Set(puzzles.map(({ kind }) => kind)).size).to.equal(3);
    expect(new Set(puzzles.map(({ spot }) => spot.split('-')[0])).size).to.equal(3);
  });

  it('needs only questions and answers', () => {
    const [scenario] = readScenario({
      puzzles: [
        { question: 'What is 7 × 8?', answer: 56, hints: 'Double 28.' },
        { question: 'Which is a mammal?', choices: ['Shark', 'Whale'], answer: 'whale' },
        { question: 'The capital of France?', answer: ['Paris'], spot: 'Main-Desk' },
      ],
    }).levels;
    expect(scenario).to.deep.include({ hints: 3, wrongPenalty: 0, clock: { hour: 4, minute: 0 } });
    expect(scenario.puzzles.map(({ id, kind, answers, spot }) => [id, kind, answers, spot])).to.eql(
      [
        ['1', 'typed', ['56'], 'main-clock'],
        ['2', 'choice', ['1'], 'study-desk'],
        ['3', 'typed', ['Paris'], 'main-desk'],
      ],
    );
  });

  it('gives each of twelve puzzles a spot of its own', () => {
    expect(puzzlesOf(...SPOTS.map(() => ask())).map(({ spot }) => spot)).to.eql(SPOTS);
  });

  it('finds a requirement by reward, in any language, by id or by number', () => {
    const puzzles = puzzlesOf(
      ask({ reward: { en: 'Coin', th: 'เหรียญ' } }),
      ask({ id: 'map', requires: 'เหรียญ' }),
      ask({ requires: ['coin', 'Map'] }),
      ask({ requires: [3] }),
    );
    expect(puzzles.map(({ requires }) => requires)).to.eql([[], [0], [0, 1], [2]]);
  });

  it('tells apart choices that differ only in case', () => {
    expect(puzzlesOf(ask({ choices: ['CO', 'Co'], answer: 'Co' }))[0].answers).to.eql(['1']);
  });

  it('warns of names that it does not know', () => {
    const { warnings } = readScenario({ puzzles: [ask({ hint: 'x' })], messages: { sofa: 'x' } });
    expect(warnings).to.have.length(2);
    expect(warnings[0]).to.include('Puzzle 1: "hint" is not used');
    expect(warnings[1]).to.include('main-sofa');
  });

  const papers = ['a', 'b', 'c', 'd', 'e'];
  for (const [scenario, message] of [
    [[], 'Scenario: expected an object'],
    [{}, 'Puzzles: this is missing'],
    [{ puzzles: [] }, 'Puzzles: give at least one'],
    [{ puzzles: Array(21).fill(ask()) }, 'there are 21, and the limit is 20. Add "draw"'],
    [{ puzzles: Array(7).fill(ask({ papers })) }, '35 notes and papers, and the limit is 30'],
    [{ puzzles: [ask(), { answer: 1 }] }, 'Puzzle 2, question: this is missing'],
    [{ puzzles: [{ question: 'Q' }] }, 'Puzzle 1, answer: this is missing'],
    [{ puzzles: [ask({ answer: ' ' })] }, 'Puzzle 1, answer: this is empty'],
    [{ puzzles: [ask({ spot: 'attic' })] }, 'Puzzle 1, spot: expected one of main-desk'],
    [{ puzzles: [ask({ choices: ['b', 'c'] })] }, 'answer: "a" is not one of its choices'],
    [{ puzzles: [ask({ choices: ['a'] })] }, 'choices: give at least two'],
    [{ puzzles: [ask({ kind: 'keypad' })] }, 'a keypad takes 1 to 8 digits, so not "a"'],
    [{ puzzles: [ask({ answer: 12, digits: [{ label: 'x' }] })] }, 'give one for each digit'],
    [{ puzzles: [ask({ requires: 'Coin' })] }, 'requires: no puzzle gives the reward "Coin"'],
    [{ puzzles: [ask({ requires: 1 })] }, 'circle (puzzle 1 needs 1)'],
    [
      { puzzles: [ask({ requires: 2 }), ask({ requires: 3 }), ask({ requires: 2 })] },
      'Puzzle 2, requires: the requirements go round in a circle (puzzle 2 needs 3 needs 2)',
    ],
    [{ puzzles: [ask({ id: 'x' }), ask({ id: 'X' })] }, 'puzzle 1 already has the id'],
    [{ puzzles: [ask({ reward: 'key' }), ask({ reward: 'กุญแจ' })] }, 'already gives the key'],
    [{ puzzles: [ask()], clock: '4:75' }, 'Clock: expected a time such as "4:30"'],
    [{ puzzles: [ask()], wrongPenalty: -5 }, 'expected a whole number from 0 to 100'],
  ]) {
    it(`is refused with "${message}"`, () =>
      expect(() => readScenario(scenario)).to.throw(message));
  }
});

describe('an answer', () => {
  for (const [more, right, wrong] of [
    [{ answer: 32 }, [' 32 ', '๓๒', '３２', '32.0', '032', '+32'], ['3 2', '320', '-32', '0x20']],
    [{ answer: '0.50' }, ['0.5', '0,5', '.5', '๐.๕๐'], ['5', '0.05', '.']],
    [{ answer: -2.5 }, ['−2.5', '-2,50'], ['2.5']],
    [{ answer: 0 }, ['0', '-0', '0.0'], ['', '-']],
    [{ answer: 1000 }, ['1,000', '1 000'], ['1.000', '1']],
    [{ answer: 1 }, ['1.000'], ['1,000']],
    [{ answer: 3.142 }, ['3,1420'], ['3142', '3,142']],
    [{ answer: '9007199254740993' }, ['9007199254740993'], ['9007199254740992']],
    [{ answer: 102 }, ['102'], ['10²']],
    [{ answer: ['New York', { th: 'นิวยอร์ก' }] }, [' new  YORK', 'นิวยอร์ก'], ['York']],
    [{ kind: 'keypad', answer: '0420' }, ['0420', '๐๔๒๐'], ['420', '420.0']],
  ]) {
    it(`to ${JSON.stringify(more)} is judged by what it means`, () => {
      const puzzle = ask(more);
      expect([...right, ...wrong].filter((given) => isRight(puzzle, given))).to.eql(right);
    });
  }
});
