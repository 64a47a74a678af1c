import type { BufferGeometry, Material, Object3D } from 'three';
import { sameCell, type Cell } from '../../../core/model/index.js';
import { Copies } from '../../../core/stage/index.js';

export interface Pose {
  /** 1 is full size. */
  width?: number;
  height?: number;
}

/** All of a board's pieces of one kind. */
export class Pieces extends Copies {
  constructor(
    geometry: BufferGeometry,
    material: Material,
    private readonly cells: readonly Cell[],
    private readonly angleOf: (cell: Cell) => number,
  ) {
    super(geometry, material, cells.length);
  }

  poseAll(poseOf: (cell: Cell) => Pose): void {
    this.show(this.cells, (piece, cell) => this.#place(piece, cell, poseOf(cell)));
  }

  /** Does nothing where the cell holds no piece of this kind. */
  pose(cell: Cell, pose: Pose): void {
    const index = this.cells.findIndex((candidate) => sameCell(candidate, cell));
    if (index >= 0) this.move(index, (piece) => this.#place(piece, cell, pose));
  }

  #place(piece: Object3D, cell: Cell, { width = 1, height = 1 }: Pose): void {
    piece.position.set(cell.x, 0, cell.y);
    piece.rotation.y = this.angleOf(cell);
    piece.scale.set(width, height, width).addScalar(1e-4); // A scale of 0 has no normals.
  }
}
