/**
 * Three.js's renderer imports all its features, so no bundler can drop those that no game uses.
 * This swaps them for stand-ins that fail loudly; to use one, take it off its list. The build stops
 * when an upgrade moves one, and test/pages/trimming.test.js compares pictures with a whole Three.js.
 */
import type { Plugin } from 'vite';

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
  WebGLOutput: `(${refuse('An HDR output buffer')})()`,
};

const SHADERS =
  'backgroundCube cube equirect linedashed meshmatcap meshnormal meshphong meshtoon sprite vsm';

/** All the code of these lies inside `#if`s that no game meets. */
const SHADER_CHUNKS = `
  alphahash_pars_fragment aomap_fragment batching_pars_vertex bumpmap_pars_fragment
  clipping_planes_fragment envmap_fragment envmap_physical_pars_fragment envmap_vertex
  iridescence_fragment lightprobes_pars_fragment morphcolor_vertex morphnormal_vertex
  morphtarget_pars_vertex morphtarget_vertex skinning_pars_vertex skinning_vertex skinnormal_vertex
  transmission_fragment transmission_pars_fragment`;

/** The chunk's outer conditions, each around an error in place of its code. */
function emptiedChunk(name: string, code: string): string {
  const source = (code.split('`')[1] ?? '').replace(/\/\/.*|\/\*[\s\S]*?\*\//g, '');
  let [depth, emptied] = [0, ''];
  for (const line of source.trim().split(/\s*\n\s*/)) {
    if (depth === 0) emptied += `${line}\n#error ${refusal('This')}\n#endif\n`;
    const isUnconditional =
      depth === 0 ? !/^#\s*if/.test(line) : depth === 1 && /^#\s*el/.test(line);
    if (isUnconditional) throw new Error(`Three.js's ${name} now has code outside any #if.`);
    depth += Number(/^#\s*if/.test(line)) - Number(/^#\s*endif/.test(line));
  }
  return `export default ${JSON.stringify(emptied)};`;
}

const namesIn = (list: string): string[] => list.trim().split(/\s+/);

type Replacement = [endOfPath: string, rewrite: (code: string) => string];

const REPLACEMENTS = [
  ...Object.entries(STAND_INS).map(([name, value]): Replacement => [
    `/${name}.js`,
    () => `export function ${name}() { return ${value}; }`,
  ]),
  ...namesIn(SHADERS).map((name): Replacement => [
    `/ShaderLib/${name}.glsl.js`,
    () => `export const vertex = '#error ${refusal('This')}', fragment = vertex;`,
  ]),
  ...namesIn(SHADER_CHUNKS).map((name): Replacement => [
    `/ShaderChunk/${name}.glsl.js`,
    (code) => emptiedChunk(name, code),
  ]),
];

export function trimThree(): Plugin {
  const unseen = new Set(REPLACEMENTS.map(([end]) => end));
  return {
    name: 'trim-three',
    enforce: 'pre',
    transform(code, id) {
      const found = id.includes('/three/src/') && REPLACEMENTS.find(([end]) => id.endsWith(end));
      if (!found) return undefined;
      const [end, rewrite] = found;
      unseen.delete(end);
      return { code: rewrite(code), map: null };
    },
    buildEnd(error) {
      if (!error && unseen.size > 0)
        this.error(`Three.js no longer has ${[...unseen].join(', ')}.`);
    },
  };
}
