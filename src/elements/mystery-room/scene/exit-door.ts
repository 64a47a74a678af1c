import { Group } from 'three';
import { SIZES } from '../content/plan.js';
import { doorLeaf } from './furniture/hangings.js';
import { geometryOf } from '../../../core/stage/index.js';
import { solidMesh } from './materials.js';

const [WIDTH] = SIZES.exit;

export class ExitDoor extends Group {
  readonly #leaf = solidMesh(
    geometryOf((kit) => doorLeaf(kit, WIDTH, 0x9c4630)).translate(-WIDTH / 2, 0, 0),
  );

  constructor() {
    super();
    this.#leaf.position.set(WIDTH / 2, 0, -0.06);
    this.add(this.#leaf);
  }

  /** From 0, shut, to 1. It swings outwards, and so is never in her way. */
  open(share: number): void {
    this.#leaf.rotation.y = -1.5 * share;
  }

  highlight(isOn: boolean): void {
    this.#leaf.material.glow.set(isOn ? 0x3a2810 : 0);
  }
}
