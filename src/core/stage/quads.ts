import {
  CustomBlending,
  DoubleSide,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  PlaneGeometry,
  type ShaderMaterialParameters,
} from 'three';
import { Shader } from './shader.js';

const FIRST_CAPACITY = 256;
const FLOATS_AN_ATTRIBUTE = 4;

/** Any number of squares in one draw call, each placed and painted by a shader from its own numbers. */
export class Quads {
  readonly mesh: Mesh<InstancedBufferGeometry, Shader>;
  #buffer: InstancedInterleavedBuffer;

  /** `attributes` names the shader's `vec4`s. The last one is `paint`: red, green, blue and strength. */
  constructor(
    private readonly attributes: readonly string[],
    look: ShaderMaterialParameters,
  ) {
    const material = new Shader({
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
      blending: CustomBlending,
      ...look,
    });
    this.mesh = new Mesh(new InstancedBufferGeometry(), material);
    this.mesh.frustumCulled = false;
    this.#buffer = this.#allocate(FIRST_CAPACITY);
    this.clear();
  }

  clear(): void {
    this.mesh.geometry.instanceCount = 0;
  }

  /** `numbers` fill the attributes before `paint`. */
  add(numbers: readonly number[], colour: number, strength = 1): void {
    const index = this.mesh.geometry.instanceCount;
    if (index === this.#buffer.count) this.#buffer = this.#allocate(index * 2, this.#buffer.array);
    const { array, stride } = this.#buffer;
    let at = index * stride;
    for (const number of numbers) array[at++] = number;
    for (let shift = 16; shift >= 0; shift -= 8) array[at++] = ((colour >> shift) & 0xff) / 0xff;
    array[at] = strength;
    this.#buffer.needsUpdate = true;
    this.mesh.geometry.instanceCount = index + 1;
  }

  /** A buffer cannot grow on the GPU, so more room takes a new geometry. */
  #allocate(capacity: number, kept: ArrayLike<number> = []): InstancedInterleavedBuffer {
    const stride = this.attributes.length * FLOATS_AN_ATTRIBUTE;
    const buffer = new InstancedInterleavedBuffer(new Float32Array(capacity * stride), stride);
    const quad = new PlaneGeometry();
    const geometry = new InstancedBufferGeometry()
      .setIndex(quad.index)
      .setAttribute('position', quad.getAttribute('position'));
    this.attributes.forEach((name, index) => {
      const offset = index * FLOATS_AN_ATTRIBUTE;
      geometry.setAttribute(
        name,
        new InterleavedBufferAttribute(buffer, FLOATS_AN_ATTRIBUTE, offset),
      );
    });
    this.mesh.geometry.dispose();
    this.mesh.geometry = geometry;
    return buffer.set(kept, 0);
  }
}
