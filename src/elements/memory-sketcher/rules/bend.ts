/**
 * Bends a picture gently towards a drawing, as a hand gets proportions wrong. Both are centred on
 * the origin, and measured in the picture's size.
 */
import { totalWeight, type Sample } from './samples.js';

/** The cells along a side of each lattice, and its rounds: the whole first, and then its parts. */
const STAGES = [
  { cells: 1, rounds: 3 },
  { cells: 2, rounds: 3 },
  { cells: 3, rounds: 2 },
];
const LATTICE_SIZE = 1.1;
/** A line that crosses another counts as this far from it. */
const CROSSING = 0.24;
/** Lines much farther apart than this hardly pull, so that what is missing stays missing. */
const PULL_REACH = 0.12;
const STIFFNESS = 0.02;
/** The nearest point understates how far a line has to go. */
const OVERSHOOT = 1.5;
const NUDGE = 0.02;

/** A point on the move. */
interface Position {
  x: number;
  y: number;
}

/** The picture's samples in their order, each with its weight stretched as its line was. */
export function bend(picture: readonly Sample[], ink: readonly Sample[]): Sample[] {
  // Half of the samples find the bend as well as all, in a quarter of the time.
  const [lines, marks] = [everyOther(picture), everyOther(ink)];
  const [pictureWeight, inkWeight] = [totalWeight(lines), totalWeight(marks)];
  const lattices: Lattice[] = [];
  const movers = lines.map((home) => ({ home, x: home.x, y: home.y, gap: 0, mark: home }));
  for (const { cells, rounds } of STAGES) {
    const lattice = new Lattice(cells);
    for (let round = 0; round < rounds; round++) {
      pullTogether(lattice, movers, marks, pictureWeight, inkWeight);
      lattice.settle();
      for (const mover of movers) lattice.move(mover, mover.home.x, mover.home.y, 'step');
    }
    lattices.push(lattice);
  }
  return picture.map((sample) => bentBy(lattices, sample));
}

function everyOther(samples: readonly Sample[]): Sample[] {
  return samples.filter((_, index) => index % 2 === 0);
}

function bentBy(lattices: readonly Lattice[], { x, y, across, down, weight }: Sample): Sample {
  const here = { x, y };
  const ahead = { x: x + across * NUDGE, y: y + down * NUDGE };
  for (const lattice of lattices) {
    lattice.move(here, x, y, 'total');
    lattice.move(ahead, x + across * NUDGE, y + down * NUDGE, 'total');
  }
  const length = Math.sqrt((ahead.x - here.x) ** 2 + (ahead.y - here.y) ** 2) || NUDGE;
  return {
    x: here.x,
    y: here.y,
    across: (ahead.x - here.x) / length,
    down: (ahead.y - here.y) / length,
    weight: (weight * length) / NUDGE,
  };
}

/** A sample of the picture where it has got to, with the ink nearest to it. */
interface Mover extends Position {
  readonly home: Sample;
  mark: Sample;
  gap: number;
}

/** Each sample of either drawing pulls the picture towards its nearest in the other. */
function pullTogether(
  lattice: Lattice,
  movers: readonly Mover[],
  marks: readonly Sample[],
  pictureWeight: number,
  inkWeight: number,
): void {
  for (const mover of movers) mover.gap = Infinity;
  for (const mark of marks) {
    const nearest = nearestTo(mark, movers);
    if (nearest) lattice.pull(nearest, mark, mark.weight / inkWeight);
  }
  for (const mover of movers) lattice.pull(mover, mover.mark, mover.home.weight / pictureWeight);
}

/** On the way, each mover notes whether this is its own nearest ink. */
function nearestTo(mark: Sample, movers: readonly Mover[]): Mover | undefined {
  let nearest: Mover | undefined;
  let least = Infinity;
  for (let index = 0, mover; (mover = movers[index]); index++) {
    const gap = gapOf(mover, mark);
    if (gap < least) {
      nearest = mover;
      least = gap;
    }
    if (gap < mover.gap) {
      mover.gap = gap;
      mover.mark = mark;
    }
  }
  return nearest;
}

/** Squared. */
function gapOf({ x, y, home }: Mover, mark: Sample): number {
  const turn = CROSSING * (home.across * mark.down - home.down * mark.across);
  return (x - mark.x) * (x - mark.x) + (y - mark.y) * (y - mark.y) + turn * turn;
}

interface Knot {
  /** This round's pulls, and their strength. */
  readonly pull: Position;
  strength: number;
  readonly step: Position;
  readonly total: Position;
}

/** A coarse net over the picture. Its knots average the pulls near them, which keeps a bend smooth. */
class Lattice {
  readonly #knots: Knot[];

  constructor(private readonly cells: number) {
    this.#knots = Array.from({ length: (cells + 1) ** 2 }, () => ({
      pull: { x: 0, y: 0 },
      strength: 0,
      step: { x: 0, y: 0 },
      total: { x: 0, y: 0 },
    }));
  }

  pull(mover: Mover, mark: Sample, weight: number): void {
    const strength = weight / (1 + gapOf(mover, mark) / (PULL_REACH * PULL_REACH)) ** 2;
    this.#round(mover.home.x, mover.home.y, (knot, share) => {
      knot.pull.x += share * strength * (mark.x - mover.x);
      knot.pull.y += share * strength * (mark.y - mover.y);
      knot.strength += share * strength;
    });
  }

  /** Ends a round: each knot takes a step the way that it has been pulled. */
  settle(): void {
    for (const knot of this.#knots) {
      const { pull, step, total } = knot;
      total.x += step.x = (OVERSHOOT * pull.x) / (knot.strength + STIFFNESS);
      total.y += step.y = (OVERSHOOT * pull.y) / (knot.strength + STIFFNESS);
      pull.x = pull.y = knot.strength = 0;
    }
  }

  /** Moves a point that began at `x`, `y` by the last round's step, or by all of them. */
  move(point: Position, x: number, y: number, by: 'step' | 'total'): void {
    this.#round(x, y, (knot, share) => {
      const shift = by === 'step' ? knot.step : knot.total;
      point.x += share * shift.x;
      point.y += share * shift.y;
    });
  }

  /** Visits the four knots round a point, each with its share of it. */
  #round(x: number, y: number, visit: (knot: Knot, share: number) => void): void {
    const column = Math.min(Math.max(x / LATTICE_SIZE + 0.5, 0), 0.9999) * this.cells;
    const row = Math.min(Math.max(y / LATTICE_SIZE + 0.5, 0), 0.9999) * this.cells;
    for (let corner = 0; corner < 4; corner++) {
      const left = Math.floor(column) + (corner % 2);
      const top = Math.floor(row) + (corner >> 1);
      const knot = this.#knots[top * (this.cells + 1) + left];
      if (knot) visit(knot, (1 - Math.abs(column - left)) * (1 - Math.abs(row - top)));
    }
  }
}
