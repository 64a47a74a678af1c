import {
  DirectionalLight,
  Group,
  HemisphereLight,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  PointLight,
  SpotLight,
  Vector3,
  type Camera,
  type Texture,
} from 'three';
import { range } from '../../../core/model/index.js';
import { flat } from '../../../core/stage/index.js';
import { toRoom, type Kind, type RoomPlan, type Triple } from '../content/plan.js';
import { glare } from './materials.js';
import { COLOUR } from './palette.js';
import { CEILING_LAMP } from './walls.js';

/** The way that sunlight travels. Every room has its window on the left. */
export const SUNWARD = new Vector3(1, -0.6, 0.42).normalize();

const LAMPS_IN_A_ROOM = 3;

const SOURCES: Partial<Record<Kind, { at: Triple; strength: number; colour: number }>> = {
  lamp: { at: [0, 0.85, 0], strength: 7, colour: COLOUR.lampLight },
  light: { at: [0, 2.15, 0.2], strength: 8, colour: COLOUR.lampLight },
  fireplace: { at: [0, 0.65, 0.5], strength: 10, colour: 0xff8a3c },
};

/** One set of lights that follows her from room to room, so that no shader is compiled twice. */
export class Lighting extends Group {
  readonly #lamps;
  readonly #casters = [sun(), ceilingLamp()];

  constructor(spot: Texture) {
    super();
    const fill = new DirectionalLight(COLOUR.fill, 0.55);
    fill.position.set(2, 2.5, 5);
    this.add(new HemisphereLight(0xb4bfd6, 0x8f7460, 0.95), fill);
    for (const light of this.#casters) {
      light.castShadow = true;
      light.shadow.mapSize.set(1024, 1024);
      Object.assign(light.shadow, { autoUpdate: false, normalBias: 0.04, bias: -0.001 });
      this.add(light, light.target);
    }
    this.#lamps = range(LAMPS_IN_A_ROOM).map(() => ({
      light: new PointLight(0, 0, 9, 1.5),
      halo: new Mesh(new PlaneGeometry(2.6, 2.6), glare({ map: spot, opacity: 0.55 })),
    }));
    for (const { light, halo } of this.#lamps) this.add(light, halo);
  }

  enter({ furnishings }: RoomPlan): void {
    const sources = furnishings.flatMap((furnishing) => {
      const source = SOURCES[furnishing.kind];
      return source ? { ...source, at: toRoom(furnishing, source.at) } : [];
    });
    this.#lamps.forEach(({ light, halo }, index) => {
      const source = sources[index];
      if (!source) return;
      light.intensity = source.strength;
      halo.material.color.copy(light.color.set(source.colour));
      halo.position.copy(light.position.set(...source.at));
    });
  }

  /** Shadows are drawn again only when something that casts one has moved. */
  recast(): void {
    for (const { shadow } of this.#casters) shadow.needsUpdate = true;
  }

  face(camera: Camera): void {
    for (const { halo } of this.#lamps) halo.quaternion.copy(camera.quaternion);
  }
}

/** The walls shade the room, so this falls only through the window. */
function sun(): DirectionalLight {
  const light = new DirectionalLight(COLOUR.sun, 9);
  light.position.copy(SUNWARD).multiplyScalar(-14);

  Object.assign(light.shadow.camera, {
    left: -8,
    right: 8,
    top: 8.4,
    bottom: -4,
    near: 4,
    far: 24,
  });
  return light;
}

function ceilingLamp(): SpotLight {
  const light = new SpotLight(0xffd2a0, 15, 0, 1.2, 0.7, 1.4);
  light.position.set(...CEILING_LAMP);
  light.target.position.set(CEILING_LAMP[0] - 0.6, 0, CEILING_LAMP[2]);

  light.shadow.radius = 2;
  light.shadow.camera.far = 14;
  return light;
}

/** A soft patch under her feet, which shows where a jump will land even in the dimmest corner. */
export function footShadow(spot: Texture): Mesh {
  const material = new MeshBasicMaterial({
    map: spot,
    color: 0,
    transparent: true,
    depthWrite: false,
    fog: false,
  });
  return new Mesh(flat(1.3).translate(0, 0.04, 0), material);
}
