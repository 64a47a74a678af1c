import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseJson } from './json-syntax.js';

describe('broken JSON', () => {
  for (const [text, message] of [
    ['{\n "a": 1,\n}', 'Line 3, column 1: the JSON is broken: remove the comma'],
    ['[1 2]', 'Line 1, column 4: the JSON is broken: expected "," or "]", but found "2"'],
    ['{a: 1}', 'column 2: the JSON is broken: expected a name in double quotes'],
    ['{"a": "open\n}', 'Line 1, column 12: the JSON is broken: this text has no closing quote'],
    ['{"a": [', 'it ends where a value should follow'],
    ['{} x', 'column 4: the JSON is broken: expected nothing more'],
    ['{"a": “b”}', 'column 7: the JSON is broken: curly quotes'],
    ['{"a": "b”\n}', 'column 9: the JSON is broken: curly quotes'],
    ['{"a": "b”, "c": 1}', 'curly quotes'],
    ['['.repeat(100), 'column 101'],
    [`[${'[1, 2],"a",'.repeat(500)}]`, 'column 5502: the JSON is broken: remove the comma'],
  ]) {
    it(`says "${message}"`, () => expect(() => parseJson(text)).to.throw(message));
  }

  it('points at a stray character wherever it is put outside a text', () => {
    const locates = (value, choice) => {
      const lines = JSON.stringify(value, null, 1).split('\n');
      const line = choice % lines.length;
      lines[line] = `@${lines[line]}`;
      expect(() => parseJson(lines.join('\n'))).to.throw(`Line ${line + 1}, column 1:`);
    };
    fc.assert(fc.property(fc.jsonValue(), fc.nat(), locates), { numRuns: 300 });
  });
});
