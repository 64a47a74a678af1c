/** Joins placed models into one geometry. */
import type { BufferGeometry } from 'three';
import { rotated } from '../rules/layout.js';
import { toGeometry, type Arrays } from './geometry.js';

/** Where a model stands, and its quarter turns. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly turn: number;
}

function arraysOf(geometry: BufferGeometry): Arrays {
  const attributes = Object.entries({ ...geometry.attributes, index: geometry.index });
  const arrays = attributes.map(([name, attribute]) => [name, attribute?.array]);
  return Object.fromEntries(arrays) as Arrays;
}

/** Copies in one pass: Three.js's own merging would clone and transform each piece first. */
export function joined(pieces: readonly (readonly [BufferGeometry, Spot])[]): BufferGeometry {
  const sources = pieces.map(([geometry, spot]) => ({ ...arraysOf(geometry), spot }));
  const count = sources.reduce((sum, { role }) => sum + role.length, 0);
  const all: Arrays = {
    position: new Float32Array(count * 3),
    normal: new Float32Array(count * 3),
    paint: new Uint8Array(count * 4),
    stir: new Int8Array(count * 4),
    role: new Float32Array(count),
    index: new Uint32Array(sources.reduce((sum, { index }) => sum + index.length, 0)),
  };
  let [vertex, corner] = [0, 0];
  for (const { position, normal, paint, stir, role, index, spot } of sources) {
    const turnOnly = { x: 0, y: 0, z: 0, turn: spot.turn };
    copyPlaced(position, all.position.subarray(vertex * 3), spot);
    copyPlaced(normal, all.normal.subarray(vertex * 3), turnOnly);
    all.paint.set(paint, vertex * 4);
    all.stir.set(stir, vertex * 4);
    turnStir(all.stir.subarray(vertex * 4, vertex * 4 + stir.length), spot.turn);
    all.role.set(role, vertex);
    for (let at = 0; at < index.length; at++) all.index[corner++] = (index[at] ?? 0) + vertex;
    vertex += role.length;
  }
  return toGeometry(all);
}

function copyPlaced(from: Float32Array, to: Float32Array, { x, y, z, turn }: Spot): void {
  const [sine, cosine] = rotated(0, 1, turn);
  for (let at = 0; at < from.length; at += 3) {
    const across = from[at] ?? 0;
    const along = from[at + 2] ?? 0;
    to[at] = x + across * cosine + along * sine;
    to[at + 1] = y + (from[at + 1] ?? 0);
    to[at + 2] = z + along * cosine - across * sine;
  }
}

/** A model only stirs across and up. */
function turnStir(stir: Int8Array, turn: number): void {
  const [sine, cosine] = rotated(0, 1, turn);
  for (let at = 0; turn && at < stir.length; at += 4) {
    const across = stir[at] ?? 0;
    stir[at] = across * cosine;
    stir[at + 2] = -across * sine;
  }
}
