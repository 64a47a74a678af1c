/**
 * Three.js's renderer imports all its features, so no bundler can drop those that no game uses.
 * This swaps them for stand-ins that fail loudly; to use one, take it off its list. The build stops
 * when an upgrade moves one, and test/integration/trimming.test.js compares pictures with a whole Three.js.
 */
import type { Plugin } from 'vite';
import { pruneShader } from './prune-shader.js';

const refusal = (what: string): string => `${what} is left out by trim-three.ts`;
const refuse = (what: string): string => `() => { throw new Error('${refusal(what)}'); }`;

/** Parts of the renderer, and the little that it asks of each when a scene does not use them. */
const STAND_INS = {
  WebXRManager: `{
    enabled: false, isPresenting: false,
    addEventListener() {}, removeEventListener() {}, setAnimationLoop() {},
    getEnvironmentBlendMode() {}, dispose() {},
  }`,
  WebGLEnvironments: `{ get: (map) => (map ? (${refuse('An environment map')})() : null), dispose() {} }`,
  WebGLMorphtargets: `{ update: ${refuse('Morphing')} }`,
  WebGLUniformsGroups: `{ update: ${refuse('A uniforms group')}, dispose() {} }`,
  BackgroundBlurGenerator: `(${refuse('A blurred background')})()`,
  WebGLOutput: `(${refuse('An HDR output buffer')})()`,
};

const SHADERS =
  'backgroundCube cube equirect linedashed meshmatcap meshnormal meshphong meshtoon sprite vsm';

/** The shaders' switches for features that no game uses. */
const SWITCHES = `
  USE_ALPHAHASH USE_ANISOTROPY USE_ANISOTROPYMAP USE_AOMAP USE_BATCHING USE_BATCHING_COLOR USE_BUMPMAP
  USE_CLEARCOATMAP USE_CLEARCOAT_NORMALMAP USE_CLEARCOAT_ROUGHNESSMAP USE_DIFFUSE_ROUGHNESS
  USE_DIFFUSE_ROUGHNESSMAP USE_DISPERSION USE_DISPLACEMENTMAP USE_ENVMAP USE_INSTANCING_MORPH
  USE_IRIDESCENCE USE_IRIDESCENCEMAP USE_IRIDESCENCE_THICKNESSMAP USE_LIGHTMAP
  USE_LOGARITHMIC_DEPTH_BUFFER USE_METALNESSMAP USE_MORPHCOLORS USE_MORPHNORMALS USE_MORPHTARGETS
  USE_NORMALMAP USE_NORMALMAP_OBJECTSPACE USE_NORMALMAP_TANGENTSPACE USE_RETROREFLECTION
  USE_REVERSED_DEPTH_BUFFER USE_ROUGHNESSMAP USE_SHEEN USE_SHEEN_COLORMAP USE_SHEEN_ROUGHNESSMAP
  USE_SKINNING USE_SPECULARMAP USE_SPECULAR_COLORMAP USE_SPECULAR_INTENSITYMAP USE_TANGENT
  USE_THICKNESSMAP USE_TRANSMISSION USE_TRANSMISSIONMAP SHADOWMAP_TYPE_BASIC SHADOWMAP_TYPE_VSM
  NUM_CLIPPING_PLANES NUM_LIGHT_PROBE_GRIDS NUM_POINT_LIGHT_SHADOWS NUM_RECT_AREA_LIGHTS
  NUM_SUN_LIGHTS NUM_SUN_LIGHT_SHADOWS`;

const namesIn = (list: string): string[] => list.trim().split(/\s+/);

const OFF = namesIn(SWITCHES);
const isOn = (name: string): string => (name.startsWith('NUM_') ? `${name}>0` : `defined(${name})`);
/** Every shader includes the chunk that this goes in. */
const GUARD = `#if ${OFF.map(isOn).join('||')}\n#error ${refusal('A feature')}\n#endif`;

const withoutFeatures = (code: string): string =>
  code.replace(
    /`([^`]*)`/g,
    (_, glsl: string) => `\`${pruneShader(glsl, (name) => OFF.includes(name))}\``,
  );

type Replacement = [endOfPath: string, rewrite: (code: string) => string];

const REPLACEMENTS: Replacement[] = [
  ...Object.entries(STAND_INS).map(([name, value]): Replacement => [
    `/${name}.js`,
    () => `export function ${name}() { return ${value}; }`,
  ]),
  ...namesIn(SHADERS).map((name): Replacement => [
    `/ShaderLib/${name}.glsl.js`,
    () => `export const vertex = '#error ${refusal('This')}', fragment = vertex;`,
  ]),
  ['/ShaderChunk/common.glsl.js', (code) => code.replace('`', `\`\n${GUARD}`)],
];

export function trimThree(): Plugin {
  const unseen = new Set(REPLACEMENTS.map(([end]) => end));
  return {
    name: 'trim-three',
    enforce: 'pre',
    transform(code, id) {
      if (!id.includes('/three/src/')) return undefined;
      const pruned = id.endsWith('.glsl.js') ? withoutFeatures(code) : code;
      const [end = '', rewrite] = REPLACEMENTS.find(([each]) => id.endsWith(each)) ?? [];
      unseen.delete(end);
      return { code: rewrite?.(pruned) ?? pruned, map: null };
    },
    buildEnd(error) {
      if (!error && unseen.size > 0)
        this.error(`Three.js no longer has ${[...unseen].join(', ')}.`);
    },
  };
}
