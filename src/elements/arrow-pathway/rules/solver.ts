/**
 * Finds the fewest arrows that win. It follows the cube, and tries each arrow on each cell that
 * the cube enters for the first time: no other cell can matter. One arrow is allowed, then two…
 */
import { DIRECTIONS, type Direction, type Job } from '../../../core/model/index.js';
import { inTray, type ArrowLevel, type Plan } from './level.js';
import { mapRoutes, type Turn, type Waypoint } from './routes.js';

/** A step is one move of the cube. Counting steps, not time, gives every device the same par. */
export const STEP_LIMIT = 5_000_000;
const STEPS_A_SLICE = 4096;
/** Other plans of the same size let a hint build on what the player has placed. */
const STEPS_FOR_OTHER_PLANS = 20_000;

export type Verdict =
  /** Each plan has `par` arrows, in the order that the cube meets them. */
  | { readonly kind: 'solved'; readonly par: number; readonly plans: readonly Plan[] }
  | { readonly kind: 'unsolvable' | 'undecided' };

export function* search(level: ArrowLevel, stepLimit = STEP_LIMIT): Job<Verdict> {
  const arrows = DIRECTIONS.filter((arrow) => level.arrows.includes(arrow));
  const start = yield* mapRoutes(level.grid, arrows);
  const trials = new Trials(level, stepLimit);
  for (let par = start.needs; par <= level.arrows.length; par++) {
    yield* trials.follow(start, par);
    if (trials.plans.length > 0) return { kind: 'solved', par, plans: trials.plans };
    if (trials.exhausted) return { kind: 'undecided' };
  }
  return { kind: 'unsolvable' };
}

class Trials {
  readonly plans: Plan[] = [];
  readonly #tray: Record<Direction, number>;
  readonly #placed: Turn[] = [];
  /** By slot: the arrow there, or null for a cell that the cube has passed empty. */
  readonly #decided: (Direction | null | undefined)[];
  #steps = 0;

  constructor(
    level: ArrowLevel,
    private stepLimit: number,
  ) {
    const count = (arrow: Direction): number => inTray(level, [], arrow);
    this.#tray = { U: count('U'), R: count('R'), D: count('D'), L: count('L') };
    this.#decided = Array.from(level.grid.join(''), () => undefined);
  }

  get exhausted(): boolean {
    return this.#steps > this.stepLimit;
  }

  /** Tries every way on from a waypoint. `reusable` counts the arrows placed before the key. */
  *follow(from: Waypoint, allowed: number, reusable?: number): Job<void> {
    const placed = this.#placed;
    const visited: Waypoint[] = [];
    const passed: number[] = [];
    let here: Waypoint | undefined = from;
    while (here && !here.visited && !this.exhausted) {
      if (++this.#steps % STEPS_A_SLICE === 0) yield;
      if (here.won) this.#keepPlan();
      if (here.cube.canExit) reusable ??= placed.length;
      if (placed.length + here.needs - (reusable ?? 0) > allowed) break;
      here.visited = true;
      visited.push(here);

      const { slot, turns, onward }: Waypoint = here;
      if (slot !== undefined && this.#decided[slot] === undefined) {
        for (const turn of turns) {
          if (placed.length === allowed || this.#tray[turn.arrow] === 0) continue;
          this.#decided[slot] = turn.arrow;
          this.#tray[turn.arrow]--;
          placed.push(turn);
          yield* this.follow(turn.to, allowed, reusable);
          placed.pop();
          this.#tray[turn.arrow]++;
        }
        this.#decided[slot] = null;
        passed.push(slot);
      }
      const arrow: Direction | null | undefined = slot === undefined ? null : this.#decided[slot];
      here = arrow ? turns.find((turn) => turn.arrow === arrow)?.to : onward;
    }
    for (const waypoint of visited) waypoint.visited = false;
    for (const slot of passed) this.#decided[slot] = undefined;
  }

  #keepPlan(): void {
    this.stepLimit = Math.min(this.stepLimit, this.#steps + STEPS_FOR_OTHER_PLANS);
    // The later an arrow is met, the plainer its purpose: over a gap, and not some way before it.
    this.plans.unshift(
      this.#placed.map(({ arrow, to: { cube } }) => ({ x: cube.x, y: cube.y, arrow })),
    );
  }
}
