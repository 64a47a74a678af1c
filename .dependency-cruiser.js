/** The directions in which the code may depend. docs/architecture.md draws them. */

/** From the top. Those of one floor stand side by side, unaware of each other. */
const FLOORS = [
  ['element'],
  ['features'],
  ['runtime'],
  ['saves'],
  ['hud', 'input', 'stage', 'audio'],
  ['language', 'context'],
  ['model'],
];

const ENTRY = '^src/core/(features/)?[^/]+/index\\.ts$';
const GAME = '^src/elements/([^/]+)/';
const SHELL = '^src/(core/element/|elements/[^/]+/index\\.ts$)';
const PURE =
  '^src/(core/(model|language)/|elements/[^/]+/(authoring\\.ts$|(rules|content)/|features/[^/]+/(rules|content)/))';
const BANK_PARSERS = '/(papaparse|parse-xml|read-excel-file|fflate|entities)/';
const AT_LOAD = { dependencyTypesNot: ['type-only', 'dynamic-import'] };

const floorRules = FLOORS.flatMap((folders, floor) =>
  folders.map((folder) => ({
    name: `${folder}-imports-only-floors-below`,
    from: { path: `^src/core/${folder}/` },
    to: {
      path: '^src/',
      pathNot: `^src/core/(${[folder, ...FLOORS.slice(floor + 1).flat()].join('|')})/`,
    },
  })),
);

const rules = [
  ...floorRules,
  { name: 'no-circles', from: {}, to: { circular: true } },
  { name: 'every-import-resolves', from: {}, to: { couldNotResolve: true } },
  {
    name: 'core-folders-are-floors',
    from: {},
    to: { path: '^src/core/', pathNot: `^src/core/(${FLOORS.flat().join('|')})/` },
  },
  {
    name: 'enter-the-core-by-an-index',
    from: { pathNot: '^src/core/' },
    to: { path: '^src/core/', pathNot: ENTRY },
  },
  {
    name: 'enter-another-floor-by-its-index',
    from: { path: '^src/core/([^/]+)/' },
    to: { path: '^src/core/', pathNot: [ENTRY, '^src/core/$1/'] },
  },
  {
    name: 'no-game-imports-another',
    from: { path: GAME },
    to: { path: GAME, pathNot: '^src/elements/$1/' },
  },
  {
    name: 'shell-stays-light',
    comment: 'A page pays for no runtime, Three.js or Howler until a game is wanted.',
    from: { path: SHELL },
    to: {
      ...AT_LOAD,
      pathNot: [
        '^src/core/(element|saves|hud|language|context|model)/',
        '/locales/card\\.ts$',
        '/@?lit[/-]',
      ],
    },
  },
  {
    name: 'pure-code-stays-pure',
    comment: 'Node can run it, and a test can replay it.',
    from: { path: PURE },
    to: { pathNot: [PURE, '/(leven|jsep|jsonc-parser)/', BANK_PARSERS] },
  },
  {
    name: 'no-player-loads-a-question-bank',
    from: { path: '^src/', pathNot: ['/content/banks/', '/authoring\\.ts$'] },
    to: { path: ['/content/banks/', BANK_PARSERS] },
  },
  {
    name: 'three-stays-on-the-stage',
    from: { path: '^src/core/', pathNot: '^src/core/stage/' },
    to: { path: '/(@types/)?three/' },
  },
  {
    name: 'howler-is-one-lazy-chunk',
    from: { pathNot: '^src/core/audio/output\\.ts$' },
    to: { ...AT_LOAD, path: ['/howler/', '^src/core/audio/output\\.ts$'] },
  },
];

export default {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.ts$' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
