/** Every way that the cube could go if arrows could come and go during a run. */
import { sizeOf, tileAt, type Direction, type Grid, type Job } from '../../../core/model/index.js';
import { TILE } from './tiles.js';
import {
  isBlocked,
  isSideways,
  startOf,
  stateOf,
  strideOf,
  type Cube,
  type Stride,
} from './run.js';

/** One state of the cube, with what can follow it. */
export interface Waypoint {
  readonly cube: Cube;
  readonly won: boolean;
  /** Where it gets with no arrow of the player's; undefined when that loses. */
  onward?: Waypoint;
  /** The number of the cell that it enters next, if that takes an arrow. */
  slot?: number;
  /** Where each arrow on that cell would send it. */
  readonly turns: Turn[];
  /**
   * No fewer arrows than this take it to the key or, once it has that, to the exit. `Infinity`
   * where it cannot win at all.
   */
  needs: number;
  /** The search's mark: the run being tried has been here. */
  visited: boolean;
}

export interface Turn {
  readonly arrow: Direction;
  readonly to: Waypoint;
  readonly cost: number;
}

const WAYPOINTS_A_SLICE = 256;

/** Gives the waypoint of the start. */
export function* mapRoutes(grid: Grid, arrows: readonly Direction[]): Job<Waypoint> {
  const { width } = sizeOf(grid);
  const waypoints = new Map<string, Waypoint>();
  const waypointOf = (cube: Cube, won = false): Waypoint => {
    const state = stateOf(cube);
    const waypoint = waypoints.get(state) ?? {
      cube,
      won,
      onward: undefined,
      slot: undefined,
      turns: [],
      needs: won ? 0 : Infinity,
      visited: false,
    };
    waypoints.set(state, waypoint);
    return waypoint;
  };
  const start = waypointOf(startOf(grid));
  let count = 0;
  // The map grows while it is being walked.
  for (const waypoint of waypoints.values()) {
    if (++count % WAYPOINTS_A_SLICE === 0) yield;
    if (waypoint.won) continue;
    const { kind, to, ending } = strideOf(grid, waypoint.cube, () => undefined);
    if (!ending || ending === 'won') waypoint.onward = waypointOf(to, ending === 'won');
    if (kind === 'bump' || tileAt(grid, to) !== TILE.air) continue;
    waypoint.slot = to.y * width + to.x;
    for (const arrow of arrows) {
      const turn = strideOf(grid, waypoint.cube, () => arrow);
      waypoint.turns.push({ arrow, to: waypointOf(turn.to), cost: costOf(grid, turn) });
    }
  }
  yield* countNeeds([...waypoints.values()].reverse());
  return start;
}

/**
 * Most arrows send the cube round a loop if it meets them twice, so each use takes another arrow.
 * One that only drops the cube keeps its facing and can serve twice, so a lower bound counts it free.
 */
function costOf(grid: Grid, { arrow, to }: Stride): number {
  return isSideways(arrow) || (arrow === 'U' && !isBlocked(grid, to, 'U')) ? 1 : 0;
}

function* countNeeds(waypoints: readonly Waypoint[]): Job<void> {
  for (let settled = false; !settled;) {
    settled = true;
    for (const waypoint of waypoints) {
      const { onward, cube, turns } = waypoint;
      let needs = onward?.needs ?? Infinity;
      // The count starts anew at the key, after which the same arrows can be used again.
      if (needs < Infinity && onward?.cube.canExit !== cube.canExit) needs = 0;
      for (const { to, cost } of turns) needs = Math.min(needs, to.needs + cost);
      if (needs >= waypoint.needs) continue;
      waypoint.needs = needs;
      settled = false;
    }
    yield;
  }
}
