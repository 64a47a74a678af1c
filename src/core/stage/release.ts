import type { Material, Mesh, Object3D } from 'three';
import type { Paint } from './paint.js';

/**
 * Frees all that an object and its children hold on the GPU. They stay usable: Three.js uploads
 * them again when they are next drawn.
 */
export function releaseObject(root: Object3D, { keepMaterials = false } = {}): void {
  root.traverse((object) => {
    const { geometry, material = [] } = object as Partial<Mesh>;
    geometry?.dispose();
    if (!keepMaterials) [material].flat().forEach(releaseMaterial);
    object.dispose();
  });
}

/** Takes objects out of the scene and off the GPU. Materials, which are often shared, stay. */
export function discard(...objects: (Object3D | undefined)[]): void {
  for (const object of objects)
    if (object) releaseObject(object.removeFromParent(), { keepMaterials: true });
}

/** Frees geometry at once, and materials, with their costly shaders, after a delay. Gives the timer. */
export function releaseSoon(root: Object3D, delay: number): number {
  releaseObject(root, { keepMaterials: true });
  return window.setTimeout(releaseObject, delay, root);
}

function releaseMaterial(material: Material): void {
  (material as Partial<Paint>).map?.dispose();
  material.dispose();
}
