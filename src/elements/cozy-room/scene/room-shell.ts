import { Group, Mesh, PlaneGeometry } from 'three';
import { clamp } from '../../../core/model/index.js';
import { discard, Paint, Painting } from '../../../core/stage/index.js';
import { SIDES, type Finish, type Side } from '../content/finishes.js';
import { rotated } from '../rules/layout.js';
import { WALL_HEIGHT, WALLS, type Room, type Size } from '../rules/room.js';
import { OVER_RUGS, type AssetLoader } from './asset-loader.js';
import { buildModel } from './geometry.js';
import { paintFinish, PATTERN_TILES } from './patterns.js';

export const WALL_THICKNESS = 0.24;
export const SLAB_THICKNESS = 0.4;

const TEXTURE_PIXELS = 512;
const QUARTER = Math.PI / 2;

const blankTexture = (): Painting =>
  new Painting(TEXTURE_PIXELS, TEXTURE_PIXELS, undefined, { tiled: true });

/** A plane from the origin along +x and +y, with the pattern at its true size. */
function papered(width: number, height: number, material: Paint): Mesh {
  const geometry = new PlaneGeometry(width, height).translate(width / 2, height / 2, 0);
  const uv = geometry.getAttribute('uv');
  for (let at = 0; at < uv.count; at++)
    uv.setXY(at, (uv.getX(at) * width) / PATTERN_TILES, (uv.getY(at) * height) / PATTERN_TILES);
  return new Mesh(geometry, material);
}

/** The floor, the four walls, and the grid that shows during a drag. */
export class RoomShell {
  readonly root = new Group();
  /** What is added to one of these comes and goes with that wall. */
  readonly walls = WALLS.map(() => new Group());
  readonly #textures = { walls: blankTexture(), floor: blankTexture() };
  readonly #floorMaterial = new Paint({ map: this.#textures.floor });
  readonly #wallMaterials = WALLS.map(() => new Paint({ map: this.#textures.walls }));
  readonly #finishes: Partial<Record<Side, Finish>> = {};
  #built: Group[] = [];
  #grid: Group | undefined;
  #size = '';

  constructor(private readonly assets: AssetLoader) {
    this.root.add(...this.walls);
  }

  set showsGrid(isShown: boolean) {
    if (this.#grid) this.#grid.visible = isShown;
  }

  show(room: Room): void {
    if (String(room.size) !== this.#size) this.#build(room.size);
    for (const side of SIDES) {
      if (room[side] === this.#finishes[side]) continue;
      this.#finishes[side] = room[side];
      this.#textures[side].repaint((pen) => paintFinish(pen.canvas, room[side]));
    }
  }

  /** Lowers the walls that would hide the room from a view, which may be between two steps. */
  face(view: number): void {
    this.walls.forEach((wall, turn) => {
      const angle = (view + 0.5 - turn) * QUARTER;
      const height = clamp(Math.cos(angle) * 1.5, 0, 1);
      wall.visible = height > 0.02;
      wall.scale.y = Math.max(height, 0.02);
      // The wall on the left is turned from the light, as the items' right sides are.
      const shade = clamp(0.5 - Math.sin(angle), 0, 1);
      this.#wallMaterials[turn]?.color.setRGB(1 - 0.08 * shade, 1 - 0.19 * shade, 1 - 0.18 * shade);
    });
  }

  #build([width, depth]: Size): void {
    const build = (parts: string): Group => this.assets.meshes(buildModel(parts));
    const rim = 2 * WALL_THICKNESS;
    discard(...this.#built);
    this.#size = String([width, depth]);

    const slab = build(`
      box white ${width + rim},${SLAB_THICKNESS},${depth + rim} ${width / 2},${-SLAB_THICKNESS - 0.01},${depth / 2}
      box white ${width},.001,${depth} ${width / 2},-.006,${depth / 2}
      box shadow ${width + rim},.001,${depth + rim} ${width / 2},-.7,${depth / 2} mist flat`);
    slab.add(papered(width, depth, this.#floorMaterial).translateZ(depth).rotateX(-QUARTER));
    this.#grid = build(`
      box ink .045,.001,${depth} 1,${OVER_RUGS},${depth / 2} row=${Math.ceil(width) - 1}:1,0,0 glass flat
      box ink ${width},.001,.045 ${width / 2},${OVER_RUGS},1 row=${Math.ceil(depth) - 1}:0,0,1 glass flat`);
    this.showsGrid = false;
    this.root.add(slab, this.#grid);
    this.#built = [slab, this.#grid];

    this.#wallMaterials.forEach((material, turn) => {
      const [length, away] = turn % 2 ? [depth, width] : [width, depth];
      const wall = build(`
        box white ${length + rim},${WALL_HEIGHT},${WALL_THICKNESS} 0,0,${-WALL_THICKNESS / 2 - 0.01}
        box white ${length},${WALL_HEIGHT},.001 0,0,-.005
        box white ${length},.18,.01 0,0,.005`);
      const [east, south] = rotated(0, -away / 2, turn);
      wall.add(papered(length, WALL_HEIGHT, material).translateX(-length / 2));
      wall.position.set(width / 2 + east, 0, depth / 2 + south);
      wall.rotation.y = turn * QUARTER;
      this.walls[turn]?.add(wall);
      this.#built.push(wall);
    });
  }
}
