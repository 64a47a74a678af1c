import { parseSync, Visitor, type Plugin, type Rolldown } from 'vite';
import { edited, type Edit } from './edits.js';

/** No game writes a scene out. */
const SERIALISING = ['toJSON', 'fromJSON'];

interface Method extends Edit {
  readonly name: string;
}

/** Every word that follows a dot or stands in quotes or braces, and so could name a method. */
function namesIn(code: string): string[] {
  const bare = code.replace(/\/\*\*[\s\S]*?\*\//g, '');
  const names: string[] = bare.match(/(?<=[."'`])\w+|\w+(?=\s*[,}:])/g) ?? [];
  return names.filter((name) => !SERIALISING.includes(name));
}

/** A class's methods, and those that a constructor makes with `this.name = function`. */
function methodsIn(code: string): Method[] {
  const methods: Method[] = [];
  new Visitor({
    MethodDefinition({ kind, computed, key, start, end }) {
      if (kind === 'method' && !computed && key.type === 'Identifier')
        methods.push({ name: key.name, start, end, text: '' });
    },
    ExpressionStatement({ start, end }) {
      const [, name] = /^this\.(\w+) = (async )?function/.exec(code.slice(start, start + 80)) ?? [];
      if (name) methods.push({ name, start, end, text: '' });
    },
  }).visit(parseSync('module.js', code).program);
  return methods;
}

/** The code of each of Three.js's methods that nothing names, or only others of these. */
function findUnused(chunks: readonly Rolldown.RenderedChunk[]): Set<string> {
  const named = new Set<string>();
  const waiting: { name: string; code: string }[] = [];
  for (const [id, module] of chunks.flatMap(({ modules }) => Object.entries(modules))) {
    const code = module.code ?? '';
    const methods = id.includes('/three/src/') ? methodsIn(code) : [];
    for (const name of namesIn(edited(code, methods))) named.add(name);
    waiting.push(
      ...methods.map(({ name, start, end }) => ({ name, code: code.slice(start, end) })),
    );
  }
  // A set's loop also comes to what is added on the way.
  for (const name of named)
    for (const method of waiting.filter((each) => each.name === name))
      for (const other of namesIn(method.code)) named.add(other);
  return new Set(waiting.filter(({ name }) => !named.has(name)).map(({ code }) => code));
}

/** A bundler keeps a class whole. This drops the methods of Three.js's that no bundled code can reach. */
export function unusedMethods(): Plugin {
  let found: Set<string> | undefined;
  return {
    name: 'unused-methods',
    renderChunk(code, { moduleIds }, _, { chunks }) {
      if (!moduleIds.some((id) => id.includes('/three/src/'))) return undefined;
      const unused = (found ??= findUnused(Object.values(chunks)));
      const cuts = methodsIn(code).filter(({ start, end }) => unused.has(code.slice(start, end)));
      return { code: edited(code, cuts), map: null };
    },
  };
}
