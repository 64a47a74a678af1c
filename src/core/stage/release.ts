import type { BufferGeometry, LightShadow, Material, Object3D, Texture } from 'three';

interface MayHoldResources {
  geometry?: BufferGeometry;
  material?: Material | Material[];
  shadow?: LightShadow;
  background?: unknown;
  isInstancedMesh?: boolean;
  dispose?(): void;
}

/**
 * Frees all that an object and its children hold on the GPU. They stay usable: Three.js uploads
 * them again when they are next drawn.
 */
export function releaseObject(root: Object3D, { keepMaterials = false } = {}): void {
  root.traverse((object) => {
    const holder = object as MayHoldResources;
    const { geometry, material = [], shadow } = holder;
    geometry?.dispose();
    if (!keepMaterials) [material].flat().forEach(releaseMaterial);
    releaseTexture(holder.background);
    if (holder.isInstancedMesh) holder.dispose?.();
    if (shadow) {
      shadow.dispose();
      shadow.map = null;
      shadow.needsUpdate = true;
    }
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
  const { uniforms = {} } = material as { uniforms?: Record<string, { value: unknown }> };
  Object.values(material).forEach(releaseTexture);
  for (const { value } of Object.values(uniforms)) releaseTexture(value);
  material.dispose();
}

function releaseTexture(value: unknown): void {
  const texture = value as Partial<Texture> | null | undefined;
  if (texture?.isTexture) texture.dispose?.();
}
