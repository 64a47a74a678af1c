import { describe, expect, it } from 'vitest';
import { fillBlanks } from './phrasing.js';
import { Wording } from './wording.js';

describe('a blank', () => {
  const moves = '{n} {n|one:ход|few:хода|many:ходов|other:хода}';
  for (const [wording, blanks, language, expected] of [
    [moves, { n: 21 }, 'ru', '21 ход'],
    [moves, { n: 3 }, 'ru', '3 хода'],
    [moves, { n: 11 }, 'ru', '11 ходов'],
    ['{n|one:a|other:b}', { n: 2 }, 'ar', 'b'],
    ['{n}', { n: 12500.5 }, 'de', '12.500,5'],
    ['{n} {m}', { n: 999, m: 1000 }, 'en_gb', '999 1,000'],
    ['{n} {m}', { n: 12, m: 2.5 }, 'de', '12 2,5'],
    ['{list}', { list: ['a', 'b', 'c'] }, 'es', 'a, b y c'],
    ['{n} {other}', { n: '{other}' }, 'not a language', '{other} {other}'],
  ]) {
    it(`in "${wording}" gives "${expected}"`, () =>
      expect(fillBlanks(wording, blanks, language)).to.equal(expected));
  }
});

describe('a wording', () => {
  it("is the host's for the region, the host's for the language, ours, and then English", async () => {
    const wording = new Wording(
      { a: 'A', b: 'B', c: 'C', d: 'D' },
      {
        languageTag: () => 'es_MX',
        importTranslation: async () => ({ default: { a: 'ours', b: 'ours', c: 'ours' } }),
        arrived() {},
      },
    );
    wording.custom = {
      a: { es: 'language', 'es-mx': 'region' },
      b: { es: 'language' },
      c: { en: 'English' },
    };
    await wording.fetch();
    expect([...'abcd'].map((name) => wording.t(name))).to.eql(['region', 'language', 'ours', 'D']);
  });
});
