import { BufferAttribute, Color, type BufferGeometry, type ColorRepresentation } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

/** Gives every vertex one colour, for a material with `vertexColors`. */
export function coloured(geometry: BufferGeometry, colour: ColorRepresentation): BufferGeometry {
  const { count } = geometry.getAttribute('position');
  const colours = new BufferAttribute(new Float32Array(count * 3), 3);
  const { r, g, b } = new Color(colour);
  for (let vertex = 0; vertex < count; vertex++) colours.setXYZ(vertex, r, g, b);
  return geometry.setAttribute('color', colours);
}

/** Joins placed primitives, indexed or not, into one geometry that takes one draw call. */
export function merged(parts: readonly BufferGeometry[]): BufferGeometry {
  return mergeGeometries(parts.map((part) => (part.index ? part.toNonIndexed() : part)));
}
