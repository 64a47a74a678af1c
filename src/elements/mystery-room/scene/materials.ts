import {
  AdditiveBlending,
  DoubleSide,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  type BufferGeometry,
  type MeshBasicMaterialParameters,
} from 'three';

export type SolidMesh = Mesh<BufferGeometry, MeshLambertMaterial>;

/** A faceted model in its own colours, which casts and takes shadows. */
export function solidMesh(geometry: BufferGeometry): SolidMesh {
  const material = new MeshLambertMaterial({ vertexColors: true, shadowSide: DoubleSide });
  const mesh = new Mesh(geometry, material);
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}

/** Light that is added to whatever lies behind it. */
export function glare(parameters: MeshBasicMaterialParameters): MeshBasicMaterial {
  return new MeshBasicMaterial({
    blending: AdditiveBlending,
    transparent: true,
    depthWrite: false,
    fog: false,
    ...parameters,
  });
}
