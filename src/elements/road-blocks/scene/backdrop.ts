import { Color, Mesh, Vector2 } from 'three';
import { flat, Shader } from '../../../core/stage/index.js';
import { BACKDROPS, type Look } from './looks.js';

const VERTEX = /* glsl */ `
  out vec2 ground;

  void main() {
    ground = (modelMatrix * vec4(position, 1.0)).xz;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  uniform vec3 mood;
  uniform vec3 depths;
  uniform vec2 size;
  uniform int pattern;
  in vec2 ground;

  // In the order of BACKDROPS.
  float marks(vec2 at, float pixel) {
    vec2 inCell = abs(fract(at) - 0.5);
    if (pattern == 0) return 1.0 - min(min(inCell.x, inCell.y) / pixel, 1.0);
    if (pattern == 1) return 0.6 * smoothstep(-pixel, pixel, abs(fract((at.x + at.y) * 0.4) - 0.5) - 0.3);
    if (pattern == 2) return 0.8 * smoothstep(-pixel, pixel, 0.14 - min(length(inCell), length(0.5 - inCell)));
    if (pattern == 3) {
      vec2 chance = fract(sin(floor(at) * mat2(12.99, 78.23, 39.35, 11.14)) * 437.585);
      return 14.0 * chance.x * chance.y * max(0.0, 1.0 - length(fract(at) - 0.1 - 0.8 * chance.yx) / (0.015 + pixel));
    }
    if (pattern == 4) return 1.3 * (1.0 - min(abs(inCell.x + inCell.y - 0.5) / (pixel * 1.4), 1.0));
    return smoothstep(-pixel, pixel, abs(fract(length(at) * 0.8) - 0.5) - 0.4);
  }

  void main() {
    vec2 fromCentre = ground - (size - 1.0) / 2.0;
    float away = length(max(abs(fromCentre) - size * 0.4, 0.0)) / max(size.x, size.y);
    vec3 tint = sqrt(mood);
    vec3 colour = depths + tint * (0.2 * exp(-away * 11.0) + 0.055 * exp(-away * 2.6));
    colour += marks(fromCentre, fwidth(ground.y)) * (tint * 0.5 + 0.5) * 0.06 * exp(-away * 2.2);
    // Noise, or so dark a gradient would show its bands.
    colour += (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0;
    fragColor = vec4(colour, 1.0);
  }
`;

const EXTENT = 900;

/** The void that the board floats in: a faint pattern, far below, that its edge light falls on. */
export class Backdrop {
  readonly mesh: Mesh;
  readonly #size = new Vector2();
  readonly #depths = new Color();
  readonly #pattern = { value: 0 };

  constructor(mood: Color) {
    const uniforms = {
      mood: { value: mood },
      size: { value: this.#size },
      depths: { value: this.#depths },
      pattern: this.#pattern,
    };
    const material = new Shader({
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      uniforms,
    });
    this.mesh = new Mesh(flat(EXTENT), material);
    this.mesh.position.y = -0.9;
    this.mesh.renderOrder = 1; // After the board, which then hides most of its pixels.
  }

  show({ depths, backdrop }: Look, width: number, height: number): void {
    this.#size.set(width, height);
    // The shader writes its colour as it is.
    this.#depths.set(depths).convertLinearToSRGB();
    this.#pattern.value = BACKDROPS.indexOf(backdrop);
  }
}
