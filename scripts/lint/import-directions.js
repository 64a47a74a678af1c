/** Holds the directions in which the code may depend; docs/architecture.md gives the reasons. */
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path/posix';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const STATIC_IMPORT = /^(?:import|export)(?!\s+type\b)(?:[^'";]*?\sfrom)?\s+'([^']+)'/gm;

const SHELL = /^src\/elements\/[^/]+\/index\.ts$/;
const PURE = /^src\/(core\/model\/|elements\/[^/]+\/(rules\.ts|solver\.ts|rules\/|content\/))/;
const IMPURE_NAMES =
  /\b(document|window|navigator|localStorage|performance|setTimeout|Date|Math\.random)\b\s*[.(]/;

const gameOf = (path) => /^src\/elements\/([^/]+)\//.exec(path)?.[1];
const codeOf = (path) =>
  readFileSync(join(ROOT, path), 'utf8').replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, '');

/** A project path for a relative import, else the package's name as it stands. */
function resolve(source, importer) {
  return source.startsWith('.') ? join(dirname(importer), source).replace(/\.js$/, '.ts') : source;
}

/** A module with all that it statically imports, types aside. */
function reachedFrom(path, reached = new Set()) {
  if (reached.has(path)) return reached;
  reached.add(path);
  if (!path.startsWith('src/') || !existsSync(join(ROOT, path))) return reached;
  for (const [, source] of codeOf(path).matchAll(STATIC_IMPORT))
    reachedFrom(resolve(source, path), reached);
  return reached;
}

const isImpure = (path) =>
  path.startsWith('src/') ? IMPURE_NAMES.test(codeOf(path)) : /^(three|lit|howler)/.test(path);

function faultOf(file, target, isStatic) {
  if (file.startsWith('src/core/') && gameOf(target)) return 'The core never imports a game.';
  if (gameOf(file) && gameOf(target) && gameOf(file) !== gameOf(target))
    return 'A game never imports another; move what they share to the core.';
  if (isStatic && target === 'howler' && file !== 'src/core/audio/output.ts')
    return 'Only core/audio/output.ts imports Howler.';
  if (!isStatic) return undefined;
  const reached = SHELL.test(file) || PURE.test(file) ? [...reachedFrom(target)] : [];
  const heavy = SHELL.test(file) && reached.find((path) => /^(three|howler)/.test(path));
  if (heavy) return `A shell must not reach ${heavy} statically.`;
  const impure = PURE.test(file) && reached.find(isImpure);
  return impure ? `Pure code must not reach ${impure}.` : undefined;
}

export const importDirections = {
  create(context) {
    const file = relative(ROOT, context.filename);
    const check = (node) => {
      if (typeof node.source?.value !== 'string') return;
      const isStatic =
        node.type !== 'ImportExpression' && ![node.importKind, node.exportKind].includes('type');
      const message = faultOf(file, resolve(node.source.value, file), isStatic);
      if (message) context.report({ node, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
      Program(node) {
        if (PURE.test(file) && isImpure(file))
          context.report({ node, message: 'Pure code uses no DOM, clock or Math.random.' });
      },
    };
  },
};
