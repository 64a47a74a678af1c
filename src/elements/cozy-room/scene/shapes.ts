/**
 * The primitives. `box` and `tube` stand upright; `soft` is a box with round edges, and `ball` an
 * ellipsoid. `ring`, `disc` and the figures in `figures.ts` face +z.
 */
import { Vector3 } from 'three';
import { range } from '../../../core/model/index.js';
import type { Triple } from '../../../core/stage/index.js';
import { circle, FIGURES, type Figure } from './figures.js';
import type { Part } from './parts.js';

export interface Vertex {
  readonly at: Vector3;
  readonly normal: Vector3;
}

/** Rows of vertices, with a quad between each four neighbours. */
export type VertexGrid = readonly (readonly Vertex[])[];

export interface Edge {
  readonly from: Vector3;
  readonly to: Vector3;
  /** Between two facets of a curve: the normal there, and the tangent of half their angle. */
  readonly curve?: { readonly normal: Vector3; readonly bend: number };
}

export interface Shape {
  readonly sheets: VertexGrid[];
  /** With none, it is rounded all over, and a hull outlines it. */
  readonly edges: Edge[];
}

/** Thinner than this, a prism is a plate with a single outline. */
const THIN = 0.035;
const CORNER_RADIUS = 0.13;
/** Sides that meet at less than about 35° make a curve. */
const SMOOTH = 0.8;

const direction = (around: number, up: number): Vector3 =>
  new Vector3(Math.cos(around) * Math.cos(up), Math.sin(up), Math.sin(around) * Math.cos(up));

const smooth = (sheet: VertexGrid): Shape => ({ sheets: [sheet], edges: [] });

function ball([width, height, depth]: Triple, detail: number): Shape {
  const radii = new Vector3(width, height, depth).divideScalar(2);
  const step = Math.PI / 2 / detail;
  return smooth(
    range(detail * 2 + 1).map((row) =>
      range(detail * 4 + 1).map((column) => {
        const unit = direction(column * step, (row - detail) * step);
        const at = unit.clone().multiply(radii);
        return { at: at.setY(at.y + radii.y), normal: unit.divide(radii).normalize() };
      }),
    ),
  );
}

/** The eight corners of a sphere, moved apart. */
function soft([width, height, depth]: Triple): Shape {
  const radius = Math.min(CORNER_RADIUS, width / 2, height / 2, depth / 2);
  const step = Math.PI / 6;
  const rows = [-3, -3, -2, -1, 0, 0, 1, 2, 3, 3].map((up, row) =>
    range(17).map((column) => {
      const quarter = Math.floor(column / 4) % 4;
      const normal = direction((quarter * 3 + (column % 4)) * step, up * step);
      // The first and last rows close the bottom and the top.
      const spread = row % 9 ? 1 : 0;
      const at = new Vector3(
        (width / 2 - radius) * (quarter % 3 ? -spread : spread),
        row < 5 ? radius : height - radius,
        (depth / 2 - radius) * (quarter < 2 ? spread : -spread),
      );
      return { at: at.addScaledVector(normal, radius), normal };
    }),
  );
  return smooth(rows);
}

function ring([width, height, thickness]: Triple): Shape {
  return smooth(
    range(9).map((row) =>
      range(21).map((column) => {
        const around = (column * Math.PI) / 10;
        const { x, y, z } = direction(around, (row * Math.PI) / 4);
        const normal = new Vector3(x, z, y);
        const at = new Vector3(
          (Math.cos(around) * (width - thickness)) / 2,
          (Math.sin(around) * (height - thickness) + height) / 2,
          0,
        );
        return { at: at.addScaledVector(normal, thickness / 2), normal };
      }),
    ),
  );
}

function prism(figure: Figure, { size, taper }: Part, isUpright: boolean): Shape {
  const [width, height, depth] = size;
  const point = ([u, v]: readonly [number, number], end: number): Vector3 => {
    const scale = end ? taper : 1;
    return isUpright
      ? new Vector3(u * width * scale, end * height, v * depth * scale)
      : new Vector3(u * width, (v + 0.5) * height, (end - 0.5) * depth);
  };
  const isThin = (isUpright ? height : depth) < THIN;
  const shape: Shape = { sheets: [], edges: [] };
  const cornerAt = (index: number, end: number): Vector3 =>
    point(figure.at(index % figure.length) ?? [0, 0], end);
  const loop = range(figure.length + 1);

  for (const end of [0, 1]) {
    const centre = point([0, 0], end);
    const normal = centre
      .clone()
      .sub(point([0, 0], 1 - end))
      .normalize();
    const rim = loop.map((index) => ({ at: cornerAt(index, end), normal }));
    shape.sheets.push([loop.map(() => ({ at: centre, normal })), rim]);
    if (isThin && !end) continue;
    for (const index of figure.keys())
      shape.edges.push({ from: cornerAt(index, end), to: cornerAt(index + 1, end) });
  }
  if (isThin) return shape;

  const sideNormal = (index: number): Vector3 => {
    const start = cornerAt(index, 0);
    const normal = cornerAt(index + 1, 0)
      .sub(start)
      .cross(cornerAt(index, 1).sub(start));
    return normal.normalize().multiplyScalar(Math.sign(normal.dot(start.sub(point([0, 0], 0)))));
  };
  for (const index of figure.keys()) {
    const own = sideNormal(index);
    const normals = [sideNormal(index - 1), sideNormal(index + 1)].map((next) =>
      next.dot(own) > SMOOTH ? next.add(own).normalize() : own,
    );
    const side = [0, 1].map((end) =>
      normals.map((normal, step) => ({ at: cornerAt(index + step, end), normal })),
    );
    const [normal = own] = normals;
    const curve = normal === own ? undefined : { normal, bend: Math.tan(normal.angleTo(own)) };
    shape.sheets.push(side);
    shape.edges.push({ from: cornerAt(index, 0), to: cornerAt(index, 1), curve });
  }
  return shape;
}

export function shapeOf(part: Part): Shape {
  const { shape, size } = part;
  const [width, , depth] = size;
  if (shape === 'ball') return ball(size, Math.max(...size) < 0.21 ? 2 : 4);
  if (shape === 'soft') return soft(size);
  if (shape === 'ring') return ring(size);
  const isRound = shape === 'tube' || shape === 'disc';
  const figure = isRound ? circle(width < 0.3 ? 12 : width < 1 ? 20 : 36) : FIGURES[shape];
  if (!figure) throw new RangeError(`There is no shape named "${shape}".`);
  return prism(figure, part, shape === 'tube' || (shape === 'box' && depth >= THIN));
}
