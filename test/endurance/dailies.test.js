/** A year of each game's dailies. FROM gives another year, by a Monday. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import * as arrows from 'game-tags/arrow-pathway/rules';
import * as pictures from 'game-tags/memory-sketcher/rules';
import * as roads from 'game-tags/road-blocks/rules';
import { runnerImport } from 'vite';
import { pinOf } from '../pages/dailies.js';

const { module: hand } = await runnerImport('/test/support/from-memory.ts');
const FROM = Date.parse(process.env.FROM ?? '2026-12-28');
const DAYS = Array.from({ length: 53 * 7 }, (_, index) =>
  new Date(FROM + index * 86_400_000).toISOString().slice(0, 10),
);

function yearOf({ daily }) {
  const levels = DAYS.map((day) => daily(day));
  assert.equal(new Set(levels.map(pinOf)).size, DAYS.length, 'A level repeats.');
  return levels;
}

function assertRisesEachWeek(values) {
  values.forEach((value, index) => {
    if (index % 7 > 0) assert.ok(value >= values[index - 1], DAYS[index]);
    if (index % 7 === 6) assert.ok(value >= 2 * values[index - 6], DAYS[index]);
  });
}

describe('a year of dailies', () => {
  it('of <road-blocks> is solvable, and harder from Monday to Sunday', () => {
    assertRisesEachWeek(yearOf(roads).map((level) => roads.solve(level).length));
  });

  it('of <arrow-pathway> needs arrows, and more from Monday to Sunday', () => {
    const pars = yearOf(arrows).map((level) => arrows.solve(level).length);
    assert.ok(Math.min(...pars) >= 2);
    assertRisesEachWeek(pars);
  });

  it('of <memory-sketcher> can be drawn, has more lines from Monday to Sunday, and never comes back', () => {
    const levels = yearOf(pictures);
    const linesOn = (weekday) =>
      levels.reduce(
        (sum, { strokes }, index) => sum + (index % 7 === weekday ? strokes.length : 0),
        0,
      );
    for (const weekday of [1, 2, 3, 4, 5, 6]) assert.ok(linesOn(weekday) > linesOn(weekday - 1));
    for (const [index, { strokes, date, name }] of levels.entries()) {
      assert.ok(
        strokes.flat(2).every((value) => value > 0.1 && value < 0.9),
        date,
      );
      assert.ok(pictures.accuracy(strokes, hand.fromMemory(strokes, date)) >= 80, date);
      // The same subject on the same weekday is the likeliest twin.
      for (const later of levels.filter(
        (each, at) => at > index && (at - index) % 7 === 0 && each.name === name,
      ))
        assert.ok(pictures.accuracy(later.strokes, strokes) < 90, `${date} and ${later.date}`);
    }
  });
});
