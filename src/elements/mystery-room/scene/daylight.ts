/** The world outside, and the shafts of sun that it sends in. */
import { Random, range } from '../../../core/model/index.js';
import { asBackdrop, Paint, type Painting } from '../../../core/stage/index.js';
import {
  BufferAttribute,
  DoubleSide,
  Mesh,
  PlaneGeometry,
  Vector3,
  type BufferGeometry,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { SIZES, toRoom, type Furnishing } from '../content/plan.js';
import { WINDOW } from './furniture/hangings.js';
import { SUNWARD } from './room-shader.js';
import { glare, motes } from './materials.js';

const SPECKS = 45;

/** A backdrop behind a window or the exit, wide enough to fill it from any angle. */
export function viewThrough(opening: Furnishing, picture: Painting): Mesh {
  const material = new Paint({ map: picture });
  const view = new Mesh(new PlaneGeometry(9, 6.5), material);
  view.position.set(...toRoom(opening, [0, opening.kind === 'exit' ? 2.2 : 3, -0.7]));
  view.renderOrder = 1;
  view.rotation.y = (opening.turns * Math.PI) / 2;
  return asBackdrop(view);
}

/** Upright sheets of light, each brightest in its middle and at the glass. */
export function sunShafts(window: Furnishing): Mesh {
  const sheets = [-0.4, -0.27, -0.06, 0.06, 0.27, 0.4].map((share) => sheet(window, share));
  const material = glare({ color: 0xe8d2a8, side: DoubleSide, opacity: 0.055 });
  // Not a kit, whose parts each have one colour: these fade from vertex to vertex.
  return new Mesh(mergeGeometries(sheets), material);
}

function sheet(window: Furnishing, share: number): BufferGeometry {
  const geometry = new PlaneGeometry(1, 1, 2, 4).translate(0.5, 0.5, 0);
  const points = geometry.getAttribute('position');
  const fades = new BufferAttribute(new Float32Array(points.count * 4).fill(1), 4);
  for (let vertex = 0; vertex < points.count; vertex++) {
    const [along, up] = [points.getX(vertex), points.getY(vertex)];
    const y = WINDOW.sill + up * (WINDOW.top - WINDOW.sill);
    const point = new Vector3(...toRoom(window, [share * SIZES.window[0], y, 0]));
    point.addScaledVector(SUNWARD, (along * y) / -SUNWARD.y);
    points.setXYZ(vertex, point.x, point.y, point.z);
    fades.setW(vertex, up % 1 === 0 ? 0 : 1 - along);
  }
  return geometry.setAttribute('color', fades);
}

/** Specks that hang in the sunlight. */
export function dust(window: Furnishing, spot: Painting): Mesh {
  const random = new Random('dust');
  const specks = range(SPECKS).map(() => {
    const y = random.between(WINDOW.sill, WINDOW.top);
    const atGlass = toRoom(window, [random.between(-0.45, 0.45) * SIZES.window[0], y, 0]);
    return new Vector3(...atGlass).addScaledVector(SUNWARD, random.between(0.3, y * 1.3));
  });
  const cloud = motes(spot, 0.06, SPECKS);
  cloud.show(specks, ({ position }, speck) => position.copy(speck));
  return cloud.mesh;
}
