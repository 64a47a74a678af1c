import { posix } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { toAscii } from './ascii-only.js';

/** The chunks that stay out of the standalone script, as only some content needs them. */
export const CHUNKS_BESIDE = ['escape', 'maths', 'hand-in', 'neighbours', 'shop'];

export const fileBeside = (chunk: string): string => `game-tags.${chunk}.js`;

const nameOf = ({ fileName }: Rolldown.OutputChunk): string =>
  JSON.stringify(posix.basename(fileName));

/** Package linters take a file for CommonJS where a statement begins like one of these. */
const asClassic = (code: string): string =>
  code.replace(/;(?=exports\.|require\(|Object\.define\w+\(exports)/g, ';0,');

/**
 * Joins CommonJS chunks into one classic script, in which each runs when it is first asked for.
 * Left to inline them, the bundler wraps every module by itself, which costs 10 kB gzipped.
 */
export function oneScript(banner: string, shortBanner: string): Plugin {
  return {
    name: 'one-script',
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const entry = chunks.find(({ isEntry }) => isEntry) ?? this.error('There is no entry.');
      const inside = chunks.filter(({ name }) => !CHUNKS_BESIDE.includes(name));
      let table = inside
        .map((chunk) => `${nameOf(chunk)}(exports){${asClassic(chunk.code)}\n}`)
        .join();

      for (const chunk of chunks.filter((each) => !inside.includes(each))) {
        const [name, file] = [nameOf(chunk), fileBeside(chunk.name)];
        const call = `.then(()=>require("./${posix.basename(chunk.fileName)}"))`;
        if (!table.includes(call)) this.error(`Nothing has ${call}.`);
        table = table.replaceAll(call, `.then(()=>$fetch(${name},"${file}"))`);
        const detail = `{name:${name},run(exports,require){${asClassic(chunk.code)}\n}}`;
        const code = `"use strict";document.dispatchEvent(new CustomEvent("game-tags-chunk",{detail:${detail}}));`;
        this.emitFile({
          type: 'asset',
          fileName: file,
          source: toAscii(`${shortBanner}\n${code}\n`),
        });
      }

      entry.code =
        `${banner}\n(()=>{"use strict";const $chunks={${table}},$exports={};` +
        'const require=path=>{const name=path.split("/").pop();' +
        '$exports[name]||$chunks[name]($exports[name]={},require);return $exports[name]};' +
        'async function $fetch(name,file){$chunks[name]??=await $entry.fetchChunk(name,file);return(require(name))}' +
        `const $entry=require(${nameOf(entry)})})();\n`;
      for (const chunk of chunks)
        if (chunk !== entry) Reflect.deleteProperty(bundle, chunk.fileName);
    },
  };
}
