import { expect, test } from 'vitest';
import { readText } from './files.js';
import { checkImports, trimmed } from './trim-three.js';

const background = readText('node_modules/three/src/renderers/webgl/WebGLBackground.js');

test('stops at a change in the code that it replaces, and at no other', () => {
  const trim = (from: string, to: string) => trimmed(background.replace(from, to), new Set());
  expect(() => trim('let planeMesh;', 'let planeMesh = null;')).toThrow(/"WebGLBackground": "\w+"/);
  expect(trim('const _rgb', 'let _rgb')).toMatch(/let _rgb[^]*scene.background is left out/);
});

test.each([
  '{ Mesh, PointLight }',
  '{ Points as Dots }',
  '{ LineSegments }',
  '{ MeshPhysicalMaterial }',
  '* as THREE',
])('refuses import %s', (names) => {
  const code = `import { Color } from 'three';\nimport ${names} from 'three';`;
  expect(() => checkImports(code, 'scene.ts')).toThrow(/scene.ts imports .* leaves out/);
});

test('lets through what it draws, and types', () => {
  const code = "import { RawShaderMaterial, Line3, type Light } from 'three';";
  expect(() => checkImports(code, 'scene.ts')).not.toThrow();
});
