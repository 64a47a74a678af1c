import { describe, expect, it } from 'vitest';
import { parse } from '../authoring.js';
import { scrambled, unscrambled } from './scramble.js';
import { survey } from './survey.js';

const SCENARIO = {
  strings: { play: 'Begin' },
  intro: 'Say "image":"this"',
  puzzles: [
    {
      question: 'A metal?',
      image: 'a "b".png',
      alt: '',
      choices: ['Neon', 'Zinc'],
      answer: 'Zinc',
    },
    {
      question: '\\(x\\)',
      image: { en: 'en.png', th: 'th.png' },
      alt: '',
      answer: 'แมว',
      hints: ['It purrs.'],
    },
  ],
};

describe('a scrambled scenario', () => {
  const hidden = scrambled(SCENARIO);

  it('shows only its pictures’ addresses, even once its base64 is read', () => {
    expect(hidden.scrambled.filter(({ image }) => image)).to.eql(
      SCENARIO.puzzles.map(({ image }) => ({ image })),
    );
    const pieces = hidden.scrambled.filter((piece) => typeof piece === 'string');
    const seen =
      JSON.stringify(hidden) + pieces.map((piece) => Buffer.from(piece, 'base64')).join();
    expect(seen).not.to.match(/Zinc|แมว|purrs|answer/);
  });

  it('is the same scenario to the editor, the game and a player’s save', () => {
    expect(unscrambled(hidden)).to.eql(SCENARIO);
    expect(survey(hidden)).to.eql(survey(SCENARIO));
    expect(parse(JSON.stringify(hidden), { warn: expect.fail })).to.eql(
      parse(JSON.stringify(SCENARIO)),
    );
  });

  it('opens as it was first exported', () => {
    expect(
      unscrambled({
        scrambled: ['p9k0UEmhCDmvNcevD6a0Rk65OMNJioiSf2Gf6geyo/8jKTN9wIykgGSxW9x9g6AF'],
        hints: 1,
      }),
    ).to.eql({ puzzles: [{ question: '6 × 7?', answer: 42 }], hints: 1 });
  });

  it('says when it is damaged', () => {
    for (const pieces of [[hidden.scrambled[0].slice(4)], ['*'], 'text'])
      expect(() => parse(JSON.stringify({ scrambled: pieces }))).to.throw(
        'Scrambled: it is damaged.',
      );
  });
});
