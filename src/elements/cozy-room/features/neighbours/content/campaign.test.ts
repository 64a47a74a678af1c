import { describe, expect, it } from 'vitest';
import { Random, range } from '../../../../../core/model/index.js';
import { rules } from '../../../rules/index.js';
import { layoutOf } from '../../../rules/layout.js';
import { isAmong } from '../rules/verdict.js';
import { nearestFree, spawned } from '../../../rules/planner.js';
import { readRoom } from '../../../rules/room-format.js';
import { gridOf, newItem } from '../../../rules/room.js';
import { ENTRIES, entryOf } from '../../../content/catalog.js';
import { sketch } from '../../../content/sketch.js';
import { readCampaign } from './read.js';
import { SOLUTIONS } from './solutions.js';

const warnings = [];
const levels = readCampaign(warnings);
const PRESENT = { type: 'present' };

/** Makes the stored solution move by move, as a player has to. */
function solved(level) {
  const [, color, items] = /^(?:(\w+): )?(.*)$/s.exec(SOLUTIONS[level.request.neighbour.portrait]);
  const wanted = readRoom(sketch(level.start.size, 'plain planks', items), (fault) => {
    throw fault;
  }).items;
  let state = rules.start(level);
  const play = (move) => {
    const step = rules.play(level, state, move);
    expect(step, JSON.stringify(move)).not.toBeNull();
    state = step.state;
  };
  if (color) play({ type: 'finish', side: 'walls', finish: { ...state.walls, color } });

  const theirs = state.items.filter((item) => entryOf(item.kind).layer !== 'wall');
  const ids = new Map();
  for (const { id, kind } of wanted) {
    const index = theirs.findIndex((item) => item.kind === kind);
    ids.set(id, index < 0 ? `new ${id}` : theirs.splice(index, 1)[0].id);
  }
  const pets = theirs.filter(({ pose }) => pose);
  const bunting = state.items.filter(({ kind }) =>
    level.request.asks.some(({ type, what }) => type === 'none' && what.includes(kind)),
  );
  for (const { id } of [...new Set([...theirs, ...bunting])].reverse())
    if (!pets.some((pet) => pet.id === id)) play({ type: 'remove', id });

  let left = wanted.map((item) => ({ ...item, id: ids.get(item.id), on: ids.get(item.on) }));
  const random = new Random('out of the way');
  for (let turns = 0; left.length > 0 && turns < 200; turns++) {
    const next = left.find((item) => layoutOf(state).fits(item));
    if (next) play({ type: 'put', item: next });
    else {
      const { item } = layoutOf(state).obstacleTo(left[0]);
      play({ type: 'put', item: anywhere(state, item, random) });
    }
    left = left.filter((item) => item !== next);
  }
  return state;
}

/** At a free place of the floor, a wall or a top, turned any way. */
function anywhere(room, item, random) {
  const host = room.items[Math.floor(random.next() * room.items.length)];
  const onTop = { ...item, on: host.id };
  const perched = layoutOf(room).limitsOf(onTop) && nearestFree(layoutOf(room), onTop);
  if (perched) return perched;
  const loose = { ...item, on: undefined };
  const along = (tiles) => Math.floor((random.next() * tiles) / gridOf(loose)) * gridOf(loose);
  for (let tries = 0; tries < 300; tries++) {
    const [x, z] = room.size.map(along);
    const placed = { ...loose, x, z, turn: Math.floor(random.next() * 4) };
    if (layoutOf(room).fits(placed)) return placed;
  }
}

/** The start with all that the needed wishes name, each where `place` drops it. */
function dropped(level, place) {
  let state = rules.start(level);
  for (const { star, type, what, count = 1, conditions = [] } of level.request.asks) {
    if (star || !what || type === 'none') continue;
    const others = conditions.flatMap(({ other }) => (other ? [[other, 1]] : []));
    const own = type === 'pathTo' ? what.map((name) => [[name], 1]) : [[what, count]];
    for (const [names, wanted] of [...others, ...own]) {
      const { kind } = ENTRIES.find((entry) => isAmong(entry.kind, names));
      const there = state.items.filter((item) => isAmong(item.kind, names)).length;
      for (let missing = wanted - there; missing > 0; missing--) {
        const item = place(state, newItem(kind, `new ${state.items.length}`));
        if (item) state = rules.play(level, state, { type: 'put', item }).state;
      }
    }
  }
  return state;
}

it('has at least 15 requests, with nothing to warn of, and every kind of wish', () => {
  expect(levels.length).toBeGreaterThanOrEqual(15);
  expect(warnings).toEqual([]);
  const types = levels.flatMap(({ request }) =>
    request.asks.flatMap((ask) => [ask, ...(ask.conditions ?? [])].map(({ type }) => type)),
  );
  expect([...new Set(types)].sort().join(' ')).toBe(
    'awayFrom beside budget colors corner facing none on pathTo scheme things under wall',
  );
});

describe.each(levels.map((level) => [level.request.neighbour.portrait, level]))(
  '%s',
  (_, level) => {
    it('is won with three stars by its stored solution', () => {
      const state = solved(level);
      expect(level.request.faults(state).map((fault) => fault?.why)).toEqual(
        level.request.asks.map(() => undefined),
      );
      expect(rules.score(level, state)).toBe(100);
      expect(rules.play(level, state, PRESENT).win).toEqual({ items: state.items.length });
    });

    it('has other rooms with three stars, in which furniture stands elsewhere', () => {
      const [state, random] = [solved(level), new Random('another')];
      const furniture = state.items.filter(({ kind }) => !entryOf(kind).layer);
      const isAsGood = (was) => {
        const item = anywhere(state, was, random);
        if (!item || (item.x === was.x && item.z === was.z)) return false;
        return rules.score(level, rules.play(level, state, { type: 'put', item }).state) === 100;
      };
      expect(range(60).some(() => furniture.some(isAsGood))).toBe(true);
    });

    it('is not won by dropping the named things where they appear, or at 100 random places', () => {
      const random = new Random('careless');
      const rooms = [
        dropped(level, (room, item) => spawned(layoutOf(room), item, 0)),
        ...range(100).map(() => dropped(level, (room, item) => anywhere(room, item, random))),
      ];
      expect(rooms.filter((room) => rules.play(level, room, PRESENT)).length).toBe(0);
    });
  },
);
