import { InstancedMesh, Object3D, type BufferGeometry, type Material } from 'three';
import { sameCell, type Cell } from '../../../core/model/grid.js';

export interface Pose {
  /** 1 is full size. */
  width?: number;
  height?: number;
}

const scratch = new Object3D();

/** All of a board's pieces of one kind, in one draw call. */
export class Pieces {
  readonly mesh: InstancedMesh;

  constructor(
    geometry: BufferGeometry,
    material: Material,
    private readonly cells: readonly Cell[],
    private readonly angleOf: (cell: Cell) => number = () => 0,
  ) {
    this.mesh = new InstancedMesh(geometry, material, cells.length);
    this.mesh.castShadow = true;
    this.mesh.frustumCulled = false;
    this.mesh.visible = cells.length > 0;
    this.poseAll(() => ({}));
  }

  poseAll(poseOf: (cell: Cell) => Pose): void {
    this.cells.forEach((cell, index) => this.#place(cell, index, poseOf(cell)));
  }

  /** Does nothing where the cell holds no piece of this kind. */
  pose(cell: Cell, pose: Pose): void {
    const index = this.cells.findIndex((candidate) => sameCell(candidate, cell));
    if (index >= 0) this.#place(cell, index, pose);
  }

  #place(cell: Cell, index: number, { width = 1, height = 1 }: Pose): void {
    scratch.position.set(cell.x, 0, cell.y);
    scratch.rotation.y = this.angleOf(cell);
    scratch.scale.set(width, height, width).addScalar(1e-4); // A scale of 0 has no normals.
    scratch.updateMatrix();
    this.mesh.setMatrixAt(index, scratch.matrix);
    this.mesh.instanceMatrix.needsUpdate = true;
  }
}
