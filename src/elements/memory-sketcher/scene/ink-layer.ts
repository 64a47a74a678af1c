import {
  CustomBlending,
  DoubleSide,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  MinEquation,
  PlaneGeometry,
  ShaderMaterial,
} from 'three';
import { WIDEST_INK } from '../rules/ink.js';
import { segmentsOf, type Dot, type Drawing } from '../rules/strokes.js';

const VERTEX = /* glsl */ `
  attribute vec3 from; // x, y, radius
  attribute vec3 to;
  attribute vec3 paint;
  varying vec2 at;
  varying vec3 vFrom;
  varying vec3 vTo;
  varying vec3 vPaint;

  void main() {
    vFrom = from;
    vTo = to;
    vPaint = paint;
    vec2 along = normalize(to.xy - from.xy + 1e-7);
    float reach = max(from.z, to.z) + 0.005;
    at = (position.x < 0.0 ? from.xy : to.xy) + 2.0 * reach * (along * position.x + vec2(-along.y, along.x) * position.y);
    gl_Position = projectionMatrix * modelViewMatrix * vec4(at.x, 0.002, at.y, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  uniform float strength;
  varying vec2 at;
  varying vec3 vFrom;
  varying vec3 vTo;
  varying vec3 vPaint;

  void main() {
    vec2 line = vTo.xy - vFrom.xy;
    float share = clamp(dot(at - vFrom.xy, line) / max(dot(line, line), 1e-10), 0.0, 1.0);
    float edge = distance(at, vFrom.xy + line * share) - mix(vFrom.z, vTo.z, share);
    // Ink creeps a little along the paper's fibres.
    float fibres = sin(at.x * 410.0 + sin(at.y * 230.0) * 2.0) * sin(at.y * 370.0 + sin(at.x * 190.0) * 2.0);
    float pixel = fwidth(at.x) * 0.7;
    float cover = 1.0 - smoothstep(-pixel, pixel, edge + fibres * 0.0003);
    gl_FragColor = vec4(mix(vec3(1.0), vPaint + fibres * 0.015, cover * strength), 1.0);
  }
`;

const FLOATS_A_SEGMENT = 9;

export interface Lines {
  readonly strokes: Drawing;
  readonly colour: number;
  /** For dots that have no width of their own. */
  readonly width?: number;
}

/** Any amount of ink in one draw call: each segment is a capsule, so ends and joints are round. */
export class InkLayer {
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  readonly #strength = { value: 1 };
  #buffer = new InstancedInterleavedBuffer(new Float32Array(0), FLOATS_A_SEGMENT);

  constructor() {
    const material = new ShaderMaterial({
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      uniforms: { strength: this.#strength },
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
      // The darker wins, so capsules overlap without a seam, even when they are faint.
      blending: CustomBlending,
      blendEquation: MinEquation,
    });
    this.mesh = new Mesh(new InstancedBufferGeometry(), material);
    this.mesh.frustumCulled = false;
    this.#makeRoom(256);
  }

  /** From 0 to 1. */
  set strength(strength: number) {
    this.#strength.value = strength;
  }

  show(...groups: Lines[]): void {
    const floats = groups.flatMap(({ strokes, colour, width = WIDEST_INK }) => {
      const rgb = [16, 8, 0].map((shift) => ((colour >> shift) & 0xff) / 0xff);
      const end = ([x, y, own = width]: Dot): number[] => [x, y, own / 2];
      return strokes
        .flatMap(segmentsOf)
        .flatMap(([from, to]) => [...end(from), ...end(to), ...rgb]);
    });
    const count = floats.length / FLOATS_A_SEGMENT;
    if (count > this.#buffer.count) this.#makeRoom(count * 2);
    this.#buffer.set(floats, 0).needsUpdate = true;
    this.mesh.geometry.instanceCount = count;
  }

  #makeRoom(segments: number): void {
    this.mesh.geometry.dispose();
    this.#buffer = new InstancedInterleavedBuffer(
      new Float32Array(segments * FLOATS_A_SEGMENT),
      FLOATS_A_SEGMENT,
    );
    const quad = new PlaneGeometry();
    const geometry = new InstancedBufferGeometry()
      .setIndex(quad.index)
      .setAttribute('position', quad.getAttribute('position'));
    ['from', 'to', 'paint'].forEach((name, index) =>
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.#buffer, 3, index * 3)),
    );
    geometry.instanceCount = 0;
    this.mesh.geometry = geometry;
  }
}
