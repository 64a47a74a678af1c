import type { Object3D } from 'three';
import { releaseObject } from '../../../core/stage/index.js';

/** Takes objects out of the scene and off the GPU. Materials are shared, and stay. */
export function discard(...objects: (Object3D | undefined)[]): void {
  for (const object of objects) {
    if (object) releaseObject(object.removeFromParent(), { keepMaterials: true });
  }
}
