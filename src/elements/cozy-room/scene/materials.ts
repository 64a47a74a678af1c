import { Vector2, Vector4, type ShaderMaterialParameters } from 'three';
import { Shader } from '../../../core/stage/index.js';

/**
 * What a vertex is for. Surfaces and their outlines share one geometry, and so one draw call:
 * rounded parts get an inside-out `hull`, and every edge a ribbon that faces the camera. An edge
 * along a curved side only shows while it is the silhouette; its `paint` holds its normal and bend.
 */
export const ROLE = { lit: 0, glow: 1, hull: 2, edgeRight: 3, edgeLeft: 5 } as const;

/** A vertex's `stir` is how far idle life moves it, and then its tempo, in bytes of these sizes. */
export const STIR_UNIT = { tiles: 0.004, tempo: 0.125 };

const vertexShader = /* glsl */ `
  in vec4 paint;
  in float role;
  in vec4 stir;
  uniform vec2 life;
  uniform float line;
  uniform float halo;
  uniform vec4 ink;
  uniform vec4 tint;
  out vec4 colour;
  out float light;

  void main() {
    // Where a pet is keeps it out of step with the others.
    vec4 place = modelMatrix * vec4(position, 1.);
    float swing = sin(life.x * stir.w * ${STIR_UNIT.tempo} + place.x + place.z * .6) * life.y;
    vec4 seen = modelViewMatrix * vec4(position + stir.xyz * ${STIR_UNIT.tiles} * swing, 1.);
    vec3 facing = normalize(normalMatrix * normal);
    float width = line * (1. + halo);
    colour = role > 1.5 || halo > 0. ? ink : vec4(mix(paint.rgb, tint.rgb, tint.a), paint.a);
    light = role < .5 && halo == 0. ? dot(facing, vec3(-.4, .72, .57)) : 1.;
    // Outlines come forward a little, so that they do not sink into what the part stands on.
    if (role > 2.5) {
      vec2 along = normalize(facing.xy + 1e-5);
      vec3 outward = normalize(normalMatrix * (paint.rgb * 2. - 1.));
      bool shows = paint.a == 1. || abs(outward.z) < abs(cross(outward, facing).z) * paint.a;
      width = shows ? width + line * halo : 0.;
      seen.xyz += vec3(along * .3 + vec2(-along.y, along.x) * (role - 4.) * .5, .8) * width;
    } else if (role > 1.5) {
      seen.xyz += vec3(facing.xy * 1.1, length(facing.xy) * 1.8) * width;
    }
    gl_Position = projectionMatrix * seen;
  }
`;

/** Three flat tones. The colours are sRGB throughout, as an illustrator's would be. */
const fragmentShader = /* glsl */ `
  in vec4 colour;
  in float light;

  void main() {
    vec3 tone = light > .34 ? vec3(1.) : light > -.08 ? vec3(.97, .94, .94) : vec3(.89, .83, .87);
    fragColor = vec4(colour.rgb * tone, colour.a);
  }
`;

/** One scene's materials, which all run the same shader. */
export class Materials {
  /** The width of every outline, in tiles. */
  readonly line = { value: 0.05 };
  /** Seconds of idle life, and its strength. */
  readonly life = { value: new Vector2() };
  readonly #tint = { value: new Vector4(1, 0.16, 0.16, 0) };
  readonly #haloInk = { value: new Vector4(1, 1, 1, 1) };

  readonly solid = this.#create();
  /** Glass and shadows. */
  readonly veil = this.#create({ transparent: true, depthWrite: false });
  /** Drawn before the walls and only into the depth buffer, it leaves a hole with the sky behind. */
  readonly hole = this.#create({ colorWrite: false });
  readonly selected = this.#create({}, { tint: this.#tint });
  readonly halo = this.#create({ depthWrite: false }, { halo: { value: 1.6 }, ink: this.#haloInk });

  get all(): Shader[] {
    return [this.solid, this.veil, this.hole, this.selected, this.halo];
  }

  /** Turns the selected item red. */
  set refused(isRefused: boolean) {
    this.#tint.value.w = isRefused ? 0.62 : 0;
    this.#haloInk.value.set(1, isRefused ? 0.25 : 1, isRefused ? 0.25 : 1, 1);
  }

  #create(settings: ShaderMaterialParameters = {}, own: object = {}): Shader {
    const uniforms = {
      line: this.line,
      life: this.life,
      halo: { value: 0 },
      ink: { value: new Vector4(0.09, 0.06, 0.08, 1) },
      tint: { value: new Vector4(0, 0, 0, 0) },
      ...own,
    };
    return new Shader({ vertexShader, fragmentShader, uniforms, ...settings });
  }
}
