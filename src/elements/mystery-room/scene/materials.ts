import {
  AdditiveBlending,
  DoubleSide,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PointsMaterial,
  type Texture,
  type BufferGeometry,
  type MeshBasicMaterialParameters,
} from 'three';

export type SolidMesh = Mesh<BufferGeometry, MeshLambertMaterial>;

/** A model in its own colours, which casts and takes shadows. */
export function solidMesh(geometry: BufferGeometry): SolidMesh {
  const material = new MeshLambertMaterial({ vertexColors: true, shadowSide: DoubleSide });
  const mesh = new Mesh(geometry, material);
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}

const ADDED_LIGHT = {
  blending: AdditiveBlending,
  transparent: true,
  depthWrite: false,
  fog: false,
};

/** Light that is added to whatever lies behind it. */
export function glare(parameters: MeshBasicMaterialParameters): MeshBasicMaterial {
  return new MeshBasicMaterial({ ...ADDED_LIGHT, ...parameters });
}

export function motes(spot: Texture, size: number): PointsMaterial {
  return new PointsMaterial({
    ...ADDED_LIGHT,
    map: spot,
    size,
    color: 0xffd98a,
    toneMapped: false,
  });
}
