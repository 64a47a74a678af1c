import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { toCourse } from '../../../core/model/course.js';
import { readSave } from '../../../core/model/save.js';
import { Session } from '../../../core/model/session.js';
import { ENTRIES, entryOf } from '../content/catalog.js';
import { COLOR_NAMES } from '../content/colors.js';
import { layoutOf } from './layout.js';
import { onNextTop, snapped, spawned, stepped, turned } from './planner.js';
import { readSharedRoom } from '../content/read.js';
import { readWhole } from '../content/read-whole.js';
import { newItem } from './room.js';
import { rules } from './index.js';

function sessionOf(content) {
  const { levels, warnings } = readWhole(JSON.stringify(content));
  expect(warnings).to.eql([]);
  return new Session('cozy-room', rules, toCourse(rules, levels));
}

const furnished = (items, size = 8) => sessionOf({ size, room: { items } });
const solid = (session, kind) =>
  layoutOf(session.state).solids.find(({ item }) => item.kind === kind);
const put = (session, item) => item && session.play({ type: 'put', item });
const change = (session, kind, changes) =>
  put(session, { ...solid(session, kind).item, ...changes });

let lastId = 0;
const fresh = (kind) =>
  newItem(kind, `00000000-0000-4000-8000-${String(++lastId).padStart(12, '0')}`);
const add = (session, kind) => put(session, spawned(layoutOf(session.state), fresh(kind), 0));

describe('placing', () => {
  it('spawns in the centre, then at the nearest free place, then nowhere', () => {
    const session = furnished([], 4);
    add(session, 'dining-table');
    expect(solid(session, 'dining-table')).to.include({ x: 2, z: 2 });
    for (let count = 0; count < 12; count++) expect(add(session, 'fridge')).to.exist;
    const first = solid(session, 'fridge');
    expect(Math.hypot(first.x - 2, first.z - 2)).to.equal(Math.hypot(1.5, 0.5));
    expect(add(session, 'fridge')).to.equal(undefined);
    add(session, 'black-cat');
    expect(solid(session, 'black-cat').host.item.kind).to.equal('dining-table');
  });

  it('collides within a layer only', () => {
    const session = furnished([
      { kind: 'rug', x: 0, z: 0 },
      { kind: 'sofa', x: 0, z: 0 },
    ]);
    const at = (kind, x, z) =>
      Boolean(session.preview({ type: 'put', item: { ...fresh(kind), x, z } }));
    expect([at('heart-rug', 2, 1), at('heart-rug', 3, 0)]).to.eql([false, true]);
    expect([at('chair', 2, 0), at('chair', 2, 1), at('chair', 8, 0)]).to.eql([false, true, false]);
  });

  it('lets tall furniture block the wall behind it, but not low furniture or what is on it', () => {
    const session = furnished([
      { kind: 'window', wall: 'north', along: 0, y: 1.5 },
      { kind: 'desk', id: 'desk', x: 0, z: 0 },
      { kind: 'sunflower', on: 'desk', x: 0, z: 0 },
      { kind: 'fridge', x: 2, z: 0 },
    ]);
    expect(change(session, 'window', { x: 1 })).to.equal(null);
    expect(change(session, 'window', { x: 1, z: 2.5 })).to.exist;
  });

  it('turns the footprint, and ends where it began after four turns', () => {
    for (const kind of ['sofa', 'bed', 'desk', 'tv']) {
      const session = furnished([{ kind, x: 3, z: 3 }]);
      const { item, width, depth } = solid(session, kind);
      const turn = () =>
        put(session, turned(layoutOf(session.state), solid(session, kind).item, 0));
      turn();
      expect(solid(session, kind)).to.include({ width: depth, depth: width });
      for (let count = 0; count < 3; count++) turn();
      expect(solid(session, kind).item).to.eql(item);
    }
  });

  it('nudges a turn that does not fit, and refuses one that cannot', () => {
    const sofas = (rows) =>
      furnished(
        rows.map((z) => ({ kind: 'sofa', x: 0, z })),
        4,
      ).state;
    const turnFirst = (room) => turned(layoutOf(room), room.items[0], 0);
    expect(turnFirst(sofas([0]))).to.include({ turn: 1, x: 1, z: 0 });
    expect(turnFirst(sofas([0, 1]))).to.equal(undefined);
  });

  it('carries riders at the true height, and drops them to free floor on a delete', () => {
    const session = furnished([
      { kind: 'desk', id: 'desk', x: 2, z: 2 },
      { kind: 'black-cat', on: 'desk', x: 1, z: 0 },
    ]);
    expect(solid(session, 'black-cat')).to.include({ x: 3.5, y: 1, z: 2.5, turn: 0 });
    change(session, 'desk', { x: 5, z: 5, turn: 1 });
    expect(solid(session, 'black-cat')).to.include({ x: 5.5, y: 1, z: 5.5, turn: 1 });
    session.play({ type: 'remove', id: solid(session, 'desk').item.id });
    expect(solid(session, 'black-cat')).to.include({ x: 5.5, y: 0, z: 5.5, turn: 1 });
  });

  it('keeps a shelf whose things would have nowhere to go', () => {
    const guitars = Array(16).fill({ kind: 'guitar' });
    const shelf = { kind: 'wall-shelf', id: 'shelf', wall: 'north', along: 0, y: 3 };
    const session = furnished([shelf, { kind: 'books', on: 'shelf' }, ...guitars], 4);
    expect(session.play({ type: 'remove', id: session.state.items[0].id })).to.equal(null);
  });

  it('steps a pet onto, across and off a top', () => {
    const session = furnished([
      { kind: 'fridge', x: 1, z: 0 },
      { kind: 'black-cat', x: 0, z: 0 },
    ]);
    const step = () => {
      put(session, stepped(layoutOf(session.state), solid(session, 'black-cat').item, 1, 0));
      const { x, y } = solid(session, 'black-cat');
      return [x, y];
    };
    expect([step(), step()]).to.eql([
      [1.5, 2.3],
      [2.5, 0],
    ]);
  });

  it('adds only what is offered, and no more than 500', () => {
    expect(add(sessionOf({ catalog: ['plants'] }), 'bed')).to.equal(null);
    const cakes = Array.from({ length: 499 }, (_, at) => ({
      kind: 'cake',
      x: (at % 32) / 2,
      z: Math.floor(at / 32) / 2,
    }));
    const session = furnished(cakes, 16);
    expect([Boolean(add(session, 'cake')), add(session, 'cake')]).to.eql([true, null]);
  });
});

describe('wishes', () => {
  const wishes = [
    { kind: 'bed' },
    { category: 'plants', count: 2 },
    { kind: 'black-cat', on: 'bed' },
  ];

  it('scores the share met, and wins once', () => {
    const session = sessionOf({ wishes });
    const wins = [];
    session.onChange = ({ won }) => wins.push(won);
    const scores = ['bed', 'palm', 'cactus', 'black-cat'].map(
      (kind) => add(session, kind) && session.score,
    );
    expect(scores).to.eql([33, 33, 67, 67]);
    put(session, onNextTop(layoutOf(session.state), solid(session, 'black-cat').item));
    add(session, 'chair');
    expect([session.score, wins]).to.eql([100, [false, false, false, false, true, false]]);
  });

  it('counts what stands on a rug', () => {
    const room = {
      items: [
        { kind: 'rug', x: 0, z: 0 },
        { kind: 'rabbit', x: 5, z: 5 },
      ],
    };
    const session = sessionOf({ room, wishes: [{ category: 'pets', on: 'rug' }] });
    expect(session.score).to.equal(0);
    expect(change(session, 'rabbit', { x: 1, z: 1 }).win).to.exist;
  });

  it('is not won by a shared room, nor ever without wishes', () => {
    const sandbox = furnished([]);
    expect([add(sandbox, 'bed').win, sandbox.score]).to.eql([undefined, 0]);
    const session = sessionOf({ wishes: [{ kind: 'bed' }] });
    session.play({ type: 'replace', room: sandbox.state });
    expect([session.score, session.won]).to.eql([100, false]);
  });
});

describe('a stored room', () => {
  const reopened = (items, size) => {
    const session = furnished([], size);
    session.restore(furnished(items).toSave());
    return session.state;
  };

  it('takes a new size, except along a side where that would lose items', () => {
    const far = [{ kind: 'bed', x: 6, z: 0 }];
    expect(reopened(far, 12).size).to.eql([12, 12]);
    expect(reopened(far, 4)).to.deep.include({ size: [8, 4], items: furnished(far).state.items });
  });

  it('reads as the first release wrote it', () => {
    const id = (digit) => `${digit.repeat(8)}-0000-4000-8000-000000000000`;
    const save = {
      version: 1,
      game: 'cozy-room',
      progress: { level: '1iqo6wuq917', won: null, best: {}, hints: {} },
      room: {
        size: [8, 8],
        walls: { pattern: 'dots', color: 'pink' },
        floor: { pattern: 'tiles', color: 'terracotta' },
        items: [
          { id: id('a'), kind: 'fridge', x: 7, z: 0, turn: 270, color: 'mint' },
          {
            id: id('b'),
            kind: 'black-cat',
            x: 0,
            z: 0,
            turn: 90,
            color: 'red',
            pose: 'sleep',
            on: id('a'),
          },
          { id: id('c'), kind: 'window', wall: 'west', along: 2.5, y: 1.5, color: 'white' },
        ],
      },
    };
    const session = sessionOf({ wishes: [{ kind: 'bed' }] });
    session.restore(save);
    expect(session.toSave()).to.eql(save);
  });
});

describe('any run of edits', () => {
  const edit = fc.record({
    type: fc.constantFrom(
      'add',
      'add',
      'add',
      'drag',
      'step',
      'turn',
      'jump',
      'jump',
      'paint',
      'remove',
    ),
    kind: fc.constantFrom(...ENTRIES.map(({ kind }) => kind)),
    which: fc.nat(99),
    x: fc.integer({ min: -4, max: 32 }),
    z: fc.integer({ min: -4, max: 32 }),
  });
  const runs = [
    fc.integer({ min: 4, max: 7 }),
    fc.integer({ min: 4, max: 7 }),
    fc.array(edit, { minLength: 30, maxLength: 70 }),
  ];

  function play(session, { type, kind, which, x, z }) {
    const layout = layoutOf(session.state);
    const item = session.state.items[which % session.state.items.length];
    if (type === 'add' || !item) return put(session, spawned(layout, fresh(kind), which % 4));
    if (type === 'remove') return session.play({ type, id: item.id });
    const plans = {
      drag: () => snapped(layout, { ...item, x: x / 4, z: z / 4 }),
      step: () =>
        stepped(layout, item, ...(x % 2 ? [Math.sign(z - 14.5), 0] : [0, Math.sign(z - 14.5)])),
      turn: () => turned(layout, item, which % 4),
      jump: () => onNextTop(layout, item),
      paint: () => ({ ...item, color: COLOR_NAMES[which % COLOR_NAMES.length] }),
    };
    return put(session, plans[type]());
  }

  /** Marks quarter tiles, which shares no arithmetic with the rules' own test of boxes. */
  function expectSound(room) {
    const taken = new Set();
    for (const { item, host, x, y, z, width, depth } of layoutOf(room).solids) {
      const { layer } = entryOf(item.kind);
      const ground = host ? host.y + host.entry.top : 0;
      if (item.on) expect(host, 'a floating rider').to.exist;
      if (layer !== 'wall') expect(y).to.equal(ground);
      const plane = layer === 'wall' ? `wall ${item.turn}` : layer === 'rug' ? layer : item.on;
      const [across, along] = layer === 'wall' ? entryOf(item.kind).size : [width, depth];
      const [left, back] = layer === 'wall' ? [item.x, item.z] : [x - width / 2, z - depth / 2];
      const [right, front] = [left + across, back + along];
      const inRoom = left >= 0 && back >= 0 && right <= room.size[0] && front <= room.size[1];
      if (layer !== 'wall' && !inRoom) throw new Error(`${item.kind} is outside`);
      if (
        host &&
        (Math.abs(x - host.x) * 2 + width > host.width ||
          Math.abs(z - host.z) * 2 + depth > host.depth)
      )
        throw new Error(`${item.kind} overhangs`);
      for (let column = left * 4; column < right * 4; column++) {
        for (let row = back * 4; row < front * 4; row++) {
          const cell = `${plane} ${column} ${row}`;
          if (taken.has(cell)) throw new Error(`${item.kind} overlaps at ${cell}`);
          taken.add(cell);
        }
      }
    }
  }

  const property = (check) =>
    fc.assert(
      fc.property(...runs, (width, depth, edits) => check(furnished([], [width, depth]), edits)),
      { numRuns: 100 },
    );

  it('leaves no overlap and nothing afloat', () => {
    property((session, edits) => {
      for (const each of edits) if (play(session, each)) expectSound(session.state);
    });
  });

  it('is undone and redone state by state', () => {
    property((session, edits) => {
      const states = [session.state];
      for (const each of edits) if (play(session, each)) states.push(session.state);
      for (const state of states.slice(0, -1).reverse())
        expect(session.undo() && session.state).to.equal(state);
      while (session.redo());
      expect(session.state).to.equal(states.at(-1));
    });
  });

  it('comes back from an export as a save, as content and as a shared room, and fits any size', () => {
    property((session, edits) => {
      for (const each of edits) play(session, each);
      const { state } = session;
      const text = JSON.stringify(session.toSave());
      const same = furnished([], state.size);
      same.restore(readSave(text, 'cozy-room'));
      expect(same.state).to.eql(state);
      const { size, walls, floor, items } = state;
      const room = { size, walls, floor, items };
      expect(sessionOf(JSON.parse(text)).state).to.eql(room);
      expect(sessionOf({ room: JSON.parse(text) }).state).to.eql(room);
      expect(readSharedRoom(text)).to.eql({ room, faults: [] });

      const other = furnished([], [4, 9]);
      other.restore(readSave(text, 'cozy-room'));
      expect(other.state.items).to.eql(state.items);
      expectSound(other.state);
    });
  });
});
