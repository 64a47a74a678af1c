import { Group } from 'three';
import { Random, type Cell } from '../../../core/model/index.js';
import { Particles } from '../../../core/stage/index.js';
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

const CAPACITY = 160;
const GRAVITY = 9;

/** Dust, sparks and confetti. */
export class Bursts extends Particles<Stamp & Pick<Burst, 'kind'>> {
  readonly #stamps = {
    puffs: new Stamps(dotPicture(), 'trail', CAPACITY),
    chips: new Stamps(chipPicture(), 'particles', CAPACITY),
  };
  readonly group = new Group().add(this.#stamps.puffs.mesh, this.#stamps.chips.mesh);
  readonly #random = new Random('particles');

  throw({ at, colours, count, speed, kind, size = 0.2, seconds = 0.45 }: Burst): void {
    const random = this.#random;
    const isChip = kind === 'chips';
    for (let index = 0; index < count; index++) {
      const angle = (2 * Math.PI * (index + random.next())) / count;
      const pace = speed * random.between(isChip ? 0.3 : 0.8, 1);
      const across = pace * Math.cos(angle);
      const down = pace * Math.sin(angle) - (isChip ? speed * 0.8 : 0);
      const fullSize = size * random.between(0.7, 1.2);
      const tint = random.pick(colours);
      const lifetime = seconds * random.between(0.75, 1);
      this.add(lifetime, (life) => {
        const age = life * lifetime;
        const travel = isChip ? age : age * (1 - life / 2);
        return {
          kind,
          x: at.x + across * travel,
          y: at.y + down * travel + (isChip ? (GRAVITY * age ** 2) / 2 : 0),
          size: fullSize * (1 - life ** (isChip ? 4 : 1.5)),
          turn: across * age * 4,
          tint,
        };
      });
    }
  }

  /** Returns whether any are left. */
  update(seconds: number): boolean {
    const areLeft = this.advance(seconds);
    const { looks } = this;
    for (const [kind, stamps] of Object.entries(this.#stamps))
      stamps.show(looks.filter((look) => look.kind === kind));
    return areLeft;
  }
}
