import { Group } from 'three';
import type { Cell } from '../../../core/model/grid.js';
import { Random } from '../../../core/model/random.js';
import { chipPicture, dotPicture } from './pictures.js';
import { Stamps, type Stamp } from './stamps.js';

export interface Burst {
  readonly at: Cell;
  readonly colours: readonly string[];
  readonly count: number;
  /** In cells a second. */
  readonly speed: number;
  /** Chips are thrown upwards, tumble and fall. Puffs are round, and drift to a stop. */
  readonly kind: 'chips' | 'puffs';
  readonly size?: number;
  readonly seconds?: number;
}

interface Particle {
  readonly kind: Burst['kind'];
  readonly from: Cell;
  readonly velocity: Cell;
  readonly size: number;
  readonly tint: string;
  readonly seconds: number;
  age: number;
}

const CAPACITY = 160;
const GRAVITY = 9;

function stampOf({ kind, from, velocity, size, tint, seconds, age }: Particle): Stamp {
  const life = age / seconds;
  const isChip = kind === 'chips';
  const travel = isChip ? age : age * (1 - life / 2);
  return {
    x: from.x + velocity.x * travel,
    y: from.y + velocity.y * travel + (isChip ? (GRAVITY * age ** 2) / 2 : 0),
    size: size * (1 - life ** (isChip ? 4 : 1.5)),
    turn: velocity.x * age * 4,
    tint,
  };
}

/** Dust, sparks and confetti. */
export class Particles {
  readonly group = new Group();
  readonly #stamps = {
    puffs: new Stamps(dotPicture(), 'trail', CAPACITY),
    chips: new Stamps(chipPicture(), 'particles', CAPACITY),
  };
  readonly #random = new Random('particles');
  #alive: Particle[] = [];

  constructor(private readonly isCalm: () => boolean) {
    this.group.add(this.#stamps.puffs.mesh, this.#stamps.chips.mesh);
  }

  burst({ at, colours, count, speed, kind, size = 0.2, seconds = 0.45 }: Burst): void {
    if (this.isCalm()) return;
    const random = this.#random;
    for (let index = 0; index < count; index++) {
      const angle = (2 * Math.PI * (index + random.next())) / count;
      const pace = speed * random.between(kind === 'chips' ? 0.3 : 0.8, 1);
      const toss = kind === 'chips' ? speed * 0.8 : 0;
      this.#alive.push({
        kind,
        from: at,
        velocity: { x: pace * Math.cos(angle), y: pace * Math.sin(angle) - toss },
        size: size * random.between(0.7, 1.2),
        tint: random.pick(colours),
        seconds: seconds * random.between(0.75, 1),
        age: 0,
      });
    }
  }

  clear(): void {
    this.#alive = [];
  }

  /** Returns whether any are left. */
  update(seconds: number): boolean {
    this.#alive = this.#alive.filter((particle) => (particle.age += seconds) < particle.seconds);
    for (const [kind, stamps] of Object.entries(this.#stamps)) {
      stamps.show(this.#alive.filter((particle) => particle.kind === kind).map(stampOf));
    }
    return this.#alive.length > 0;
  }
}
