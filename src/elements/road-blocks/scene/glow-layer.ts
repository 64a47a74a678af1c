import {
  CustomBlending,
  DoubleSide,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  OneFactor,
  PlaneGeometry,
  ShaderMaterial,
} from 'three';
import type { Cell } from '../../../core/model/grid.js';
import { GLOW_FRAGMENT, GLOW_VERTEX, SHAPE } from './glow-shader.js';

export interface Glow {
  shape: keyof typeof SHAPE;
  /** In cells; it may lie between them. */
  at: Cell;
  height?: number;
  /** The quad's side, or its width where it has a `length`. */
  size: number;
  length?: number;
  angle?: number;
  colour: number;
  strength?: number;
  /** What it means is up to the shape. */
  detail?: number;
}

const FLOATS_A_GLOW = 12;
/** Two for each cell of the largest board, and room for effects. */
const CAPACITY = 4096;

/** All the light on the board, listed anew for each frame and drawn in one call. */
export class GlowLayer {
  readonly mesh: Mesh;
  readonly #geometry = new InstancedBufferGeometry();
  readonly #buffer = new InstancedInterleavedBuffer(
    new Float32Array(CAPACITY * FLOATS_A_GLOW),
    FLOATS_A_GLOW,
  );
  readonly #time = { value: 0 };

  constructor() {
    const quad = new PlaneGeometry();
    this.#geometry.setIndex(quad.index).setAttribute('position', quad.getAttribute('position'));
    ['place', 'form', 'paint'].forEach((name, index) => {
      this.#geometry.setAttribute(name, new InterleavedBufferAttribute(this.#buffer, 4, index * 4));
    });
    const material = new ShaderMaterial({
      vertexShader: GLOW_VERTEX,
      fragmentShader: GLOW_FRAGMENT,
      uniforms: { time: this.#time },
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
      // Colour adds light and alpha takes it away, so one quad can be a dark pit with a bright rim.
      blending: CustomBlending,
      blendSrc: OneFactor,
    });
    this.mesh = new Mesh(this.#geometry, material);
    this.mesh.frustumCulled = false;
  }

  begin(time: number): void {
    this.#time.value = time;
    this.#geometry.instanceCount = 0;
  }

  add({
    shape,
    at,
    height = 0.01,
    size,
    length = size,
    angle = 0,
    colour,
    strength = 1,
    detail = 0,
  }: Glow): void {
    if (strength <= 0 || this.#geometry.instanceCount === CAPACITY) return;
    const rgb = [16, 8, 0].map((shift) => ((colour >> shift) & 0xff) / 0xff);
    const values = [
      at.x,
      height,
      at.y,
      angle,
      length,
      size,
      SHAPE[shape],
      detail,
      ...rgb,
      strength,
    ];
    this.#buffer.set(values, this.#geometry.instanceCount++ * FLOATS_A_GLOW);
  }

  end(): void {
    this.#buffer.clearUpdateRanges();
    this.#buffer.addUpdateRange(0, this.#geometry.instanceCount * FLOATS_A_GLOW);
    this.#buffer.needsUpdate = true;
  }
}
