import { Color, DoubleSide } from 'three';
import { Random, range } from '../../../core/model/index.js';
import {
  Copies,
  easeOut,
  flat,
  Particles,
  pulse,
  type Stage,
  type Triple,
} from '../../../core/stage/index.js';
import { lit } from './lamp.js';

const COUNT = 70;
const PAPERS = [0xe5484d, 0xf7b52d, 0x3fa45b, 0x3a7fe0, 0xec7fb4];

type Scrap = Record<'at' | 'turn', Triple>;

/** Scraps of coloured paper that burst from the drawing, come down round it and lie there. */
export class Confetti extends Particles<Scrap> {
  readonly #scraps = new Copies(flat(0.03, 0.016), lit({ side: DoubleSide }), COUNT);
  readonly mesh = this.#scraps.mesh;

  constructor(stage: Stage) {
    super(stage);
    for (const scrap of range(COUNT))
      this.mesh.setColorAt(scrap, new Color(PAPERS[scrap % PAPERS.length]));
  }

  /** Unless it is `animated`, they have landed already. */
  throw(animated: boolean): void {
    this.clear();
    const random = new Random('confetti');
    for (let scrap = 0; scrap < COUNT; scrap++) {
      const angle = random.between(0, 2 * Math.PI);
      const [across, down] = [Math.cos(angle), Math.sin(angle)];
      const seconds = 1.7 / random.between(1, 1.5);
      // They land outside the drawing area, which is square.
      const reach = random.between(0.5, 0.85) / Math.max(Math.abs(across), Math.abs(down));
      const height = random.between(0.4, 1.2);
      const [flips, rolls] = [random.between(6, 20), random.between(0, 12)];
      const lookAt = (life: number): Scrap => {
        const flown = reach * easeOut(life);
        return {
          at: [0.5 + across * flown, 0.006 + pulse(life ** 0.6) * height, 0.5 + down * flown],
          turn: [(1 - life) * flips, angle * 9 + life * 4, (1 - life) * rolls],
        };
      };
      this.add(seconds, lookAt, { age: animated ? -0.3 : seconds, stays: true });
    }
  }

  /** Returns whether any are still in the air. */
  update(seconds: number): boolean {
    const areFlying = this.advance(seconds);
    this.#scraps.show(this.looks, (scrap, { at, turn }) => {
      scrap.position.set(...at);
      scrap.rotation.set(...turn);
    });
    return areFlying;
  }
}
