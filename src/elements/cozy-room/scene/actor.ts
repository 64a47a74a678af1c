import { Group, Vector3 } from 'three';
import { discard } from '../../../core/stage/index.js';
import { rotated, wallOf, type Layout, type Solid } from '../rules/layout.js';
import { spotOf, type AssetLoader } from './asset-loader.js';

const QUARTER = Math.PI / 2;
/** Hovers over the selected item. */
const POINTER = 'tube yellow .02,.4,.02 0,.24,0 taper=20 glow';
/** How quickly it closes on its place, per second. */
const CHASE = 20;
const GESTURE_SECONDS = { land: 0.42, hop: 0.62, shake: 0.4 };

export type Gesture = keyof typeof GESTURE_SECONDS;

/** An item that is selected or moving, drawn on its own with whatever rides on it. */
export class Actor {
  readonly root = new Group();
  /** Its origin is the model's, wherever a gesture takes it. */
  readonly body = new Group();
  /** The wall that it comes and goes with. */
  wall: number | undefined;
  readonly #target = new Vector3();
  #angle = 0;
  #gesture: { name: Gesture; progress: number } | undefined;

  constructor(
    private readonly assets: AssetLoader,
    from: Solid,
  ) {
    this.root.add(this.body);
    this.goTo(from);
    this.arrive();
  }

  get resting(): boolean {
    return !this.#gesture && this.root.position.equals(this.#target);
  }

  dress(solid: Solid, layout: Layout, isSelected: boolean): void {
    const { assets } = this;
    discard(...this.body.children);
    const origin = spotOf(solid);
    const riders = layout.ridersOf(solid.item.id);
    for (const each of [solid, ...riders]) {
      const meshes = assets.meshes(assets.model(each.item), isSelected && each === solid);
      const { x, y, z, turn } = spotOf(each);
      const [across, along] = rotated(x - origin.x, z - origin.z, -origin.turn);
      meshes.position.set(across, y - origin.y, along);
      meshes.rotation.y = (turn - origin.turn) * QUARTER;
      this.body.add(meshes);
    }
    if (!isSelected) return;
    const top = Math.max(...[solid, ...riders].map(({ y, height }) => y + height));
    this.body.add(assets.meshes(assets.prop(POINTER)).translateY(top - origin.y));
  }

  goTo(solid: Solid, lift = 0): void {
    const { x, y, z, turn } = spotOf(solid);
    this.wall = wallOf(solid);
    this.#target.set(x, y + lift, z);
    // The short way round.
    this.#angle = (turn + 4 * Math.round((this.root.rotation.y / QUARTER - turn) / 4)) * QUARTER;
  }

  perform(name: Gesture): void {
    this.#gesture = { name, progress: 0 };
  }

  /** Ends all motion at once. */
  arrive(): void {
    this.#gesture = undefined;
    this.update(Infinity);
  }

  /** Returns whether it is still moving. */
  update(seconds: number): boolean {
    const { position, rotation } = this.root;
    const share = 1 - Math.exp(-CHASE * seconds);
    position.lerp(this.#target, share);
    rotation.y += (this.#angle - rotation.y) * share;
    const isNear = position.distanceTo(this.#target) + Math.abs(this.#angle - rotation.y) < 0.01;
    if (isNear) {
      position.copy(this.#target);
      rotation.y = this.#angle;
    }
    this.#act(seconds);
    return !isNear || this.#gesture !== undefined;
  }

  #act(seconds: number): void {
    const { body } = this;
    if (this.#gesture) this.#gesture.progress += seconds / GESTURE_SECONDS[this.#gesture.name];
    if (this.#gesture && this.#gesture.progress >= 1) this.#gesture = undefined;
    const { name, progress = 1 } = this.#gesture ?? {};
    const wobble = Math.sin(progress * 3 * Math.PI) * (1 - progress);
    const stretch = name === 'land' ? -0.2 * wobble : name === 'hop' ? 0.22 * wobble : 0;
    body.scale.set(1 - stretch / 2, 1 + stretch, 1 - stretch / 2);
    body.position.y = name === 'hop' ? Math.max(0, Math.sin(progress * 1.6 * Math.PI)) * 0.5 : 0;
    body.rotation.y =
      name === 'shake' ? Math.sin(progress * 6 * Math.PI) * (1 - progress) * 0.3 : 0;
  }
}
