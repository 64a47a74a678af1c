import {
  Group,
  InstancedMesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Object3D,
  PlaneGeometry,
  Vector3,
} from 'three';
import { merged } from '../../../core/stage/merge.js';
import { MOST_PINS } from '../rules/index.js';
import type { Dot } from '../rules/strokes.js';
import { Marker } from './marker.js';
import { turned } from './props.js';
import { blobTexture } from './textures.js';

const PIN_HEIGHT = 0.075;
const PIN_LEAN = new Vector3(0.3, 1, -0.3).normalize();
const AIMING_HEIGHT = 0.035;
const PUSH_SPEED = 0.35;
/** How far a shadow falls for each unit of height, across and down. */
const SHADOW_SLANT = 0.45;

const scratch = new Object3D();

/** The marker and the pins, with their shadows on the paper. */
export class Tools {
  readonly group = new Group();
  readonly marker = new Marker();
  /** Where a pin is held, ready to be placed. */
  aim: Dot | undefined;
  readonly #pinMesh: InstancedMesh;
  readonly #shadows: InstancedMesh;
  #pins: { at: Dot; height: number }[] = [];

  constructor() {
    const pin = merged([
      turned(
        [
          [0, 0],
          [0.003, 0.004],
          [0.003, 0.028],
        ],
        0xaab2bf,
        8,
      ),
      turned(
        [
          [0, 0.026],
          [0.02, 0.026],
          [0.019, 0.033],
          [0.009, 0.04],
          [0.008, 0.06],
          [0.015, 0.065],
          [0.015, 0.072],
          [0.01, PIN_HEIGHT],
        ],
        0xe8323f,
        16,
      ),
      turned(
        [
          [0.01, PIN_HEIGHT],
          [0, PIN_HEIGHT + 0.001],
        ],
        0xff8f8f,
        16,
      ),
    ]);
    this.#pinMesh = new InstancedMesh(
      pin,
      new MeshLambertMaterial({ vertexColors: true }),
      MOST_PINS + 1,
    );
    const blob = new MeshBasicMaterial({
      map: blobTexture(),
      transparent: true,
      depthWrite: false,
    });
    this.#shadows = new InstancedMesh(
      new PlaneGeometry().rotateX(-Math.PI / 2),
      blob,
      MOST_PINS + 2,
    );
    this.#shadows.renderOrder = 2; // Over the ink.
    this.#pinMesh.frustumCulled = this.#shadows.frustumCulled = false;
    this.group.add(this.marker.mesh, this.#pinMesh, this.#shadows);
  }

  /** With `pushed`, those that are new are seen going in. */
  setPins(pins: readonly Dot[], pushed: boolean): void {
    const before = this.#pins;
    this.#pins = pins.map(
      (at) => before.find((pin) => pin.at === at) ?? { at, height: pushed ? AIMING_HEIGHT : 0 },
    );
  }

  /** Returns whether anything is still moving. */
  advance(seconds: number): boolean {
    const isMarkerMoving = this.marker.advance(seconds);
    for (const pin of this.#pins)
      pin.height = Math.max(0, pin.height - PUSH_SPEED * Math.min(seconds, 1));
    const pins = this.aim ? [...this.#pins, { at: this.aim, height: AIMING_HEIGHT }] : this.#pins;
    pins.forEach(({ at, height }, index) => {
      const foot = new Vector3(at[0], height, at[1]);
      scratch.position.copy(foot);
      scratch.quaternion.setFromUnitVectors(Object3D.DEFAULT_UP, PIN_LEAN);
      scratch.scale.setScalar(1);
      scratch.updateMatrix();
      this.#pinMesh.setMatrixAt(index, scratch.matrix);
      this.#cast(index, foot, foot.clone().addScaledVector(PIN_LEAN, PIN_HEIGHT), 0.05);
    });
    this.#cast(pins.length, this.marker.tip, this.marker.end, 0.1);
    this.#pinMesh.count = pins.length;
    this.#shadows.count = pins.length + 1;
    this.#pinMesh.instanceMatrix.needsUpdate = this.#shadows.instanceMatrix.needsUpdate = true;
    return isMarkerMoving || this.#pins.some(({ height }) => height > 0);
  }

  #cast(index: number, foot: Vector3, head: Vector3, width: number): void {
    const onPaper = ({ x, y, z }: Vector3): Vector3 =>
      new Vector3(x + y * SHADOW_SLANT, 0.003, z + y * SHADOW_SLANT);
    const [from, to] = [onPaper(foot), onPaper(head)];
    scratch.position.lerpVectors(from, to, 0.55);
    scratch.rotation.set(0, Math.atan2(from.z - to.z, to.x - from.x), 0);
    scratch.scale.set(from.distanceTo(to) * 1.35, 1, width);
    scratch.updateMatrix();
    this.#shadows.setMatrixAt(index, scratch.matrix);
  }
}
