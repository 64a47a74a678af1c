import { describe, expect, it } from 'vitest';
import { levels, parse } from '../authoring.js';
import { bestMove, parOf, rules } from './index.js';

describe('the rules of <stand-in>', () => {
  it('let the best moves win every level at par', () => {
    for (const level of levels) {
      let step = { state: rules.start(level) };
      for (let made = 0; made < parOf(level); made++)
        step = rules.play(level, step.state, bestMove(level, step.state));
      expect(step.win).to.eql({ moves: parOf(level), par: parOf(level) });
      expect(rules.score(level, step.state, 0)).to.equal(100);
    }
  });

  it('keep the piece on the track', () => {
    const level = { start: 1, flag: 3 };
    for (const move of 'LUD') expect(rules.play(level, rules.start(level), move)).to.equal(null);
  });
});

describe('the reader of <stand-in>', () => {
  it('names a misspelt field, and reads the rest', () => {
    const warnings = [];
    const content = parse('{ "levels": [{ "strat": 2, "flag": 3 }] }', {
      warn: (message) => warnings.push(message),
    });
    expect(content.levels).to.eql([{ start: 1, flag: 3 }]);
    expect(warnings).to.eql(['Level 1: "strat" is not used. The nearest known name is "start".']);
  });
});
