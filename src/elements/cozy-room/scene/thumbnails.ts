import { Box3, Scene, Vector3, type Group } from 'three';
import type { Job } from '../../../core/model/job.js';
import { runInSlices } from '../../../core/runtime/slices.js';
import { releaseObject } from '../../../core/stage/release.js';

import { newItem } from '../rules/room.js';
import type { RoomContext } from '../spec.js';
import type { AssetLoader } from './asset-loader.js';
import { isometricCamera } from './camera-rig.js';

export const THUMBNAIL_PIXELS = 128;

const COLUMNS = 4;
/** A cell is this many tiles wide, so that outlines weigh as they do in the room. */
const CELL = 2;
const FILL = 0.9;
const LINE = 0.04;

interface Cell {
  readonly atlas: HTMLCanvasElement;
  readonly index: number;
}

/** Pictures of the real models, for the catalogue. Those wanted together share one draw. */
export class Thumbnails {
  readonly #camera = isometricCamera();
  readonly #cells = new Map<string, Promise<Cell>>();

  constructor(
    private readonly assets: AssetLoader,
    private readonly context: RoomContext,
  ) {
    this.#camera.updateMatrixWorld();
  }

  /** Draws the kind that each canvas names in `data-kind`. */
  async fill(canvases: readonly HTMLCanvasElement[]): Promise<void> {
    const kindOf = (canvas: HTMLCanvasElement): string => canvas.dataset.kind ?? '';
    const missing = [...new Set(canvases.map(kindOf))].filter((kind) => !this.#cells.has(kind));
    if (missing.length > 0) {
      const drawing = runInSlices(this.#drawAtlas(missing), this.context.signal);
      missing.forEach((kind, index) =>
        this.#cells.set(
          kind,
          drawing.then((atlas) => ({ atlas, index })),
        ),
      );
    }
    await Promise.all(
      canvases.map(async (canvas) => {
        const cell = await this.#cells.get(kindOf(canvas));
        if (!cell) return;
        const [column, row] = [cell.index % COLUMNS, Math.floor(cell.index / COLUMNS)];
        canvas
          .getContext('2d')
          ?.drawImage(cell.atlas, -column * THUMBNAIL_PIXELS, -row * THUMBNAIL_PIXELS);
      }),
    );
  }

  *#drawAtlas(kinds: readonly string[]): Job<HTMLCanvasElement> {
    const scene = new Scene();
    for (const [index, kind] of kinds.entries()) {
      scene.add(this.#inCell(kind, index));
      yield;
    }
    const rows = Math.ceil(kinds.length / COLUMNS);
    const camera = Object.assign(this.#camera, {
      left: 0,
      right: COLUMNS * CELL,
      top: 0,
      bottom: -rows * CELL,
    });
    camera.updateProjectionMatrix();
    const { line } = this.assets.materials;
    const roomLine = line.value;
    line.value = LINE;
    try {
      return this.context.stage.paint(
        { scene, camera },
        COLUMNS * THUMBNAIL_PIXELS,
        rows * THUMBNAIL_PIXELS,
      );
    } finally {
      line.value = roomLine;
      // A tag that has left the page meanwhile will not free its materials again.
      releaseObject(scene, { keepMaterials: this.context.frame.isConnected });
    }
  }

  #inCell(kind: string, index: number): Group {
    const { matrixWorld, matrixWorldInverse, position } = this.#camera;
    const model = this.assets.model(newItem(kind, ''));
    const seen = new Box3();
    const point = new Vector3();
    for (const geometry of [model.solid, model.veil]) {
      const points = geometry.getAttribute('position');
      for (let at = 0; at < points.count; at++)
        seen.expandByPoint(point.fromBufferAttribute(points, at).applyMatrix4(matrixWorldInverse));
    }
    const { x: width, y: height } = seen.getSize(point);
    // Small things are drawn a little smaller, which hints at their size.
    const scale = (CELL * FILL) / Math.max(width, height, 0.8);
    const middle = seen.getCenter(new Vector3()).applyMatrix4(matrixWorld);
    const meshes = this.assets.meshes(model);
    meshes.scale.setScalar(scale);
    meshes.position
      .set(
        ((index % COLUMNS) + 0.5) * CELL,
        -(Math.floor(index / COLUMNS) + 0.5) * CELL,
        -position.length(),
      )
      .applyMatrix4(matrixWorld)
      .addScaledVector(middle, -scale);
    return meshes;
  }
}
