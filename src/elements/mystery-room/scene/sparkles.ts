import {
  BufferAttribute,
  BufferGeometry,
  Points,
  type PointsMaterial,
  type Texture,
  type Vector3,
} from 'three';
import { Random, range } from '../../../core/model/index.js';
import { easeOut, type Tween, type Tweens } from '../../../core/stage/index.js';
import { motes } from './materials.js';

const COUNT = 60;

/** A burst of golden motes, for whatever has just gone right. */
export class Sparkles extends Points<BufferGeometry, PointsMaterial> {
  readonly #ways: (readonly [number, number, number])[];
  #burst: Tween | undefined;

  constructor(
    spot: Texture,
    private readonly tweens: Tweens,
  ) {
    const places = new BufferAttribute(new Float32Array(COUNT * 3), 3);
    super(new BufferGeometry().setAttribute('position', places), motes(spot, 0.34));
    this.frustumCulled = false;
    this.material.opacity = 0;
    const random = new Random('sparkles');
    const any = (): number => random.between(-0.6, 0.6) + random.between(-0.6, 0.6);
    this.#ways = range(COUNT).map(() => [any(), any() + 0.6, any()]);
  }

  burst(from: Vector3, reach: number): void {
    this.stop();
    this.position.copy(from);
    const places = this.geometry.getAttribute('position');
    this.#burst = this.tweens.add({
      seconds: 0.7 + reach * 0.6,
      update: (progress) => {
        const [spread, fall] = [easeOut(progress) * reach, progress ** 2 * 0.4];
        this.#ways.forEach(([x, y, z], mote) => {
          places.setXYZ(mote, x * spread, y * spread - fall, z * spread);
        });
        places.needsUpdate = true;
        this.material.opacity = 1 - progress ** 3;
      },
    });
  }

  stop(): void {
    this.#burst?.finish();
  }
}
