/**
 * Turns parts into geometry for the toon shader. The core's `Kit` cannot: outlines are made from
 * each shape's edges, and every vertex carries a role and an idle motion.
 */
import { BufferAttribute, BufferGeometry, Matrix4, Vector3 } from 'three';
import type { Triple } from '../../../core/stage/index.js';
import { ROLE, STIR_UNIT } from './materials.js';
import { readParts, type Part } from './parts.js';
import { shapeOf, type Edge, type VertexGrid, type Vertex } from './shapes.js';

export const LAYERS = ['solid', 'veil', 'hole'] as const;

/** One geometry for each material that it needs. */
export type Model = Readonly<Record<(typeof LAYERS)[number], BufferGeometry>>;

export interface Arrays {
  readonly position: Float32Array;
  readonly normal: Float32Array;
  readonly paint: Uint8Array;
  readonly stir: Int8Array;
  readonly role: Float32Array;
  readonly index: Uint32Array;
}

const OPACITY: Readonly<Record<string, number>> = { glass: 110, pane: 120, mist: 44 };

export function toGeometry({ position, normal, paint, stir, role, index }: Arrays): BufferGeometry {
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(position, 3))
    .setAttribute('normal', new BufferAttribute(normal, 3))
    .setAttribute('paint', new BufferAttribute(paint, 4, true))
    .setAttribute('stir', new BufferAttribute(stir, 4))
    .setAttribute('role', new BufferAttribute(role, 1))
    .setIndex(new BufferAttribute(index, 1));
}

const [first, second] = [new Vector3(), new Vector3()];

class Builder {
  readonly #position: number[] = [];
  readonly #normal: number[] = [];
  readonly #paint: number[] = [];
  readonly #role: number[] = [];
  readonly #index: number[] = [];
  /** Each part, with the number of vertices once it had been added. */
  readonly #parts: [Part, end: number][] = [];

  sheet(rows: VertexGrid, place: Matrix4, role: number, hex = 0, opacity = 255): void {
    const start = this.#role.length;
    const vertices = rows.flat();
    const width = vertices.length / rows.length;
    for (const { at, normal } of vertices) this.#vertex(at, normal, place, role, hex, opacity);

    const triangle = (a: number, b: number, c: number): void => {
      const [p, q, r] = [vertices[a], vertices[b], vertices[c]] as [Vertex, Vertex, Vertex];
      const facing = first
        .subVectors(q.at, p.at)
        .cross(second.subVectors(r.at, p.at))
        .dot(p.normal);
      if (Math.abs(facing) < 1e-10) return;
      // Surfaces are wound to face the way their normals do, and hulls the other way.
      const keeps = facing > 0 !== (role === ROLE.hull);
      this.#index.push(start + a, start + (keeps ? b : c), start + (keeps ? c : b));
    };
    for (let at = 0; at < vertices.length - width; at++) {
      if (at % width === width - 1) continue;
      triangle(at, at + 1, at + width);
      triangle(at + 1, at + width + 1, at + width);
    }
  }

  /** Four vertices on the edge itself, which the shader spreads into a ribbon. */
  edge({ from, to, curve }: Edge, place: Matrix4): void {
    const start = this.#role.length;
    const forward = to.clone().sub(from);
    const back = forward.clone().negate();
    const outward = curve?.normal.clone().transformDirection(place).toArray() ?? [];
    const hex = outward.reduce((sum, part) => (sum << 8) | Math.round((part + 1) * 127.5), 0);
    // A little over, so that rounding never leaves a side with no outline.
    const bend = curve ? curve.bend * 280 + 4 : 255;
    this.#vertex(from, back, place, ROLE.edgeLeft, hex, bend);
    this.#vertex(to, forward, place, ROLE.edgeRight, hex, bend);
    this.#vertex(to, forward, place, ROLE.edgeLeft, hex, bend);
    this.#vertex(from, back, place, ROLE.edgeRight, hex, bend);
    this.#index.push(start, start + 1, start + 2, start, start + 2, start + 3);
  }

  endPart(part: Part): void {
    this.#parts.push([part, this.#role.length]);
  }

  build(): BufferGeometry {
    return toGeometry({
      position: new Float32Array(this.#position),
      normal: new Float32Array(this.#normal),
      paint: new Uint8Array(this.#paint),
      stir: this.#stirs(),
      role: new Float32Array(this.#role),
      index: new Uint32Array(this.#index),
    });
  }

  #stirs(): Int8Array {
    const stirs = new Int8Array(this.#role.length * 4);
    let vertex = 0;
    for (const [{ stir, joint }, end] of this.#parts) {
      const [rock, swell, tempo] = stir;
      for (; tempo > 0 && vertex < end; vertex++) {
        const { x, y } = first.fromArray(this.#position, vertex * 3);
        stirs[vertex * 4] = ((joint.y - y) * rock) / STIR_UNIT.tiles;
        stirs[vertex * 4 + 1] = ((x - joint.x) * rock + y * swell) / STIR_UNIT.tiles;
        stirs[vertex * 4 + 3] = tempo / STIR_UNIT.tempo;
      }
      vertex = end;
    }
    return stirs;
  }

  #vertex(
    at: Vector3,
    normal: Vector3,
    place: Matrix4,
    role: number,
    hex: number,
    opacity: number,
  ): void {
    first.copy(at).applyMatrix4(place);
    second.copy(normal).transformDirection(place);
    this.#position.push(first.x, first.y, first.z);
    this.#normal.push(second.x, second.y, second.z);
    this.#paint.push(hex >> 16, (hex >> 8) & 255, hex & 255, opacity);
    this.#role.push(role);
  }
}

/** `main` is the item's own colour. */
export function buildModel(parts: string, main = 0xffffff, stretch?: Triple): Model {
  const [solid, veil, hole] = [new Builder(), new Builder(), new Builder()];
  for (const part of readParts(parts, main)) {
    const { sheets, edges } = shapeOf(part);
    const { flags, hex } = part;
    const opacity = flags.map((flag) => OPACITY[flag]).find(Boolean);
    const role = opacity || flags.includes('glow') ? ROLE.glow : ROLE.lit;
    for (const place of part.places) {
      if (stretch) place.premultiply(new Matrix4().makeScale(...stretch));
      for (const sheet of sheets) {
        (opacity ? veil : solid).sheet(sheet, place, role, hex, opacity);
        if (flags.includes('pane')) hole.sheet(sheet, place, role);
      }
      if (flags.includes('flat')) continue;
      if (edges.length === 0) for (const sheet of sheets) solid.sheet(sheet, place, ROLE.hull);
      for (const edge of edges) solid.edge(edge, place);
    }
    for (const builder of [solid, veil, hole]) builder.endPart(part);
  }
  return { solid: solid.build(), veil: veil.build(), hole: hole.build() };
}
