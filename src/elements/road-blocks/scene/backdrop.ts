import { Mesh, ShaderMaterial, Vector2, type Color } from 'three';
import { flat } from '../../../core/stage/index.js';

const VERTEX = /* glsl */ `
  varying vec2 ground;

  void main() {
    ground = (modelMatrix * vec4(position, 1.0)).xz;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  uniform vec3 mood;
  uniform vec2 size;
  varying vec2 ground;

  void main() {
    vec2 fromCentre = ground - (size - 1.0) / 2.0;
    float away = length(max(abs(fromCentre) - size * 0.4, 0.0)) / max(size.x, size.y);
    vec2 lines = 1.0 - min(abs(fract(ground) - 0.5) / fwidth(ground), 1.0);
    vec3 tint = sqrt(mood);
    vec3 colour = vec3(0.022, 0.028, 0.048) + tint * (0.2 * exp(-away * 11.0) + 0.055 * exp(-away * 2.6));
    colour += max(lines.x, lines.y) * (tint * 0.5 + 0.5) * 0.06 * exp(-away * 3.4);
    // Noise, or so dark a gradient would show its bands.
    colour += (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0;
    gl_FragColor = vec4(colour, 1.0);
  }
`;

const EXTENT = 900;

/** The void that the board floats in: a faint grid, far below, that its edge light falls on. */
export class Backdrop {
  readonly mesh: Mesh;
  readonly boardSize = new Vector2();

  constructor(mood: Color) {
    const uniforms = { mood: { value: mood }, size: { value: this.boardSize } };
    const material = new ShaderMaterial({
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      uniforms,
    });
    this.mesh = new Mesh(flat(EXTENT), material);
    this.mesh.position.y = -0.9;
    this.mesh.renderOrder = 1; // After the board, which then hides most of its pixels.
  }
}
