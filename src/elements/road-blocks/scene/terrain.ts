import { Group, Mesh } from 'three';
import { findTiles, sizeOf, type Cell, type Grid } from '../../../core/model/index.js';
import { discard, flat } from '../../../core/stage/index.js';
import { tileOn } from '../rules/tiles.js';
import { paintFloor } from './floor-texture.js';
import type { Look } from './looks.js';
import { Pieces, type Pose } from './pieces.js';
import { Shadows } from './shadows.js';
import { rimLightShape, rimShape, rimTopShape } from './shapes.js';
import { StudioPaint, type Studio } from './studio.js';
import { TILE_LOOKS, tilesWhere } from './tiles.js';

const SOLIDS = [...new Set(Object.values(TILE_LOOKS).flatMap(({ solid }) => solid ?? []))];

/** What is solid on a board: its floor, rim, blocks, springs and laser posts. */
export class Terrain {
  readonly group = new Group();
  readonly shadows: Shadows;
  // Paints outlive boards, or each level would compile its shader again.
  readonly #paints: Record<
    'floor' | 'shade' | 'rimLight' | 'block' | 'rim' | 'hardware',
    StudioPaint
  >;
  #pieces: Pieces[] = [];
  #cast: Mesh[] = [];

  constructor(private readonly studio: Studio) {
    const metal = { metalness: 0.7, roughness: 0.4, isFaceted: true };
    this.#paints = {
      floor: new StudioPaint(studio, {}),
      shade: new StudioPaint(studio, { isShadow: true, isFaceted: true }),
      rimLight: new StudioPaint(studio, { color: 0, glow: studio.mood }),
      block: new StudioPaint(studio, metal),
      rim: new StudioPaint(studio, metal),
      hardware: new StudioPaint(studio, { metalness: 0.1, roughness: 0.35 }),
    };
    this.shadows = new Shadows(this.#paints.shade);
  }

  build(grid: Grid, look: Look): void {
    const paints = this.#paints;
    paints.block.color.set(look.block.colour);
    paints.block.metalness = look.block.metalness;
    paints.rim.color.set(look.rim);
    discard(...this.group.children, ...this.#cast);
    const { width, height } = sizeOf(grid);
    const [x, z] = [(width - 1) / 2, (height - 1) / 2];
    paints.floor.map?.dispose();
    const tiles = paintFloor(grid, look);
    for (const paint of [paints.floor, paints.shade])
      paint.layOnGround(x, z, width, height).map = tiles;
    const floor = new Mesh(flat(width, height), paints.floor);
    const rim = new Mesh(rimShape(width, height), paints.rim);
    const rimLight = new Mesh(rimLightShape(width, height), paints.rimLight);
    for (const mesh of [floor, rim, rimLight]) mesh.position.set(x, 0, z);

    const slant = (cell: Cell): number => TILE_LOOKS[tileOn(grid, cell)].slant ?? 0;
    this.#pieces = SOLIDS.flatMap((solid) => {
      const cells = findTiles(
        grid,
        tilesWhere((each) => each.solid === solid),
      );
      return cells.length > 0 ? new Pieces(solid.shape(), paints[solid.paint], cells, slant) : [];
    });
    const meshes = this.#pieces.map(({ mesh }) => mesh);
    this.group.add(floor, rim, rimLight, ...meshes);
    this.shadows.fallFrom(this.studio.sunward);
    this.#cast = [
      this.shadows.cast(rim, rimTopShape(width, height)),
      ...meshes.map((mesh) => this.shadows.cast(mesh)),
    ];
  }

  pose(cell: Cell, pose: Pose): void {
    for (const pieces of this.#pieces) pieces.pose(cell, pose);
  }

  poseAll(poseOf: (cell: Cell) => Pose): void {
    for (const pieces of this.#pieces) pieces.poseAll(poseOf);
  }
}
