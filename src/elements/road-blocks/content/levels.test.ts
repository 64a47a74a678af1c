import { describe, expect, it } from 'vitest';
import { toCourse } from '../../../core/model/course.js';
import { Session } from '../../../core/model/session.js';
import { generate, levels, solve } from '../authoring.js';
import { rules } from '../rules/index.js';

const CHAPTER_TILES = [/#/g, /X/g, /[*/\\]/g, /[A-D]/g, /K/g, /!/g];

const parOf = (level) => solve(level)?.length;
const replaced = ({ grid }, tiles, by) => ({ grid: grid.map((row) => row.replace(tiles, by)) });

describe('the built-in levels', () => {
  const chapters = CHAPTER_TILES.map((_, index) => levels.slice(index * 10, index * 10 + 10));

  it('are sixty different ones in six chapters, each small enough for a phone', () => {
    expect(new Set(levels.map(rules.fingerprint)).size).to.equal(60);
    expect(
      chapters.map((chapter) => new Set(chapter.map((level) => level.chapter.en)).size),
    ).to.eql([1, 1, 1, 1, 1, 1]);
    for (const { grid } of levels) {
      expect(grid.length).to.be.at.most(14);
      for (const row of grid) expect(row.length).to.equal(grid[0].length).and.to.be.at.most(12);
    }
  });

  it('can each be won with full marks', () => {
    const session = new Session('road-blocks', rules, toCourse(rules, levels));
    levels.forEach((level, index) => {
      session.open(index);
      for (const move of solve(level)) session.play(move);
    });
    expect(session.total).to.equal(6000);
  });

  it('rise from par 2 to over 20, through each chapter and from one to the next', () => {
    const pars = chapters.map((chapter) => chapter.map(parOf));
    const rising = (numbers) => [...numbers].sort((a, b) => a - b);
    const sums = pars.map((chapter) => chapter.reduce((sum, par) => sum + par));
    for (const numbers of [...pars, sums]) expect(numbers).to.eql(rising(numbers));
    expect(pars[0][0]).to.equal(2);
    expect(pars[5][9]).to.be.above(20);
  });

  CHAPTER_TILES.forEach((tiles, index) => {
    it(`have another par in chapter ${index + 1} without its tile, which no earlier chapter has`, () => {
      for (const level of chapters[index])
        expect(parOf(replaced(level, tiles, '.')), level.name.en).not.to.equal(parOf(level));
      for (const { grid } of chapters.slice(0, index).flat())
        expect(grid.join('')).not.to.match(tiles);
    });
  });

  it('have another par when their timed lasers stay on', () => {
    for (const level of chapters[5])
      expect(parOf(replaced(level, /!/g, 'X')), level.name.en).not.to.equal(parOf(level));
  });
});

describe('generated levels', () => {
  for (const [difficulty, lowest, highest] of [
    ['easy', 4, 6],
    ['medium', 8, 11],
    ['hard', 14, 18],
  ]) {
    it(`are solvable in ${lowest} to ${highest} moves, and varied, when ${difficulty}`, () => {
      const made = Array.from({ length: 40 }, (_, seed) =>
        generate({ seed: `seed ${seed}`, difficulty }),
      );
      for (const level of made) expect(parOf(level), level.origin).to.be.within(lowest, highest);
      expect(new Set(made.map(rules.fingerprint)).size).to.equal(40);
    });
  }

  it('are the same for the same seed, of which "daily" is one like any other', () => {
    expect(generate({ seed: 'Daily' })).to.eql(generate({ seed: 'Daily', difficulty: 'medium' }));
    expect(generate({ seed: 'Daily' }).origin).to.equal('medium Daily');
  });

  it('are replaced by the board in a save of the same seed, and of no other', () => {
    const level = generate({ seed: 'kept' });
    const older = new Session(
      'road-blocks',
      rules,
      toCourse(rules, [{ ...level, grid: ['S..', '##E'] }]),
    );
    older.play('R');
    const open = (level) => {
      const session = new Session('road-blocks', rules, toCourse(rules, [level]));
      session.restore(older.toSave());
      return [session.level.grid, session.state.moves];
    };
    expect(open(level)).to.eql([['S..', '##E'], 'R']);
    expect(open(generate({ seed: 'other' }))).to.eql([generate({ seed: 'other' }).grid, '']);
  });
});
