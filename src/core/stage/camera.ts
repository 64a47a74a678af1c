/** Between the world and the stage's pixels. */
import {
  Raycaster,
  Vector2,
  Vector3,
  type Box3,
  type Camera,
  type OrthographicCamera,
} from 'three';
import type { Point } from '../model/index.js';
import type { Viewport } from './view.js';

export function cornersOf({ min, max }: Box3): Vector3[] {
  return [min.x, max.x].flatMap((x) =>
    [min.y, max.y].flatMap((y) => [min.z, max.z].map((z) => new Vector3(x, y, z))),
  );
}

/**
 * Sets the frustum so that the points fill the playfield in both dimensions, centred in it.
 * Returns the pixels that one world unit then takes, which is at most `maxScale`.
 */
export function fitOrthographic(
  camera: OrthographicCamera,
  points: readonly Vector3[],
  { width, height, field }: Viewport,
  maxScale = Infinity,
): number {
  camera.updateMatrixWorld();
  const seen = points.map((point) => point.clone().applyMatrix4(camera.matrixWorldInverse));
  const xs = seen.map(({ x }) => x);
  const ys = seen.map(({ y }) => y);
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [bottom, top] = [Math.min(...ys), Math.max(...ys)];
  const scale = Math.min(field.width / (right - left), field.height / (top - bottom), maxScale);
  camera.left = (left + right) / 2 - (field.x + field.width / 2) / scale;
  camera.right = camera.left + width / scale;
  camera.top = (top + bottom) / 2 + (field.y + field.height / 2) / scale;
  camera.bottom = camera.top - height / scale;
  camera.updateProjectionMatrix();
  return scale;
}

export function rayThrough(point: Point, camera: Camera, { width, height }: Viewport): Raycaster {
  const ray = new Raycaster();
  camera.updateMatrixWorld();
  ray.setFromCamera(new Vector2((point.x / width) * 2 - 1, 1 - (point.y / height) * 2), camera);
  return ray;
}

export function toStagePoint(
  position: Vector3,
  camera: Camera,
  { width, height }: Viewport,
): Point {
  camera.updateMatrixWorld();
  const { x, y } = position.clone().project(camera);
  return { x: ((x + 1) / 2) * width, y: ((1 - y) / 2) * height };
}
