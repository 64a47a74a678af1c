import { InstancedMesh, Object3D, type BufferGeometry, type Material } from 'three';

const scratch = new Object3D();

/**
 * Many copies of one shape in one draw call. With none on show it takes no draw call, yet its
 * shader is still compiled with the first frame and not in the middle of play.
 */
export class Copies<Surface extends Material = Material> {
  readonly mesh: InstancedMesh<BufferGeometry, Surface>;

  constructor(geometry: BufferGeometry, material: Surface, capacity: number) {
    this.mesh = new InstancedMesh(geometry, material, capacity);
    this.mesh.frustumCulled = false;
    this.clear();
  }

  clear(): void {
    this.mesh.count = 0;
  }

  /** Replaces the copies with one for each item. */
  show<Item>(
    items: readonly Item[],
    pose: (copy: Object3D, item: Item, index: number) => void,
  ): void {
    items.forEach((item, index) => this.move(index, (copy) => pose(copy, item, index)));
    this.mesh.count = items.length;
  }

  /** `pose` moves, turns and scales the copy, which starts at the origin at its own size. */
  move(index: number, pose: (copy: Object3D) => void): void {
    scratch.position.setScalar(0);
    scratch.rotation.set(0, 0, 0);
    scratch.scale.setScalar(1);
    pose(scratch);
    scratch.updateMatrix();
    this.mesh.setMatrixAt(index, scratch.matrix);
    this.mesh.instanceMatrix.needsUpdate = true;
  }
}
