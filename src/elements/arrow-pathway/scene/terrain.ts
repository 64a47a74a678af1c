import { findTiles, sizeOf, type Grid } from '../../../core/model/index.js';
import { asBackdrop, Paint } from '../../../core/stage/index.js';
import { BoxGeometry, BufferAttribute, Color, Group } from 'three';
import type { BufferGeometry } from 'three';
import { TILE } from '../rules/tiles.js';
import { drawBoard, drawScenery, type Extent } from './backdrop.js';
import { OBLIQUE } from './depth.js';
import { drawFittings } from './fittings.js';
import { COLOURS, type Theme } from './palette.js';
import { doorwayPicture } from './pictures.js';
import { Sketch } from './sketch.js';
import { LAYERED, MAX_CELLS, Stamps, type Layer } from './stamps.js';
import { drawUnderlay } from './underlay.js';

/** Unlit: each face has its shade painted on. */
function blockGeometry(): BufferGeometry {
  const geometry = new BoxGeometry();
  const normals = geometry.getAttribute('normal');
  const colours = new BufferAttribute(new Float32Array(normals.count * 4), 4);
  for (let vertex = 0; vertex < normals.count; vertex++) {
    const side = normals.getX(vertex) ? COLOURS.blockSide : COLOURS.block;
    const { r, g, b } = new Color(normals.getY(vertex) ? COLOURS.blockTop : side);
    colours.setXYZW(vertex, r, g, b, 1);
  }
  return geometry.setAttribute('color', colours).applyMatrix4(OBLIQUE);
}

const sheet = (layer: Layer): Stamps => new Stamps(new Sketch().toGeometry(), layer, 1);

/** All that stands still in a level, in five draw calls. */
export class Terrain {
  readonly group = new Group();
  readonly #scenery = sheet('scenery');
  readonly #board = sheet('board');
  readonly #fittings = sheet('fittings');
  readonly #doorways = new Stamps(doorwayPicture(), 'doorways', MAX_CELLS);
  readonly #blocks = new Stamps(blockGeometry(), 'blocks', MAX_CELLS, new Paint(LAYERED));

  constructor() {
    this.group.add(this.#scenery.mesh, this.#board.mesh, this.#blocks.mesh, this.#fittings.mesh);
    this.group.add(this.#doorways.mesh);
    asBackdrop(this.#scenery.mesh);
  }

  build(grid: Grid, theme: Theme): void {
    const { width, height } = sizeOf(grid);
    this.#redraw(this.#board, (sketch) => {
      drawBoard(sketch, width, height);
      drawUnderlay(sketch, grid, theme);
    });
    // Upwards and rightwards, so that each block hides the top and side of those before it.
    this.#blocks.show(findTiles(grid, TILE.block).sort((a, b) => b.y - a.y || a.x - b.x));
    this.#redraw(this.#fittings, (sketch) => drawFittings(sketch, grid, theme));
    this.#doorways.show(findTiles(grid, TILE.exit));
  }

  fillSky(theme: Theme, extent: Extent): void {
    this.#redraw(this.#scenery, (sketch) => drawScenery(sketch, theme, extent));
  }

  #redraw(stamps: Stamps, draw: (sketch: Sketch) => void): void {
    const sketch = new Sketch();
    draw(sketch);
    stamps.mesh.geometry.dispose();
    stamps.mesh.geometry = sketch.toGeometry();
    stamps.show([{ x: 0, y: 0 }]);
  }
}
