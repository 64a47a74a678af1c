import { describe, expect, it } from 'vitest';
import { runOf } from './run.js';

const run = (rows, plan = []) => runOf(rows.split('|'), plan);

/** Each stride as its kind and heading, such as `walk R`. */
const story = (rows, plan) =>
  run(rows, plan).strides.map(({ kind, heading }) => `${kind} ${heading}`);

describe('the cube', () => {
  it('starts to the right, falls straight down, lands and walks on', () => {
    expect(story('S..|#..|#.E|###')).to.eql(['walk R', 'fall D', 'fall D', 'walk R']);
  });

  it('turns round at a block, and keeps that facing through a fall', () => {
    expect(story('..S#|E.##|####')).to.eql(['bump R', 'walk L', 'fall D', 'walk L']);
  });

  it('flies over a gap until a block is under it, and then walks', () => {
    expect(story('S....E|#..###', [{ x: 1, y: 0, arrow: 'R' }])).to.eql([
      'walk R',
      'fly R',
      'fly R',
      'walk R',
      'walk R',
    ]);
  });

  it('is carried off a ledge by an arrow that stands on it', () => {
    expect(run('SR..E|##..#').ending).to.equal('won');
    expect(run('SR...E|###..#').ending).to.equal('fell');
  });

  it('is turned round and dropped by a block in its flight', () => {
    expect(story('SR.#|#E.#|####')).to.eql(['walk R', 'fly R', 'bump R', 'fall D', 'walk L']);
  });

  it('goes from arrow to arrow, and only a sideways one turns its face', () => {
    const { strides, ending } = run('D.L|.SU|E##');
    expect(ending).to.equal('won');
    expect(strides.map(({ to }) => to.facing).join('')).to.equal('RLLLLL');
  });

  it('drops from a ceiling onto the same arrow, which is a loop', () => {
    expect(story('.#.|...|SUE|###')).to.eql(['walk R', 'fly U', 'bump U', 'fall D']);
    expect(run('.#.|...|SUE|###').ending).to.equal('loop');
  });

  it('is not launched again by an arrow that it has not left', () => {
    expect(story('.#.|SUE|###')).to.eql(['walk R', 'bump U', 'walk R']);
  });

  it('loses on spikes, between two walls, and off each side', () => {
    expect(run('SXE|###').ending).to.equal('spiked');
    expect(run('S.E|#X#').ending).to.equal('spiked');
    expect(run('#S.#E|#####').ending).to.equal('loop');
    for (const rows of ['ES|##', 'S#E|###', 'SUE|###', 'S.E|#.#'])
      expect(run(rows).ending, rows).to.equal('fell');
  });

  it('crosses mist, and passes a locked exit until it has the key', () => {
    expect(run('S~E|###').ending).to.equal('won');
    expect(run('SEK.|####').ending).to.equal('fell');
    expect(story('SEK#|####')).to.eql(['walk R', 'walk R', 'bump R', 'walk L']);
  });
});
