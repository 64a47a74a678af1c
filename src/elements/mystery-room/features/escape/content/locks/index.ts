/** Containers and locked doors: reading them, laying them out, and proving that they all open. */
import { ContentError } from '../../../../../../core/model/index.js';
import {
  canOpen,
  isWithinReach,
  withEarnings,
  type RoomProgress,
} from '../../../../rules/access.js';
import { ROOMS, solidsOf, type RoomPlan } from '../../../../content/plan.js';
import type { LockReader } from '../../../../content/read-with.js';
import type { Layout, Lock } from '../../../../content/scenario.js';
import { CONTAINER_FURNISHINGS } from '../../../../content/spots.js';
import { layOut } from './lay-out.js';
import { isLaidOut, readLocks } from './read.js';

/** Plays it through by the game's own rules. Nothing can be used up, so the order does not matter. */
function proveFinishable(layout: Layout): void {
  const { puzzles, locks } = layout;
  let progress: RoomProgress = { puzzleSolved: puzzles.map(() => false), opened: [], items: [] };
  for (let round = 0; round < puzzles.length + locks.length; round++) {
    const before = progress;
    progress = withEarnings(layout, {
      items: before.items,
      puzzleSolved: puzzles.map(
        (_, at) => before.puzzleSolved[at] || isWithinReach(layout, before, at),
      ),
      opened: [
        ...before.opened,
        ...locks.filter((lock) => canOpen(layout, before, lock)).map(({ site }) => site),
      ],
    });
  }
  const shut = locks.filter(({ site }) => !progress.opened.includes(site)).map(({ site }) => site);
  const unsolved = puzzles.filter((_, at) => !progress.puzzleSolved[at]).map(({ id }) => id);
  if (shut.length + unsolved.length === 0) return;
  const names = [
    ...shut.map((site) => site.replace(/^main-(study|archive)$/, 'the door to the $1')),
    ...unsolved.map((id) => `puzzle ${id}`),
  ];
  const problem = `the room cannot be finished, as these wait on each other and can never be opened: ${names.join(', ')}.`;
  throw new ContentError(problem, ['locks']);
}

/** A niche takes the place of the picture that hides it. */
function furnish(room: RoomPlan, locks: readonly Lock[]): RoomPlan {
  const isShut = (id: string): boolean => locks.some(({ site }) => site === id);
  const added = CONTAINER_FURNISHINGS.filter((each) => each.room === room.name && isShut(each.id));
  const kept = room.furnishings.filter(
    ({ kind, x, z }) => kind !== 'picture' || !added.some((each) => each.x === x && each.z === z),
  );
  const furnishings = [...added, ...kept].map((each) =>
    isShut(each.id) ? { ...each, opens: true } : each,
  );
  return { ...room, furnishings, solids: solidsOf(furnishings) };
}

export const lockReader: LockReader = {
  read: readLocks,
  install(fields, linked, random) {
    const layout = isLaidOut(fields) ? layOut(linked, random) : linked;
    const { locks } = layout;
    if (locks.length === 0) return { ...layout, plan: ROOMS };
    proveFinishable(layout);
    const plan = {
      main: furnish(ROOMS.main, locks),
      study: furnish(ROOMS.study, locks),
      archive: furnish(ROOMS.archive, locks),
    };
    return { ...layout, plan };
  },
};
