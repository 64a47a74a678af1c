import { Group, type Object3D, type Vector3 } from 'three';
import { range } from '../../../core/model/index.js';
import { discard, easeOut, Particles, type Stage } from '../../../core/stage/index.js';
import type { AssetLoader } from './asset-loader.js';

const star = (paint: string): string => `star ${paint} .55,.55,.02 glow`;
const heart = (paint: string): string => `heart ${paint} .54,.48,.02 glow`;

/** `spread` and `rise` are in tiles. Each particle is a draw call, so there are few. */
const BURSTS = {
  dust: { parts: ['ball white .3,.26,.3 glow'], count: 6, spread: 0.45, rise: 0.2, seconds: 0.45 },
  hearts: { parts: [heart('red'), heart('pink')], count: 3, spread: 0.5, rise: 1.2, seconds: 1.1 },
  stars: { parts: [star('yellow')], count: 5, spread: 0.9, rise: 1.6, seconds: 1 },
  party: {
    parts: [star('yellow'), heart('red'), star('mint'), heart('pink')],
    count: 14,
    spread: 3.6,
    rise: 4,
    seconds: 1.8,
  },
};

export type Burst = keyof typeof BURSTS;

/** Each particle is a model of its own, so that it is outlined like all else in the room. */
export class Bursts extends Particles<Object3D> {
  readonly root = new Group();

  constructor(
    stage: Stage,
    private readonly assets: AssetLoader,
  ) {
    super(stage);
  }

  /** Starts from a ring about `centre`, facing the `view`. */
  throw(name: Burst, centre: Vector3, radius: number, view: number): void {
    if (this.looks.length > BURSTS.party.count) return;
    const { parts, count, spread, rise, seconds } = BURSTS[name];
    for (const index of range(count)) {
      const particle = this.assets.meshes(this.assets.prop(parts[index % parts.length] ?? ''));
      const heading = ((index + 0.2) / count) * 2 * Math.PI;
      const climb = rise * (1 - (index % 3) * 0.22);
      particle.rotation.set(-0.5, ((view + 0.5) * Math.PI) / 2, Math.sin(heading) * 0.4, 'YXZ');
      this.add(seconds, (life) => {
        const reach = radius + spread * easeOut(life);
        particle.position
          .set(Math.cos(heading) * reach, climb * easeOut(life), Math.sin(heading) * reach)
          .add(centre);
        // Any smaller, and it would be all outline.
        particle.scale.setScalar(Math.min(1, 0.5 + life * 4, 0.6 + (1 - life) * 2));
        return particle;
      });
    }
  }

  /** Returns whether any are left. */
  update(seconds: number): boolean {
    const areLeft = this.advance(seconds);
    const { looks } = this;
    discard(...this.root.children.filter((particle) => !looks.includes(particle)));
    if (areLeft) this.root.add(...looks);
    return areLeft;
  }
}
