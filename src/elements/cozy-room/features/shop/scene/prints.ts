/** The products' own images, on the pictures, posters and rugs that wear them. */
import { BufferGeometry, Float32BufferAttribute, Mesh, Vector3 } from 'three';
import { range } from '../../../../../core/model/index.js';
import { Paint, Painting, type Pen } from '../../../../../core/stage/index.js';
import { rotated, wallOf, type Solid } from '../../../rules/layout.js';
import type { Product, Shop } from '../rules/shop.js';
import { spotOf } from '../../../scene/asset-loader.js';
import type { SceneManager } from '../../../scene/scene-manager.js';

/** All the images in the room share one texture, and so one draw call. */
const PIXELS = 512;
/** Keeps a neighbouring image from bleeding in. */
const INSET = 0.96;

type Outline = readonly (readonly [x: number, y: number])[];

const ring = (corners: number, radius: number, start: number): Outline =>
  range(corners)
    .map((corner) => start + (corner * 2 * Math.PI) / corners)
    .map((angle) => [Math.cos(angle) * radius, Math.sin(angle) * radius]);
const [SQUARE, ROUND] = [ring(4, Math.SQRT1_2, Math.PI / 4), ring(32, 0.5, 0)];

/** The outline, its width and height, and the height and depth of its middle on the model. */
const FACES: Readonly<Record<string, readonly [Outline, number, number, number, number]>> = {
  picture: [SQUARE, 1.16, 0.76, 0.5, 0.115],
  poster: [SQUARE, 0.86, 1.24, 0.75, 0.065],
  rug: [SQUARE, 2.56, 1.76, 0.039, 0],
  'bath-mat': [SQUARE, 1.5, 0.7, 0.039, 0],
  'round-rug': [ROUND, 2.76, 2.76, 0.039, 0],
  'heart-rug': [ROUND, 1.1, 1.1, 0.039, -0.05],
};

export class Prints {
  readonly #painting = new Painting(PIXELS, PIXELS);
  readonly #meshes = new WeakMap<SceneManager, Mesh>();
  readonly #images = new Map<string, HTMLImageElement>();
  /** The images in the texture, row by row. */
  #cells: HTMLImageElement[] = [];

  constructor(
    private readonly shop: Shop,
    /** Hears that an image has come, or of the product whose image will not. */
    private readonly onSettled: (failed?: Pick<Product, 'id' | 'image'>) => void,
  ) {}

  readonly dress = (scene: SceneManager): void => {
    const worn = scene.layout.solids.flatMap((solid) => {
      const image = this.#imageOf(solid);
      return image?.naturalWidth ? { solid, image } : [];
    });
    const images = [...new Set(worn.map(({ image }) => image))];
    if (images.some((image) => !this.#cells.includes(image))) {
      this.#cells = images;
      this.#painting.repaint((pen) => this.#paint(pen));
    }
    const [places, uvs]: [number[], number[]] = [[], []];
    for (const { solid, image } of worn)
      if (scene.rig.shows(wallOf(solid))) this.#addFace(scene, solid, image, places, uvs);
    const mesh = this.#meshIn(scene);
    mesh.geometry.dispose();
    mesh.geometry = new BufferGeometry()
      .setAttribute('position', new Float32BufferAttribute(places, 3))
      .setAttribute('uv', new Float32BufferAttribute(uvs, 2));
  };

  get #columns(): number {
    return Math.ceil(Math.sqrt(this.#cells.length));
  }

  #cellOf(image: HTMLImageElement): [column: number, row: number] {
    const index = this.#cells.indexOf(image);
    return [index % this.#columns, Math.floor(index / this.#columns)];
  }

  #paint(pen: Pen): void {
    const side = PIXELS / this.#columns;
    pen.fillStyle = '#fff';
    pen.fillRect(0, 0, PIXELS, PIXELS);
    for (const image of this.#cells) {
      const [column, row] = this.#cellOf(image);
      pen.drawImage(image, column * side, row * side, side, side);
    }
  }

  #imageOf({ item }: Solid): HTMLImageElement | undefined {
    const sale = item.kind in FACES ? this.shop.saleOf(item) : undefined;
    const address = sale?.offer.image;
    if (!address) return undefined;
    if (!this.#images.has(address)) {
      const image = Object.assign(new Image(), { crossOrigin: 'anonymous', src: address });
      image.onload = () => this.onSettled();
      image.onerror = () => this.onSettled({ id: sale.product.id, image: address });
      this.#images.set(address, image);
    }
    return this.#images.get(address);
  }

  #meshIn(scene: SceneManager): Mesh {
    const known = this.#meshes.get(scene);
    if (known) return known;
    const mesh = new Mesh(new BufferGeometry(), new Paint({ map: this.#painting }));
    // Over the selected item, which is drawn late.
    scene.shell.root.add(Object.assign(mesh, { frustumCulled: false, renderOrder: 3 }));
    this.#meshes.set(scene, mesh);
    return mesh;
  }

  /** The image covers the face, and is cut rather than squeezed. */
  #addFace(
    scene: SceneManager,
    solid: Solid,
    image: HTMLImageElement,
    places: number[],
    uvs: number[],
  ): void {
    const face = FACES[solid.item.kind];
    if (!face) return;
    const [outline, width, height, up, forward] = face;
    const hangs = solid.entry.layer === 'wall';
    const [wide, tall, deep] = solid.entry.stretch ?? [1, 1, 1];
    const shape = (width * wide) / (height * (hangs ? tall : deep));
    const excess = image.naturalWidth / image.naturalHeight / shape;
    const [column, row] = this.#cellOf(image);
    const [actor, spot] = [scene.actors.get(solid.item.id), spotOf(solid)];
    actor?.root.updateMatrix();
    actor?.body.updateMatrix();
    const triangles = range(outline.length - 2).flatMap((at) => [0, at + 1, at + 2]);
    for (const [x = 0, y = 0] of triangles.map((corner) => outline[corner] ?? [])) {
      const [above, ahead] = hangs ? [y * height, 0] : [0, -y * height];
      const point = new Vector3(x * width * wide, (up + above) * tall, (forward + ahead) * deep);
      if (actor) point.applyMatrix4(actor.body.matrix).applyMatrix4(actor.root.matrix);
      else {
        [point.x, point.z] = rotated(point.x, point.z, spot.turn);
        point.add(spot);
      }
      places.push(point.x, point.y, point.z);
      uvs.push(
        (column + 0.5 + (x * INSET) / Math.max(1, excess)) / this.#columns,
        1 - (row + 0.5 - y * INSET * Math.min(1, excess)) / this.#columns,
      );
    }
  }
}
