import { describe, expect, it } from 'vitest';
import { cleanText } from './source-text.js';

const utf8 = (text) => [...Buffer.from(text)];
const utf16 = (text) => [...Buffer.from(text, 'utf16le')];

describe('the bytes of a file', () => {
  for (const [form, bytes, text] of [
    ['UTF-8', utf8('ห้อง é \uFFFD'), 'ห้อง é \uFFFD'],
    ['UTF-8 with its mark', utf8('\uFEFFМир'), 'Мир'],
    ['UTF-16 with its mark', utf16('\uFEFFห้อง'), 'ห้อง'],
    ['big-endian UTF-16', [0xfe, 0xff, 0x0e, 0x01], 'ก'],
  ])
    it(`are read from ${form}`, () => expect(cleanText(Uint8Array.from(bytes))).to.equal(text));

  for (const [form, source] of [
    ['UTF-16 with no mark', Uint8Array.from(utf16('{"a"'))],
    ['UTF-16 that a script has read as UTF-8', '\uFFFD\uFFFDS\0E\0'],
    ['Windows-1251', Uint8Array.of(0xcc, 0xe8, 0xf0)],
    ['Windows-1252', Uint8Array.of(0x63, 0xe9, 0x85)],
  ])
    it(`are refused in ${form}`, () =>
      expect(() => cleanText(source)).to.throw('save it as UTF-8'));
});

describe("Excel's note of its separator", () => {
  for (const note of ['sep=;', '"sep=;"', 'SEP=,', '\uFEFFsep=\t', '"sep=;";;'])
    it(`is no row as ${JSON.stringify(note)}`, () =>
      expect(cleanText(`${note}\r\nS;E`)).to.equal('S;E'));
});
