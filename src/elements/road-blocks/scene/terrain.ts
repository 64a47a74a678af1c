import { Group, Mesh, MeshBasicMaterial, MeshLambertMaterial, MeshStandardMaterial } from 'three';
import { findTiles, sizeOf, tileAt, type Cell, type Grid } from '../../../core/model/index.js';
import { discard, flat, geometryOf } from '../../../core/stage/index.js';
import { TILE } from '../rules/board.js';
import { paintFloor } from './floor-texture.js';
import type { Look } from './looks.js';
import { Pieces, type Pose } from './pieces.js';
import { angledSpring, blockShape, laserPosts, rimLightShape, rimShape, spring } from './shapes.js';
import type { Studio } from './studio.js';

/** What is solid on a board: its floor, rim, blocks, springs and laser posts. */
export class Terrain {
  readonly group = new Group();
  // Materials outlive boards, or each level would compile its shaders again.
  readonly #floor = new MeshLambertMaterial();
  readonly #rimLight = new MeshBasicMaterial();
  readonly #metal: MeshStandardMaterial;
  readonly #rim: MeshStandardMaterial;
  readonly #hardware: MeshStandardMaterial;
  readonly #block = blockShape();
  readonly #laser = geometryOf(laserPosts);
  readonly #spring = geometryOf(spring);
  readonly #angledSpring = geometryOf(angledSpring);
  #pieces: Pieces[] = [];

  constructor(studio: Studio) {
    const metal = (): MeshStandardMaterial =>
      studio.reflectIn(
        new MeshStandardMaterial({ metalness: 0.7, roughness: 0.4, flatShading: true }),
      );
    this.#metal = metal();
    this.#metal.vertexColors = true;
    this.#rim = metal();
    this.#hardware = studio.reflectIn(
      new MeshStandardMaterial({ vertexColors: true, metalness: 0.1, roughness: 0.35 }),
    );
    this.#rimLight.color = studio.mood;
  }

  build(grid: Grid, look: Look): void {
    this.#metal.color.set(look.block.colour);
    this.#metal.metalness = look.block.metalness;
    this.#rim.color.set(look.rim);
    discard(...this.group.children);
    this.#floor.map?.dispose();
    const { width, height } = sizeOf(grid);
    this.#floor.map = paintFloor(grid, look);
    const floor = new Mesh(flat(width, height), this.#floor);
    const rim = new Mesh(rimShape(width, height), this.#rim);
    const rimLight = new Mesh(rimLightShape(width, height), this.#rimLight);
    floor.receiveShadow = rim.castShadow = true;
    for (const mesh of [floor, rim, rimLight])
      mesh.position.set((width - 1) / 2, 0, (height - 1) / 2);

    const slant = (cell: Cell): number =>
      (tileAt(grid, cell) === TILE.risingSpring ? 1 : -1) * (Math.PI / 4);
    this.#pieces = [
      new Pieces(this.#block, this.#metal, findTiles(grid, TILE.wall)),
      new Pieces(this.#laser, this.#hardware, findTiles(grid, TILE.laser + TILE.timedLaser)),
      new Pieces(this.#spring, this.#hardware, findTiles(grid, TILE.spring)),
      new Pieces(
        this.#angledSpring,
        this.#hardware,
        findTiles(grid, TILE.risingSpring + TILE.fallingSpring),
        slant,
      ),
    ];
    this.group.add(floor, rim, rimLight, ...this.#pieces.map(({ mesh }) => mesh));
  }

  pose(cell: Cell, pose: Pose): void {
    for (const pieces of this.#pieces) pieces.pose(cell, pose);
  }

  poseAll(poseOf: (cell: Cell) => Pose): void {
    for (const pieces of this.#pieces) pieces.poseAll(poseOf);
  }
}
