import { Box3, Scene, Vector3, type Group } from 'three';
import type { Job } from '../../../core/model/index.js';
import { releaseObject } from '../../../core/stage/index.js';
import type { RoomContext } from '../spec.js';
import { keyOf, type AssetLoader, type Look } from './asset-loader.js';
import { isometricCamera } from './camera-rig.js';

export const THUMBNAIL_PIXELS = 128;

/** A cell is this many tiles wide, so that outlines weigh as they do in the room. */
const CELL = 2;
const FILL = 0.9;
const LINE = 0.04;

/** A canvas that waits for the picture of this look. */
export type Blank = HTMLCanvasElement & { look?: Look };

/** A look's model, sized and placed to fill the top left cell. */
interface Sitter {
  readonly key: string;
  readonly meshes: Group;
}

/** Pictures of the real models, for the catalogue. Those wanted together share a draw. */
export class Thumbnails {
  readonly #camera = isometricCamera();
  readonly #pictures = new Map<string, HTMLCanvasElement>();

  constructor(
    private readonly assets: AssetLoader,
    private readonly context: RoomContext<'stage' | 'inBackground'> & {
      screen: { frame: Element };
    },
    /** Every picture must be asked for again. */
    private readonly onWiped: () => void,
  ) {
    this.#camera.updateMatrixWorld();
  }

  /** A reset of the GPU wipes 2D canvases: those on show, and the pictures kept here. */
  watch(canvas: HTMLCanvasElement): void {
    canvas.addEventListener('contextrestored', this.#forget);
  }

  readonly #forget = (): void => {
    this.#pictures.clear();
    this.onWiped();
  };

  async fill(canvases: readonly Blank[]): Promise<void> {
    await this.context.inBackground(this.#drawMissing(canvases));
    for (const canvas of canvases) {
      const picture = canvas.look && this.#pictures.get(keyOf(canvas.look));
      if (!picture) continue;
      const pen = canvas.getContext('2d');
      pen?.clearRect(0, 0, canvas.width, canvas.height);
      pen?.drawImage(picture, 0, 0);
    }
  }

  *#drawMissing(canvases: readonly Blank[]): Job<void> {
    const waiting: Sitter[] = [];
    for (const { look } of canvases) {
      if (!look || this.#pictures.has(keyOf(look))) continue;
      waiting.push({ key: keyOf(look), meshes: this.#inCell(look) });
      yield;
    }
    while (waiting.length > 0) {
      this.#drawSheet(waiting);
      yield;
    }
  }

  /** Takes as many as fit on the stage's canvas as it is: resizing that waits for the GPU. */
  #drawSheet(waiting: Sitter[]): void {
    const canvas = this.context.screen.frame.querySelector<HTMLCanvasElement>('.stage canvas');
    const width = Math.max(THUMBNAIL_PIXELS, canvas?.width ?? 0);
    const height = Math.max(THUMBNAIL_PIXELS, canvas?.height ?? 0);
    const [across, down] = [width / THUMBNAIL_PIXELS, height / THUMBNAIL_PIXELS];
    const columns = Math.floor(across);
    const cells = waiting
      .splice(0, columns * Math.floor(down))
      .map((sitter, index) => ({ ...sitter, x: index % columns, y: Math.floor(index / columns) }));

    const camera = Object.assign(this.#camera, {
      left: 0,
      right: across * CELL,
      top: 0,
      bottom: -down * CELL,
    });
    camera.updateProjectionMatrix();
    const scene = new Scene();
    for (const { meshes, x, y } of cells) {
      meshes.position.add(new Vector3(x * CELL, -y * CELL).applyQuaternion(camera.quaternion));
      scene.add(meshes);
    }
    const sheet = this.#paint(scene, width, height);
    for (const { key, x, y } of cells) {
      const picture = document.createElement('canvas');
      picture.width = picture.height = THUMBNAIL_PIXELS;
      picture.getContext('2d')?.drawImage(sheet, -x * THUMBNAIL_PIXELS, -y * THUMBNAIL_PIXELS);
      this.#pictures.set(key, picture);
      this.watch(picture);
    }
  }

  #paint(scene: Scene, width: number, height: number): HTMLCanvasElement {
    const { line } = this.assets.materials;
    const roomLine = line.value;
    line.value = LINE;
    try {
      return this.context.stage.paint({ scene, camera: this.#camera }, width, height);
    } finally {
      line.value = roomLine;
      // A tag that has just left the page will not free its materials again.
      releaseObject(scene, { keepMaterials: this.context.screen.frame.isConnected });
    }
  }

  #inCell(look: Look): Group {
    const { matrixWorld, matrixWorldInverse, position } = this.#camera;
    const model = this.assets.model(look);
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
      .set(CELL / 2, -CELL / 2, -position.length())
      .applyMatrix4(matrixWorld)
      .addScaledVector(middle, -scale);
    return meshes;
  }
}
