import { describe, expect, it } from 'vitest';
import { readWhole } from '../../../content/read-whole.js';
import { sketch } from '../../../content/sketch.js';
import { rules } from '../../../rules/index.js';
import { newItem } from '../../../rules/room.js';

const read = (content) => readWhole(JSON.stringify(content));
const levelOf = (items, ...wishes) =>
  read({ levels: [{ room: sketch([6, 6], 'plain planks', items), wishes }] }).levels[0];

/** Why the wish is not met, and the things pointed at. */
function verdict(items, wish) {
  const { request, start } = levelOf(items, wish);
  const [fault] = request.faults(start);
  return fault && [fault.why, ...fault.concerned.map(({ item }) => item.kind)].join(' ');
}

const WINDOW = 'round-window north 2 2';
const DOOR = 'door west 0 0, stool 5 5';

it.each([
  [
    { kind: 'chair', beside: 'stool' },
    'stool 2 2, chair 3 2',
    'stool 2 2, chair 3 3',
    'beside chair stool',
  ],
  [
    { kind: 'chair', facing: 'stool' },
    'stool 2 4, chair 2 1',
    'stool 2 4, chair 2 1 180',
    'facing chair stool',
  ],
  [{ kind: 'chair', against: 'wall' }, 'chair 0 2 90', 'chair 0 2 0', 'wall chair'],
  [{ kind: 'chair', against: 'corner' }, 'chair 5 5', 'chair 5 4', 'corner chair'],
  [
    { kind: 'stool', under: 'window' },
    `${WINDOW}, stool 2 0`,
    `${WINDOW}, stool 2 1`,
    'under stool round-window',
  ],
  [
    { kind: 'chair', awayFrom: 'stool' },
    'stool 0 0, chair 4 0',
    'stool 0 0, chair 4 0, chair 3 0',
    'awayFrom chair stool',
  ],
  [
    { kind: 'cake', on: ['stool', 'pouf'] },
    'stool 0 0, cake ^',
    'stool 0 0, cake 3 3',
    'on cake stool',
  ],
  [{ kind: 'chair', colors: '#c8102e' }, 'chair 0 0 0 #C8102E', 'chair 0 0', 'colors chair'],
  [
    { colors: ['cream', 'red'] },
    'chair 0 0 0 red, palm 3 3',
    'chair 0 0 0 red, stool 3 3 0 blue',
    'colors stool',
  ],
  [{ pathTo: 'stool' }, `${DOOR}, chair 4 5`, `${DOOR}, chair 4 5, chair 5 4`, 'pathTo stool'],
  [{ none: 'plants' }, 'chair 0 0', 'chair 0 0, palm 3 3', 'none palm'],
  [{ kind: 'chair', count: 2, against: 'wall' }, 'chair 0 0, chair 1 0', 'chair 0 0', 'missing'],
])('%j is met by %j, and not by %j', (wish, good, bad, why) => {
  expect([verdict(good, wish), verdict(bad, wish)]).toEqual([undefined, why]);
});

describe('a request', () => {
  const put = (level, state, kind, x) =>
    rules.play(level, state, { type: 'put', item: { ...newItem(kind, `${kind}${x}`), x, z: 4 } })
      .state;

  it('is won by the needed wishes, and the others add to the score', () => {
    const level = levelOf('sofa 0 0', { kind: 'stool' }, { kind: 'palm', star: true });
    const start = rules.start(level);
    expect(rules.play(level, put(level, start, 'palm', 0), { type: 'present' })).toBeNull();
    const enough = put(level, start, 'stool', 2);
    expect(rules.play(level, enough, { type: 'present' }).win).toEqual({ items: 2 });
    expect([enough, put(level, enough, 'palm', 0)].map((room) => rules.score(level, room))).toEqual(
      [60, 100],
    );
  });

  it('counts only what the player adds against a budget', () => {
    const level = levelOf('sofa 0 0', { budget: 15 });
    const one = put(level, rules.start(level), 'stool', 0);
    expect(level.request.faults(one)).toEqual([undefined]);
    expect(level.request.faults(put(level, one, 'stool', 1))[0]).toMatchObject({ excess: 15_000 });
  });

  it("keeps the neighbour's door in its place and their pet in the room", () => {
    const level = levelOf('door west 0 0, rabbit 3 3', { kind: 'stool' });
    const [door, rabbit] = level.start.items;
    const refused = [
      { type: 'put', item: { ...door, x: 2 } },
      { type: 'remove', id: door.id },
      { type: 'remove', id: rabbit.id },
      { type: 'clear' },
    ];
    for (const move of refused) expect(rules.play(level, rules.start(level), move)).toBeNull();
  });

  it('says where a mistake is, and opens without that wish', () => {
    const wishes = [
      { kind: 'bed' },
      { kind: 'bed', beside: 'dragon' },
      { kind: 'bed', under: 'sofa' },
    ];
    const { levels, warnings } = read({ levels: [{ name: 'Loft', wishes }] });
    expect(levels[0].request.asks).toHaveLength(2);
    expect(warnings).toEqual([
      'Level 1 ("Loft"), wish 2, beside: unknown kind or category "dragon". It is left out.',
      'Level 1 ("Loft"), wish 3: it cannot be met with the items on offer.',
    ]);
    expect(() => read({ levels: [{ wishes: [{ kind: 'bed', star: true }] }] })).toThrow(
      /^Level 1, wishes: at least one/,
    );
  });
});
