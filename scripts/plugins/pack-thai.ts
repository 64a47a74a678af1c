import type { Plugin } from 'vite';

const THAI = /[\u0e01-\u0e5b]/g;
/** Takes the Thai letters to the ASCII from `#` to `}`. All else but spaces stands between two `~`. */
const SHIFT = 0x0e01 - 35;
const OTHER = /[^\u0e01-\u0e5b ]+(?: +[^\u0e01-\u0e5b ]+)*/g;
const UNPACK = `const $thai=([text])=>text.replace(/~([^~]+)~|\\S/g,(unit,other)=>other??String.fromCharCode(unit.charCodeAt()+${SHIFT}));`;
const START = '"use strict";';

interface SyntaxNode {
  type?: string;
  start: number;
  end: number;
  value?: unknown;
  quasis?: { value: { cooked: string } }[];
}

const packed = (text: string): string =>
  text
    .replace(OTHER, '~$&~')
    .replace(THAI, (unit) => String.fromCharCode(unit.charCodeAt(0) - SHIFT))
    .replace(/[\\`]|\$(?=\{)/g, '\\$&');

/** The plain strings with Thai in them, but for keys and tagged templates, where a call cannot stand. */
function thaiStrings(node: unknown): [SyntaxNode, string][] {
  if (typeof node !== 'object' || node === null) return [];
  const { type, value, quasis } = node as SyntaxNode;
  const text = type === 'Literal' ? value : quasis?.length === 1 && quasis[0]?.value.cooked;
  if (typeof text === 'string')
    return text.match(THAI) && !text.includes('~') ? [[node as SyntaxNode, text]] : [];
  return Object.entries(node).flatMap(([part, child]) =>
    part === 'key' || part === 'quasi' ? [] : thaiStrings(child),
  );
}

/** The standalone script is ASCII. As `\u` escapes, its Thai would take 4 kB more, gzipped. */
export function packThai(): Plugin {
  return {
    name: 'pack-thai',
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk') continue;
        const { code } = file;
        const strings = thaiStrings(this.parse(code)).sort(([a], [b]) => a.start - b.start);
        let done = 0;
        const pieces = strings.map(([{ start, end }, text]) => {
          const before = code.slice(done, start).replace(/\w$/, '$& ');
          done = end;
          return `${before}$thai\`${packed(text)}\``;
        });
        file.code = (pieces.join('') + code.slice(done)).replace(START, () => START + UNPACK);
      }
    },
  };
}
