/**
 * Three.js's renderer imports all its features, so no bundler can drop those that no game uses. The games
 * bring their own shaders, and this leaves out the rest; to use a part, take it off its list. The build stops
 * when an upgrade moves one, and test/integration/trimming.test.js compares pictures with a whole Three.js.
 */
import { Visitor, type Plugin } from 'vite';
import { edited, type Edit } from './edits.js';

const refuse = (what: string): string => `throw new Error('${what} is left out by trim-three.ts');`;
const namesIn = (list: string): string[] => list.trim().split(/\s+/);
const bodiesOf = (list: string, body: (name: string) => string): Record<string, string> =>
  Object.fromEntries(namesIn(list).map((name) => [name, body(name)]));

/** Functions, each with the little that the renderer asks of it when a scene does not use its feature. */
const BODIES: Readonly<Record<string, string>> = {
  WebXRManager: `return {
    enabled: false, isPresenting: false,
    addEventListener() {}, removeEventListener() {}, setAnimationLoop() {}, dispose() {},
  };`,
  // Three.js would switch on six at the start, and wait for the GPU over each.
  WebGLExtensions: `const asked = {};
    const get = (name) => (name in asked ? asked[name] : (asked[name] = gl.getExtension(name)));
    return { init() {}, get, has: (name) => get(name) !== null };`,
  WebGLEnvironments: 'return { get: () => null, dispose() {} };',
  WebGLMorphtargets: `return { update() { ${refuse('Morphing')} } };`,
  WebGLUniformsGroups: `return { update() { ${refuse('A uniforms group')} }, dispose() {} };`,
  WebGLOutput: refuse('An HDR output buffer'),
  WebGLShadowMap: 'this.render = () => {};',
  WebGLClipping: 'this.init = () => false;',
  WebGLLights: 'return { setup() {}, setupView() {}, state: { version: 0 } };',
  WebGLMaterials: `return {
    refreshMaterialUniforms(uniforms, material) { material.uniformsNeedUpdate = false; },
  };`,
  WebGLBackground: `return {
    addToRenderList() {}, dispose() {},
    render() {
      const { color, depth } = state.buffers;
      color.setClear(0, 0, 0, 0); color.setMask(true); depth.setMask(true); renderer.clear();
    },
  };`,
  WebGLUtils: `const known = {
    [UnsignedByteType]: gl.UNSIGNED_BYTE, [UnsignedIntType]: gl.UNSIGNED_INT,
    [RGBAFormat]: gl.RGBA, [RedFormat]: gl.RED, [DepthFormat]: gl.DEPTH_COMPONENT,
  };
  return { convert(format) { if (format in known) return known[format]; ${refuse('That format')} } };`,
  getParameters: `
    const vertex = _customShaders.getVertexShaderStage(material);
    const fragment = _customShaders.getFragmentShaderStage(material);
    _customShaders.update(material, vertex, fragment);
    const { vertexShader, fragmentShader, glslVersion, index0AttributeName } = material;
    return {
      vertexShader, fragmentShader, glslVersion, index0AttributeName,
      shaderType: material.type, shaderName: material.name, key: [vertex.id, fragment.id].join(),
      rendererExtensionParallelShaderCompile: extensions.has('KHR_parallel_shader_compile'),
      vertexAlphas: false, vertexTangents: false, morphTargetsCount: 0,
      morphTargets: false, morphNormals: false, morphColors: false,
    };`,
  getProgramCacheKey: 'return parameters.key;',
  getUniforms: 'return material.uniforms;',
  ...bodiesOf(
    'resolveIncludes replaceLightNums replaceClippingPlaneNums unrollLoops',
    () => 'return string;',
  ),
  ...bodiesOf(
    `generateShadowMapTypeDefine generateEnvMapModeDefine generateEnvMapBlendingDefine
      generateVertexExtensions updateMultisampleRenderTarget useMultisampledRTT`,
    () => 'return false;',
  ),
  ...bodiesOf(
    `renderTransmissionPass uploadCubeTexture setTextureCube setTexture3D setTexture2DArray
      rebindTextures updateTexture updateWireframeAttribute`,
    refuse,
  ),
};

/** What no game's scene has. The bundler drops the branches that ask for one. */
const NEVER = new Set([
  ...namesIn(`
    ArrayCamera BatchedMesh CompressedArrayTexture CompressedTexture CubeTexture Data3DTexture
    DataArrayTexture DataTexture ExternalTexture FramebufferTexture GLBufferAttribute
    HTMLTexture Light LightProbeGrid Line LOD MeshBasicMaterial MeshLambertMaterial MeshPhongMaterial
    MeshStandardMaterial MeshToonMaterial NodeMaterial Points ShadowMaterial SkinnedMesh Sprite SpriteMaterial
    VideoTexture WebGL3DRenderTarget WebGLArrayRenderTarget WebGLCubeRenderTarget XRRenderTarget
  `).map((name) => `is${name}`),
  'isPresenting',
  'needsLights',
  'wireframe',
]);
const ALWAYS = new Set(['isRawShaderMaterial']);

/** What a game's code imports, and could not draw. */
function leftOutIn(code: string): string[] {
  const [, list = ''] = /^import \{([^}]*)\} from 'three'/m.exec(code) ?? [];
  return list
    .split(',')
    .map((name) => name.trim())
    .filter((name) => NEVER.has(`is${name}`) || /^(?!Raw)\w+(Light|Material)$|^Fog/.test(name));
}

/** Tables that no game reads: of physical materials, and of the names of colours. */
const TABLES: Readonly<Record<string, RegExp>> = {
  'shaders/DFGLUTData.js': /(?<=const DATA = )[^;]+/,
  'math/Color.js': /(?<=const _colorKeywords = )[^;]+/,
};

export function trimThree(): Plugin {
  const unseen = new Set([...Object.keys(BODIES), ...NEVER, ...ALWAYS, ...Object.keys(TABLES)]);
  return {
    name: 'trim-three',
    enforce: 'pre',
    transform(code, id) {
      const [used] = id.includes('/node_modules/') ? [] : leftOutIn(code);
      if (used)
        this.error(
          `Three.js's ${used} is left out by trim-three.ts. A Paint or a Shader can stand for it.`,
        );
      const [file = '', table] = Object.entries(TABLES).find(([end]) => id.endsWith(end)) ?? [];
      if (table?.test(code)) {
        unseen.delete(file);
        return { code: code.replace(table, '{}'), map: null };
      }
      if (!/\/three\/src\/renderers\/(web|WebGLRenderer)/.test(id)) return undefined;
      const edits: Edit[] = [];
      const replace = (node: Omit<Edit, 'text'>, name: string, text: string): void => {
        edits.push({ start: node.start, end: node.end, text });
        unseen.delete(name);
      };
      const written = new Set<unknown>();
      new Visitor({
        FunctionDeclaration({ id: declared, body }) {
          const name = declared?.name ?? '';
          if (body && Object.hasOwn(BODIES, name)) replace(body, name, `{ ${BODIES[name]} }`);
        },
        ClassDeclaration(declaration) {
          const name = declaration.id?.name ?? '';
          if (Object.hasOwn(BODIES, name))
            replace(declaration, name, `function ${name}() { ${BODIES[name]} }`);
        },
        AssignmentExpression: ({ left }) => void written.add(left),
        MemberExpression(member) {
          const { computed, property } = member;
          const name = !computed && property.type === 'Identifier' ? property.name : '';
          if (!written.has(member) && (NEVER.has(name) || ALWAYS.has(name)))
            replace(member, name, String(ALWAYS.has(name)));
        },
      }).visit(this.parse(code));
      return { code: edited(code, edits), map: null };
    },
    buildEnd(error) {
      if (!error && unseen.size > 0)
        this.error(`Three.js no longer has ${[...unseen].join(', ')}.`);
    },
  };
}
