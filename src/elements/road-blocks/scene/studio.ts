import { Color, type MeshStandardMaterial } from 'three';

const STUDIO = /* glsl */ `
  uniform vec3 mood;

  float softbox(vec3 ray, vec3 towards, vec2 size, float blur) {
    vec3 across = normalize(cross(towards, vec3(0.0, 0.0, -1.0)));
    vec2 at = abs(vec2(dot(ray, across), dot(ray, cross(across, towards)))) - size;
    return step(0.0, dot(ray, towards)) * (1.0 - smoothstep(-blur, blur, max(at.x, at.y)));
  }

  vec3 studio(vec3 ray, float roughness) {
    float blur = 0.03 + roughness * roughness * 2.0;
    vec3 sky = mix(vec3(0.09, 0.1, 0.13), vec3(0.45, 0.48, 0.54), ray.y);
    vec2 tiles = abs(fract(ray.xz / (0.35 - min(ray.y, 0.0)) * 0.9) - 0.5);
    float seams = smoothstep(0.44, 0.5, max(tiles.x, tiles.y)) * max(0.0, 1.0 - roughness * 4.0);
    vec3 light = mix(vec3(0.02, 0.03, 0.05) + seams * 0.14, sky, smoothstep(-blur, blur, ray.y));
    light += mood * 0.7 * exp(-abs(ray.y) / (0.04 + blur * 0.3)) * (1.0 - roughness);
    float bright = softbox(ray, normalize(vec3(-0.55, 0.75, -0.35)), vec2(0.3, 0.22), blur) * 5.0
      + softbox(ray, normalize(vec3(0.85, 0.45, 0.2)), vec2(0.07, 0.42), blur) * 2.5;
    return light + bright / (1.0 + roughness * 8.0);
  }
`;

const REFLECT = /* glsl */ `
  // Seen as if from close by, so that the sheen moves across flat faces despite the flat camera.
  vec3 studioView = normalize(vec3(geometryPosition.xy * 0.055, -1.0));
  vec3 studioRay = (vec4(reflect(studioView, geometryNormal), 0.0) * viewMatrix).xyz;
  radiance += studio(studioRay, material.roughness);
  #ifdef USE_CLEARCOAT
    clearcoatRadiance += studio(studioRay, material.clearcoatRoughness);
  #endif
`;

/**
 * Something for the ball and the blocks to reflect: two softboxes, the floor and the board's edge
 * light. It is a formula, because filtering an environment map can hold up the first frame by seconds.
 */
export class Studio {
  readonly mood = new Color();

  reflectIn<Material extends MeshStandardMaterial>(material: Material): Material {
    material.onBeforeCompile = (shader) => {
      shader.uniforms.mood = { value: this.mood };
      shader.fragmentShader =
        STUDIO + shader.fragmentShader.replace('#include <lights_fragment_maps>', REFLECT);
    };
    return material;
  }
}
