import { asBackdrop, Shader } from '../../../core/stage/index.js';
import { Mesh, PlaneGeometry } from 'three';
import { ORDER } from './asset-loader.js';

const vertexShader = /* glsl */ `
  out vec2 place;
  out float height;

  void main() {
    // Clouds keep their shape on any screen: the projection knows its proportions.
    float aspect = projectionMatrix[1][1] / projectionMatrix[0][0];
    place = position.xy * vec2(aspect, 1.) * 1.25 / sqrt(aspect);
    height = position.y;
    gl_Position = vec4(position.xy, 0., 1.);
  }
`;

const fragmentShader = /* glsl */ `
  in vec2 place;
  in float height;

  void main() {
    vec3 low = mix(vec3(1., .8, .82), vec3(1., .95, .86), smoothstep(-1.1, -.35, height));
    vec3 sky = mix(low, vec3(.6, .85, .98), smoothstep(-.5, .35, height));
    float row = floor(place.y / .55);
    vec2 at = vec2(mod(place.x + row * .47 + .3, 1.15) - .57, place.y - row * .55 - .2);
    float base = length(vec2(max(abs(at.x) - .15, 0.), at.y)) - .045;
    float puffs = min(length(at - vec2(-.04, .055)) - .085, length(at - vec2(.075, .03)) - .062);
    float cloud = smoothstep(0., .005, -min(base, puffs));
    fragColor = vec4(mix(sky, vec3(1.), cloud * (.55 + .25 * height)), 1.);
  }
`;

/** Fills the stage behind the room, and shows through its windows. */
export function createSky(): Mesh {
  const material = new Shader({ vertexShader, fragmentShader, depthTest: false });
  const sky = new Mesh(new PlaneGeometry(2, 2), material);
  return Object.assign(asBackdrop(sky), { renderOrder: ORDER.sky, frustumCulled: false });
}
