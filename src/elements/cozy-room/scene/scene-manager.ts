import { Mesh, Scene, Vector3, Group, type OrthographicCamera } from 'three';
import { clamp, type Job } from '../../../core/model/index.js';
import {
  discard,
  type Frame,
  type Stage,
  type View,
  type Viewport,
} from '../../../core/stage/index.js';
import { Layout, layoutOf, wallOf, type Solid } from '../rules/layout.js';
import type { Item, Room } from '../rules/room.js';
import { Actor, type Gesture } from './actor.js';
import { AssetLoader, OVER_RUGS } from './asset-loader.js';
import { Batches } from './batches.js';
import { Bursts, type Burst } from './bursts.js';
import { CameraRig } from './camera-rig.js';
import { Picker } from './picker.js';
import { RoomShell } from './room-shell.js';
import { createSky } from './sky.js';

/** A change to more items than this is shown at once. */
const MOST_ANIMATED = 6;
const DRAG_LIFT = 0.22;
/** The lit place where it will land shows all round a held item. */
const LIT_MARGIN = 0.45;
const DROP_HEIGHT = 1.6;
/** Enough for any one edit. A whole new room comes in over several frames. */
const BATCHING_MS = 16;

/** Shows a room. Items at rest are drawn in batches, and the selected and moving ones as actors. */
export class SceneManager implements View {
  readonly scene = new Scene();
  readonly assets = new AssetLoader();
  readonly rig = new CameraRig();
  readonly picker = new Picker(this.assets, this.rig);
  readonly shell = new RoomShell(this.assets);
  /** Aids to the player, which a picture of the room leaves out. */
  readonly marks = new Group();
  readonly actors = new Map<string, Actor>();
  readonly #batches = new Map<number | undefined, Batches>();
  readonly #bursts: Bursts;
  readonly #footprint: Group;
  #layout = new Layout([0, 0]);
  #selected: string | undefined;
  /** What is left of bringing the batches up to date. */
  #batching: Job<void> | undefined;
  #holding = false;
  #hasPets = false;

  constructor(
    private readonly stage: Stage,
    /** What chunks add to each frame. */
    readonly extras: ((scene: SceneManager) => void)[] = [],
  ) {
    const { assets } = this;
    const { root, walls } = this.shell;
    this.#bursts = new Bursts(stage, assets);
    this.#footprint = assets.meshes(assets.prop('box yellow 1,.001,1 glow flat'));
    this.#batches.set(undefined, new Batches(assets, root));
    walls.forEach((wall, turn) => this.#batches.set(turn, new Batches(assets, wall)));
    // The stage frees what it finds in the scene, also of materials that nothing uses just now.
    const keeper = Object.assign(new Mesh(undefined, assets.materials.all), { visible: false });
    root.add(this.#bursts.root, this.#footprint, this.marks);
    this.scene.add(createSky(), root, keeper);
  }

  get camera(): OrthographicCamera {
    return this.rig.camera;
  }

  get layout(): Layout {
    return this.#layout;
  }

  *prepare(): Job<void> {
    while (this.#batching?.next().done === false) yield;
  }

  resize(viewport: Viewport): void {
    this.rig.resize(viewport);
  }

  /** Also ends a drag: an item that was held springs to its place in `room`. */
  show(room: Room, selected: string | undefined, animated: boolean): void {
    const [before, after] = [this.#layout, layoutOf(room)];
    this.#layout = after;
    this.#hasPets = after.solids.some(({ entry }) => entry.voice);
    this.#selected = selected;
    this.shell.show(room);
    this.rig.frame(room.size);
    this.shell.root.position.copy(this.rig.origin);
    this.#holding = this.shell.showsGrid = this.#footprint.visible = false;
    this.assets.materials.refused = false;

    const changed = after.solids.filter(({ item }) => before.get(item.id)?.item !== item);
    const gone = before.solids.filter(({ item }) => !after.get(item.id));
    if (animated && !this.stage.reducedMotion && changed.length + gone.length <= MOST_ANIMATED) {
      for (const solid of gone) this.#dismiss(solid);
      for (const solid of changed) this.#welcome(solid, before.get(solid.item.id));
    }
    this.#cast();
    if (animated) return;
    this.#bursts.clear();
    for (const actor of this.actors.values()) actor.arrive();
  }

  /** Shows the selected item in the player's hand, over a place where it may or may not fit. */
  hold(item: Item, fits: boolean): void {
    const solid = this.#layout.solidOf(item);
    const hangs = solid.entry.layer === 'wall';
    this.actors.get(item.id)?.goTo(solid, hangs ? 0 : DRAG_LIFT);
    this.assets.materials.refused = !fits;
    this.#holding = this.shell.showsGrid = true;
    this.#footprint.visible = fits && !hangs;
    this.#footprint.position.set(solid.x, solid.y + OVER_RUGS + 0.01, solid.z);
    this.#footprint.scale.set(solid.width + LIT_MARGIN, 1, solid.depth + LIT_MARGIN);
    this.stage.invalidate();
  }

  /** A pet hops, among hearts. */
  delight(pet: Solid): void {
    this.#perform(pet, 'hop');
    this.burst('hearts', pet);
  }

  /** Shakes the selected item and flashes it red. */
  refuse(solid: Solid): void {
    const { materials } = this.assets;
    this.#perform(solid, 'shake');
    materials.refused = true;
    this.stage.tweens.add({
      seconds: 0.4,
      done: () => this.#holding || (materials.refused = false),
    });
  }

  /** About an item, or else about the middle of the room. */
  burst(name: Burst, solid?: Solid): void {
    const isDust = name === 'dust';
    const centre = solid
      ? new Vector3(solid.x, solid.y + (isDust ? 0 : solid.height * 0.8), solid.z)
      : this.rig.origin.clone().negate().setY(1);
    const radius = solid && isDust ? Math.max(solid.width, solid.depth) * 0.45 : 0;
    this.#bursts.throw(name, centre, radius, this.rig.view);
  }

  reveal({ x, y, z, height }: Solid): void {
    this.rig.reveal(new Vector3(x, y + height / 2, z));
  }

  /** A square picture with the room in the middle, where the stage leaves room for the HUD. */
  portrait(pixels: number): HTMLCanvasElement {
    const field = { x: pixels * 0.05, y: pixels * 0.05, width: pixels * 0.9, height: pixels * 0.9 };
    this.resize({ width: pixels, height: pixels, field });
    this.rig.update(Infinity);
    for (const actor of this.actors.values()) actor.arrive();
    this.update({ seconds: 0, liveliness: 0 });
    this.marks.visible = false;
    const picture = this.stage.paint(this, pixels, pixels);
    this.marks.visible = true;
    this.resize(this.stage.viewport);
    this.update({ seconds: 0, liveliness: 0 });
    return picture;
  }

  update({ seconds, liveliness }: Frame): boolean {
    const { rig } = this;
    const { line, life } = this.assets.materials;
    const step = this.stage.reducedMotion ? Infinity : seconds;
    let moving = rig.update(step);
    moving = this.#bursts.update(seconds) || moving;
    let someRest = false;
    for (const [id, actor] of this.actors) {
      moving = actor.update(step) || moving;
      actor.root.visible = rig.shows(actor.wall);
      someRest ||= actor.resting && id !== this.#selected;
    }
    if (someRest && !this.#holding) this.#cast();
    // A still has no next frame.
    const deadline = seconds > 0 ? performance.now() + BATCHING_MS : Infinity;
    while (this.#batching && performance.now() < deadline)
      if (this.#batching.next().done) this.#batching = undefined;
    this.shell.face(rig.angle);
    for (const update of this.extras) update(this);
    line.value = clamp(rig.scale * 0.046, 1.1, 3.6) / rig.scale;
    const isLively = this.#hasPets && liveliness > 0;
    life.value.set(life.value.x + (isLively ? seconds : 0), liveliness);
    return moving || isLively || this.#batching !== undefined;
  }

  #perform(solid: Solid, gesture: Gesture): void {
    if (this.stage.reducedMotion) return;
    this.#actorFor(solid).perform(gesture);
    this.#cast();
  }

  #actorFor(solid: Solid): Actor {
    const actor = this.actors.get(solid.item.id) ?? new Actor(this.assets, solid);
    this.actors.set(solid.item.id, actor);
    this.shell.root.add(actor.root);
    return actor;
  }

  #welcome(solid: Solid, was: Solid | undefined): void {
    const actor = this.#actorFor(was ?? solid);
    if (!was && solid.entry.layer !== 'wall') actor.root.position.y += DROP_HEIGHT;
    actor.perform('land');
  }

  #dismiss(solid: Solid): void {
    if (!this.rig.shows(wallOf(solid))) return;
    const actor = new Actor(this.assets, solid);
    actor.dress(solid, this.#layout, false);
    this.#bursts.add(0.2, (life) => {
      actor.root.scale.setScalar(1.001 - life ** 2);
      return actor.root;
    });
    this.burst('dust', solid);
  }

  /** Decides which items are actors, and batches the rest. */
  #cast(): void {
    const layout = this.#layout;
    const { actors } = this;
    const selected = layout.get(this.#selected);
    if (selected) this.#actorFor(selected);
    const isCarried = ({ item }: Solid): boolean =>
      item.id !== this.#selected && actors.has(item.on ?? '');
    for (const [id, actor] of actors) {
      const solid = layout.get(id);
      if (solid) actor.goTo(solid);
      // The selected item's host is no actor, or it would draw that item a second time.
      const isDone = actor.resting || id === selected?.item.on;
      if (solid && (solid === selected || !(isDone || isCarried(solid)))) {
        actor.dress(solid, layout, solid === selected);
      } else {
        discard(actor.root);
        actors.delete(id);
      }
    }
    const still = layout.solids.filter((solid) => !actors.has(solid.item.id) && !isCarried(solid));
    this.#batching = this.#batch(still);
    this.stage.invalidate();
  }

  *#batch(solids: readonly Solid[]): Job<void> {
    for (const [wall, batches] of this.#batches)
      yield* batches.show(solids.filter((solid) => wallOf(solid) === wall));
  }
}
