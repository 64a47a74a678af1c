import { describe, expect, it } from 'vitest';
import { cleanText } from './source-text.js';

const utf8 = (text) => [...Buffer.from(text)];
const utf16 = (text) => [...Buffer.from(text, 'utf16le')];

describe('the bytes of a file', () => {
  for (const [form, bytes, charset, text, warns = false] of [
    ['UTF-8', utf8('ห้อง é'), undefined, 'ห้อง é'],
    ['UTF-16 with its mark', utf16('\uFEFFห้อง'), 'utf-8', 'ห้อง'],
    ['UTF-16 with no mark', utf16('{ห้อง'), undefined, '{ห้อง'],
    ['big-endian UTF-16', [0xfe, 0xff, 0x0e, 0x01], undefined, 'ก'],
    ['a Russian charset', [0xcc, 0xe8, 0xf0], 'windows-1251', 'Мир'],
    ['a Thai charset, in bytes that are also UTF-8', [0xc3, 0xb6], 'windows-874', 'รถ'],
    ['a mark that the charset contradicts', utf8('\uFEFFМир'), 'windows-1251', 'Мир'],
    ["UTF-8 under a server's default of Latin-1", utf8('café'), 'ISO-8859-1', 'café'],
    ['UTF-8 under a charset that is none', utf8('café'), 'binary', 'café'],
    ['Windows-1252', [0x63, 0xe9, 0x85], undefined, 'cé…', true],
    ['Windows-1252 that a server calls UTF-8', [0x63, 0xe9], 'utf-8', 'cé', true],
  ]) {
    it(`are read from ${form}, ${warns ? 'with a' : 'with no'} warning`, () => {
      const warnings = [];
      const warn = (message) => warnings.push(message);
      expect(cleanText(Uint8Array.from(bytes), { charset, warn })).to.equal(text);
      expect(warnings.map((each) => each.includes('Windows-1252'))).to.eql(warns ? [true] : []);
    });
  }
});
