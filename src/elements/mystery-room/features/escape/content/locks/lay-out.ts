/**
 * `"layout": "locked"`: makes an adventure of a list. It is a chain of stages, each a room or a
 * strongbox, and each stage gives the key to the next. The other puzzles give the last code.
 */
import { range, type Random } from '../../../../../../core/model/index.js';
import { keypad } from '../../../../content/kinds/keypad.js';
import type { Item, Layout, Lock, Puzzle, Question } from '../../../../content/scenario.js';
import { shuffled } from '../../../../content/shuffle.js';
import { CONTAINERS, type Container, type Site, type Spot } from '../../../../content/spots.js';

interface Stage {
  /** What has to be unlocked to reach it. */
  readonly gate?: Site;
  /** Where its notes go, in turn. */
  readonly spots: readonly (Spot | Container)[];
}

/** Each is the name of a wording. */
const METALS = ['brassKey', 'silverKey', 'copperKey', 'jadeKey', 'ironKey'];
const SIGNS = ['sun', 'moon', 'star', 'leaf', 'wave', 'flame'];
const FEWEST_DIGITS = 3;

function chainOfStages(count: number, random: Random): Stage[] {
  const hiding = (drawer: Container, niche: Container): Container[] =>
    shuffled([drawer, niche], random);
  const box = (gate: Container): Stage => ({ gate, spots: [gate] });
  const wings = shuffled<[Stage, Stage]>(
    [
      [
        {
          gate: 'main-study',
          spots: [...hiding('study-drawer', 'study-niche'), 'study-desk', 'study-fireplace'],
        },
        box('study-safe'),
      ],
      [
        {
          gate: 'main-archive',
          spots: [...hiding('archive-drawer', 'archive-niche'), 'archive-desk', 'archive-cabinet'],
        },
        box(random.pick(['archive-chest', 'archive-safe'] as const)),
      ],
    ],
    random,
  );
  // The chest is seen at the start and opened near the end, which brings the player back.
  const chest = box('main-chest');
  const boxes = [
    chest,
    ...shuffled(
      wings.map(([, strongbox]) => strongbox),
      random,
    ),
  ];
  const unused = boxes.slice(Math.max(0, Math.floor((count - 2) / 1.5)));
  const start: Stage = {
    spots: ['main-desk', ...hiding('main-drawer', 'main-niche'), 'main-clock'],
  };
  return [start, ...wings.flat(), chest].filter((stage) => !unused.includes(stage));
}

/** The author's order, but with every puzzle after those that it requires. */
function inSolvingOrder(puzzles: readonly Puzzle[]): number[] {
  const order = new Set<number>();
  const visit = (index: number): void => {
    if (order.has(index)) return;
    puzzles[index]?.requires.forEach(visit);
    order.add(index);
  };
  puzzles.forEach(({ givesKey }, index) => givesKey || visit(index));
  puzzles.forEach((_, index) => visit(index));
  return [...order];
}

/** One for each stage, and the rest round the rooms, as a strongbox has space for few. */
function shareOut(order: readonly number[], stages: readonly Stage[]): number[][] {
  const rooms = stages.filter(({ spots }) => spots.length > 1);
  const turns = [...stages, ...rooms, ...rooms, ...stages, ...rooms, ...rooms, ...stages];
  const waiting = [...order];
  return stages.map((stage) =>
    waiting.splice(0, turns.slice(0, order.length).filter((each) => each === stage).length),
  );
}

function codeOf(digits: readonly Item[]): Question {
  const answer = digits.map(({ text }) => text as string).join('');
  return {
    ...keypad({ fields: { answer }, place: [] }),
    kind: 'keypad',
    question: '',
    digits: digits.map(({ id, name }) => ({ label: name, requires: [], finds: [id] })),
    papers: [],
    hints: [],
  };
}

export function layOut({ puzzles }: Layout, random: Random): Layout {
  const stages = chainOfStages(puzzles.length, random);
  const order = inSolvingOrder(puzzles);
  const shares = shareOut(order, stages);
  const spots = new Map<number, Spot | Container>();
  /** By the puzzle that gives them, or the container that holds them. */
  const prizes = new Map<number | Site, Item[]>();
  const give = (giver: number | Site, item: Item): void =>
    void prizes.set(giver, [...(prizes.get(giver) ?? []), item]);
  const hidingPlace = (stage: Stage, skip = 0): Site =>
    CONTAINERS.find((site) => site === stage.spots[skip]) ?? 'main-drawer';

  const metals = shuffled(METALS, random);
  stages.forEach((stage, at) => {
    const share = shares[at] ?? [];
    share.forEach((index, turn) =>
      spots.set(index, stage.spots[turn % stage.spots.length] ?? 'main-desk'),
    );
    const gate = stages[at + 1]?.gate;
    const key: Item = { id: `key-${gate ?? ''}`, kind: 'latchkey', name: metals[at] ?? '' };
    if (gate) give(share.at(-1) ?? hidingPlace(stage), key);
  });

  // An author's own lockbox puzzle takes the place of the code.
  const hasCode = !puzzles.some(({ givesKey }) => givesKey);
  const keyless = order.filter((index) => !prizes.has(index));
  const bare = stages.filter((_, at) => shares[at]?.length === 0);
  const spread = range(Math.min(keyless.length, SIGNS.length)).map(
    (at, _, { length }) => keyless[Math.ceil(((at + 1) * keyless.length) / length) - 1] ?? 0,
  );
  const givers = [...spread, ...bare.map((stage) => hidingPlace(stage, 1))];
  for (const index of order) if (givers.length < FEWEST_DIGITS) givers.push(index);
  const digits = shuffled(hasCode ? givers : [], random).map((giver, at) => {
    const text = String(random.integer(0, 9));
    const digit: Item = { id: `digit-${at + 1}`, kind: 'digit', name: SIGNS[at] ?? '', text };
    give(giver, digit);
    return digit;
  });

  const gates = stages.flatMap(({ gate }) => gate ?? []);
  const used = CONTAINERS.filter((site) => prizes.has(site) || [...spots.values()].includes(site));
  return {
    puzzles: puzzles.map((puzzle, index) => ({
      ...puzzle,
      spot: spots.get(index) ?? puzzle.spot,
      prizes: prizes.get(index) ?? [],
    })),
    locks: [...new Set([...gates, ...used])].map((site): Lock => ({
      site,
      requires: [],
      finds: gates.includes(site) ? [`key-${site}`] : [],
      holds: prizes.get(site) ?? [],
    })),
    code: hasCode ? codeOf(digits) : undefined,
  };
}
