import { Group, Object3D, Vector3, type BufferGeometry } from 'three';
import { Kit } from '../../../../core/stage/index.js';
import { Solid, solidMesh, type SolidMesh } from '../materials.js';
import type { Joint, Part } from './figure.js';

/** Rigid parts on joints. They are moved within one mesh, which takes one draw call a pass. */
export class Puppet extends Group {
  readonly mesh: SolidMesh;
  readonly joints = new Map<Joint, Object3D>();
  readonly #spans: { joint: Object3D; start: number; end: number }[] = [];
  readonly #posed: BufferGeometry;
  readonly #atRest: BufferGeometry;

  constructor(parts: readonly Part[]) {
    super();
    const kit = new Kit();
    for (const { joint: name, parent, at, scale = 1, build } of parts) {
      const joint = new Object3D();
      joint.position.set(...at);
      joint.scale.setScalar(scale);
      if (parent) this.joints.get(parent)?.add(joint);
      this.joints.set(name, joint);
      const start = kit.vertices;
      build(kit);
      this.#spans.push({ joint, start, end: kit.vertices });
    }
    this.#atRest = kit.toGeometry();
    this.#posed = this.#atRest.clone();
    // Shadows on so small a figure are only blotches, and a little glow keeps her clear of the room.
    this.mesh = solidMesh(this.#posed, new Solid({ takesShadows: false }));
    this.mesh.frustumCulled = false;
    this.mesh.material.glow.set(0x140c08);
    this.add(this.mesh);
  }

  /** Moves the mesh to where the joints now are. */
  bend(): void {
    this.#spans[0]?.joint.updateMatrixWorld();
    const vector = new Vector3();
    for (const name of ['position', 'normal']) {
      const [from, to] = [this.#atRest.getAttribute(name), this.#posed.getAttribute(name)];
      for (const { joint, start, end } of this.#spans) {
        for (let vertex = start; vertex < end; vertex++) {
          vector.fromBufferAttribute(from, vertex);
          if (name === 'position') vector.applyMatrix4(joint.matrixWorld);
          else vector.transformDirection(joint.matrixWorld);
          to.setXYZ(vertex, vector.x, vector.y, vector.z);
        }
      }
      to.needsUpdate = true;
    }
  }
}
