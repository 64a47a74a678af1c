import { Visitor, type Plugin, type Rolldown } from 'vite';

/** These name only each other, and no game writes a scene out. */
const SERIALISING = ['toJSON', 'fromJSON'];

/** Every word that follows a dot or stands in quotes or braces, and so could name a method. */
function namesIn(chunks: readonly Rolldown.RenderedChunk[]): Set<string> {
  const code = chunks
    .flatMap(({ modules }) => Object.values(modules).map((module) => module.code))
    .join('\n')
    .replace(/\/\*\*[\s\S]*?\*\//g, '');
  const names = new Set(code.match(/(?<=[."'`])\w+|\w+(?=\s*[,}:])/g));
  for (const name of SERIALISING) names.delete(name);
  return names;
}

/** A bundler keeps a class whole. This drops the methods of Three.js's that no bundled code names. */
export function unusedMethods(): Plugin {
  let named: Set<string> | undefined;
  return {
    name: 'unused-methods',
    renderChunk(code, { modules }, _, { chunks }) {
      const used = (named ??= namesIn(Object.values(chunks)));
      const ofThree = Object.entries(modules).flatMap(([id, { code: source }]) =>
        source?.includes('class') && id.includes('/three/src/') ? source : [],
      );
      const unused: { start: number; end: number }[] = [];
      new Visitor({
        MethodDefinition(method) {
          const { kind, computed, key, start, end } = method;
          if (kind !== 'method' || computed || key.type !== 'Identifier' || used.has(key.name))
            return;
          if (ofThree.some((source) => source.includes(code.slice(start, end))))
            unused.push(method);
        },
      }).visit(this.parse(code));
      const cut = unused.reduceRight(
        (rest, { start, end }) => rest.slice(0, start) + rest.slice(end),
        code,
      );
      return { code: cut, map: null };
    },
  };
}
