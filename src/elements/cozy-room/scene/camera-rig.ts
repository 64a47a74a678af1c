import { Box3, OrthographicCamera, Vector3, type Ray } from 'three';
import { clamp, type Point } from '../../../core/model/index.js';
import {
  cornersOf,
  fitOrthographic,
  rayThrough,
  toStagePoint,
  UNMEASURED,
  type Viewport,
} from '../../../core/stage/index.js';
import { quarterTurns, WALL_HEIGHT, type Size } from '../rules/room.js';
import { SLAB_THICKNESS, WALL_THICKNESS } from './room-shell.js';

const UP = new Vector3(0, 1, 0);
/** Zooming stops when a tile is this many pixels wide, or at twice the whole view. */
const CLOSEST_TILE_PIXELS = 110;
const TURN_RATE = 9;

export function isometricCamera(): OrthographicCamera {
  const camera = new OrthographicCamera(-1, 1, 1, -1, 10, 60);
  camera.position.set(20, 20, 20);
  camera.lookAt(0, 0, 0);
  return camera;
}

/** Fits the room to the playfield, and turns, zooms and pans the view of it. */
export class CameraRig {
  readonly camera = isometricCamera();
  /** Where the room's north-west corner is, which puts its middle at the origin. */
  readonly origin = new Vector3();
  /** Quarter turns, as they are on screen now. */
  angle = 0;
  #steps = 0;
  #viewport = UNMEASURED;
  #corners: Vector3[] = [];
  #fittedScale = 1;
  #pan: Point = { x: 0, y: 0 };

  /** The turn that faces the player. That wall and the next one are in view. */
  get view(): number {
    return quarterTurns(this.#steps);
  }

  /** Pixels for each tile. */
  get scale(): number {
    return this.#fittedScale * this.camera.zoom;
  }

  shows(wall: number | undefined): boolean {
    return wall === undefined || quarterTurns(wall - this.view) < 2;
  }

  frame([width, depth]: Size): void {
    this.origin.set(-width / 2, 0, -depth / 2);
    const [x, z] = [width / 2 + WALL_THICKNESS + 0.05, depth / 2 + WALL_THICKNESS + 0.05];
    const box = new Box3(
      new Vector3(-x, -SLAB_THICKNESS - 0.15, -z),
      new Vector3(x, WALL_HEIGHT, z),
    );
    this.#corners = cornersOf(box);
    this.#fit();
  }

  resize(viewport: Viewport): void {
    this.#viewport = viewport;
    this.#fit();
  }

  turn(steps: number): void {
    this.#steps += steps;
  }

  /** Keeps what is at `point` where it is. */
  zoomBy(factor: number, point = this.#fieldCentre): void {
    const { camera } = this;
    const zoom = clamp(
      camera.zoom * factor,
      1,
      Math.max(2, CLOSEST_TILE_PIXELS / this.#fittedScale),
    );
    const growth = zoom / camera.zoom - 1;
    const centre = this.#fieldCentre;
    camera.zoom = zoom;
    this.panBy({
      x: (this.#pan.x + centre.x - point.x) * growth,
      y: (this.#pan.y + centre.y - point.y) * growth,
    });
  }

  panBy({ x, y }: Point): void {
    this.#pan = { x: this.#pan.x + x, y: this.#pan.y + y };
    this.#fit();
  }

  /** Pans until a place in the room is within the playfield. */
  reveal(place: Vector3): void {
    const { x, y } = this.pointOf(place);
    const { field } = this.#viewport;
    const within = (value: number, start: number, length: number): number =>
      clamp(value, start + length * 0.04, start + length * 0.96) - value;
    this.panBy({ x: within(x, field.x, field.width), y: within(y, field.y, field.height) });
  }

  /** In the room's own space. */
  rayAt(point: Point): Ray {
    const { ray } = rayThrough(point, this.camera, this.#viewport);
    ray.origin.sub(this.origin);
    return ray;
  }

  pointOf(place: Vector3): Point {
    return toStagePoint(place.clone().add(this.origin), this.camera, this.#viewport);
  }

  /** Returns whether it is still turning. */
  update(seconds: number): boolean {
    if (this.angle === this.#steps) return false;
    const left = (this.#steps - this.angle) * Math.exp(-TURN_RATE * seconds);
    this.angle = this.#steps - (Math.abs(left) < 0.004 ? 0 : left);
    this.#fit();
    return true;
  }

  get #fieldCentre(): Point {
    const { x, y, width, height } = this.#viewport.field;
    return { x: x + width / 2, y: y + height / 2 };
  }

  #fitFrom(angle: number, maxScale?: number): number {
    this.camera.position.set(20, 20, 20).applyAxisAngle(UP, (angle * Math.PI) / 2);
    this.camera.lookAt(0, 0, 0);
    return fitOrthographic(this.camera, this.#corners, this.#viewport, maxScale);
  }

  #fit(): void {
    const { camera } = this;
    const { width, height, field } = this.#viewport;
    // Half way round the room is narrower, and would swell to fill the field.
    this.#fittedScale = this.#fitFrom(this.angle, this.#fitFrom(this.#steps));
    const spare = camera.zoom - 1;
    const held = (pan: number, length: number): number =>
      clamp(pan, (-spare * length) / 2, (spare * length) / 2);
    this.#pan = { x: held(this.#pan.x, field.width), y: held(this.#pan.y, field.height) };
    // Three.js zooms about the middle of the stage, and the room is in the middle of the field.
    const centre = this.#fieldCentre;
    const right = ((centre.x - width / 2) * spare - this.#pan.x) / this.scale;
    const down = ((centre.y - height / 2) * spare - this.#pan.y) / this.scale;
    camera.left += right;
    camera.right += right;
    camera.top -= down;
    camera.bottom -= down;
    camera.updateProjectionMatrix();
  }
}
