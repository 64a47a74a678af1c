/** The largest state of each game, against the 4,096 characters of SCORM 1.2. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fit, unpack } from '../integrations/scorm/launcher/suspend-data.js';
import { blankSave, fingerprintOf, Random, Session, toCourse } from '../src/core/model/index.js';
import { catalog } from '../src/elements/cozy-room/authoring.js';
import { COLOR_NAMES } from '../src/elements/cozy-room/content/colors.js';
import { readWhole } from '../src/elements/cozy-room/content/read-whole.js';
import { rules as roomRules } from '../src/elements/cozy-room/rules/index.js';
import { rules as sketchRules } from '../src/elements/memory-sketcher/rules/index.js';
import { rounded, simplify } from '../src/elements/memory-sketcher/rules/strokes.js';
import { readScenario } from '../src/elements/mystery-room/content/read.js';
import { rules as escapeRules } from '../src/elements/mystery-room/rules/index.js';

const LIMIT = 4096;
const times = (length, make) => Array.from({ length }, (_, at) => make(at));
const sessionOf = (tag, rules, { levels }) => new Session(tag, rules, toCourse(rules, levels));

const RULES = {
  'cozy-room': roomRules,
  'memory-sketcher': sketchRules,
  'mystery-room': escapeRules,
};
const shorten = (save) => RULES[save.game]?.shorterSaves(save) ?? [];

function stored(save, { earlier = '' } = {}) {
  const { text, isWhole } = fit(
    { save, firstIndex: 0, isComplete: false },
    LIMIT,
    earlier,
    shorten,
  );
  expect(text).toMatch(/^[\w.-]{1,4096}$/);
  return { text, isWhole, save: unpack(text).save };
}

function withResults(game, count, own) {
  const random = new Random(game);
  const ids = times(count, (at) => fingerprintOf(`${at}`));
  const best = Object.fromEntries(ids.map((id) => [id, random.integer(40, 100)]));
  return {
    ...blankSave(game),
    progress: { level: ids[0], won: null, best, hints: {} },
    ...own(random),
  };
}

const scribble = (random, strokes) =>
  times(strokes, () => {
    let [x, y, heading] = [random.next(), random.next(), random.between(0, 7)];
    const dots = times(120, () => {
      heading += random.between(-0.25, 0.3);
      [x, y] = [x + 0.004 * Math.cos(heading), y + 0.004 * Math.sin(heading)];
      return [x, y, random.between(0.015, 0.017)];
    });
    return rounded(simplify(dots, 0.0005));
  });

test.each(['arrow-pathway', 'cozy-room', 'memory-sketcher', 'mystery-room', 'road-blocks'])(
  'a released save of %s comes back as it was',
  (tag) => {
    const { save } = JSON.parse(
      readFileSync(new URL(`released/saves/${tag}.1.json`, import.meta.url), 'utf8'),
    );
    expect(stored(save).save).toEqual(save);
  },
);

test('200 won levels fit whole, with 1,000 moves or 60 arrows', () => {
  const roads = withResults('road-blocks', 200, (random) => ({
    moves: times(1000, () => random.pick([...'UDLR'])).join(''),
  }));
  const arrows = withResults('arrow-pathway', 200, (random) => ({
    placed: times(60, () => ({
      x: random.integer(0, 30),
      y: random.integer(0, 30),
      arrow: random.pick([...'UDLR']),
    })),
  }));
  for (const save of [roads, arrows]) expect(stored(save).save).toEqual(save);
});

test('an escape room of 20 puzzles with long ids and rewards fits whole', () => {
  const random = new Random('names');
  const name = () => times(60, () => String.fromCharCode(random.integer(0x430, 0x44f))).join('');
  const puzzles = times(20, (at) => ({
    id: `${name()}${at}`,
    question: '?',
    answer: 1,
    reward: name(),
  }));
  const session = sessionOf('mystery-room', escapeRules, readScenario({ puzzles }));
  for (const index of puzzles.keys()) session.play({ type: 'answer', index, given: '1' });
  const save = session.toSave();
  expect(save.inventory.length).toBeGreaterThanOrEqual(20);
  const kept = stored(save);
  session.reset(0);
  session.restore(kept.save);
  expect([kept.isWhole, session.toSave()]).toEqual([true, save]);
});

test.each([60, 1000])('20 first answers of %i letters fit, and keep their mark', (length) => {
  const random = new Random('sentences');
  const words = () =>
    times(length, () => String.fromCharCode(random.integer(0x430, 0x44f))).join('');
  const puzzles = times(200, (at) => ({ id: `q${at}`, question: words(), answer: words() }));
  const scenario = readScenario({ puzzles, draw: 20, layout: 'open' }, { seed: 'a', project: 'p' });
  const session = sessionOf('mystery-room', escapeRules, scenario);
  session.level.puzzles.forEach(({ number }, index) =>
    session.play({
      type: 'answer',
      index,
      given: index < 5 ? words() : puzzles[number - 1].answer,
    }),
  );
  const kept = stored(session.toSave());
  session.reset(0);
  session.restore(kept.save);
  expect([kept.isWhole, session.mark]).toEqual([true, 75]);
  if (length === 60) expect(kept.save.answers.every(({ first }) => first)).toBe(true);
});

test('a room of 400 items fits, and each stands where it stood', () => {
  const random = new Random('room');
  const fitsHalfATile = (kind) => {
    const items = [0, 0.5].flatMap((x) => [0, 0.5].map((z) => ({ kind, x, z })));
    return readWhole(JSON.stringify({ room: { items } })).warnings.length === 0;
  };
  const small = catalog.map(({ kind }) => kind).filter(fitsHalfATile);
  expect(small.length).toBeGreaterThan(10);
  const looks = () => ({ color: random.pick(COLOR_NAMES), turn: 90 * random.integer(0, 3) });
  const places = times(1024, (at) => ({
    x: (at % 32) / 2,
    z: Math.floor(at / 32) / 2,
    order: random.next(),
  }))
    .filter(({ z }) => z >= 2)
    .sort((a, b) => a.order - b.order);
  const items = [
    ...times(16, (at) => ({ id: `stool ${at}`, kind: 'stool', x: at, z: 0, ...looks() })),
    ...times(16, (at) => ({ kind: 'cake', on: `stool ${at}` })),
    ...places.slice(0, 368).map(({ x, z }) => ({ kind: random.pick(small), x, z, ...looks() })),
  ];
  const session = sessionOf(
    'cozy-room',
    roomRules,
    readWhole(JSON.stringify({ size: 16, room: { items } })),
  );
  const standing = () =>
    session.state.items.map((item) => ({
      ...item,
      id: undefined,
      on: session.state.items.findIndex(({ id }) => id === item.on),
    }));
  const before = standing();
  expect(before).toHaveLength(400);
  const { save, isWhole } = stored(session.toSave());
  session.reset(0);
  session.restore(save);
  expect([isWhole, standing()]).toEqual([true, before]);
});

test('a drawing of 60 long strokes keeps them all, beside 40 results', () => {
  const save = withResults('memory-sketcher', 40, (random) => ({
    strokes: scribble(random, 60),
    pins: [],
    accuracy: null,
  }));
  const kept = stored(save);
  expect([kept.isWhole, kept.save.progress]).toEqual([true, save.progress]);
  save.strokes.forEach((stroke, at) =>
    expect(kept.save.strokes[at].at(-1)[0]).toBeCloseTo(stroke.at(-1)[0], 2),
  );
});

test('work that cannot fit leaves the last that did, with the newest results', () => {
  const sketch = (count, strokes) =>
    withResults('memory-sketcher', count, (random) => ({
      strokes: scribble(random, strokes),
      pins: [],
      accuracy: null,
    }));
  const [small, huge] = [sketch(3, 2), sketch(4, 250)];
  const kept = stored(huge, { earlier: stored(small).text });
  expect([kept.isWhole, kept.save]).toEqual([false, { ...small, progress: huge.progress }]);
  expect(stored(huge).save.progress).toEqual({ ...huge.progress, level: null });
});

test('what a released package left on a platform opens whole', () => {
  const read = (file) => readFileSync(new URL(`released/${file}`, import.meta.url), 'utf8');
  expect(unpack(read('suspend-data.1.txt').trim())).toEqual({
    save: JSON.parse(read('saves/cozy-room.1.json')).save,
    reported: ['first'],
    isComplete: false,
  });
});
