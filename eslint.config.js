import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import oldBrowserApis from './scripts/lint/old-browser-apis.js';
import oldBrowserCss from './scripts/lint/old-browser-css.js';

const TESTS = ['src/**/*.test.ts', 'scripts/**/*.test.ts', 'test/**/*.ts'];

const IMPURE = 'document window navigator localStorage performance setTimeout fetch Date';

export default defineConfig(
  // The template's imports resolve only in a new game, and test/integration/new-game.test.js lints one.
  { ignores: ['dist', 'site', 'scripts/new-game/template'] },
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  // These hand functions to a page, or run in one.
  {
    files: ['bench/**', 'demo/**', 'test/**', 'scripts/screenshots/**'],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ['**/*.ts'],
    ignores: TESTS,
    extends: [
      typescript.configs.strictTypeChecked,
      lit.configs['flat/recommended'],
      wc.configs['flat/recommended'],
    ],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-empty-object-type': [
        'error',
        { allowInterfaces: 'with-single-extends' },
      ],
      // `return doThis()` and `() => doThis()` are used for brevity where nothing is returned.
      '@typescript-eslint/no-confusing-void-expression': 'off',
    },
  },
  // What reaches a player runs in the browsers of scripts/oldest-browsers.js.
  {
    files: ['{src,integrations}/**/*.ts'],
    ignores: TESTS,
    plugins: { 'old-browsers': { rules: { apis: oldBrowserApis, css: oldBrowserCss } } },
    rules: { 'old-browsers/apis': 'error', 'old-browsers/css': 'error' },
  },
  // Pure code uses no DOM, clock or chance. Its imports are held by .dependency-cruiser.js.
  {
    files: ['src/core/{model,language}/**/*.ts', 'src/elements/**/{rules,content}/**/*.ts'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', ...IMPURE.split(' ')],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  // These stand beside the source's tsconfig.json, but belong to the build's.
  {
    files: ['*.config.ts'],
    languageOptions: { parserOptions: { projectService: false, project: 'scripts/tsconfig.json' } },
  },
  // These are run through Vite, as the demo's code is run.
  {
    files: ['scripts/english.ts', 'scripts/check-content.ts'],
    languageOptions: { parserOptions: { projectService: false, project: 'demo/tsconfig.json' } },
  },
  {
    files: TESTS,
    extends: [typescript.configs.recommended],
    languageOptions: { globals: { ...globals.browser, ...globals.mocha } },
    // Chai asserts with property access.
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },
);
