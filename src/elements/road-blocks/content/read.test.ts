import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { levels, parse } from '../authoring.js';

const gridsOf = (text) => parse(text).levels.map(({ grid }) => grid.join('|'));
const NUMBERS = { '.': 0, '#': 1, S: 2, E: 3, X: 4 };

const ROW_FORMS = {
  plain: (row) => row,
  lowerCase: (row) => row.toLowerCase(),
  ellipses: (row) => row.replaceAll('...', '…'),
  numbers: (row) => row.replace(/[.#SEX]/g, (tile) => NUMBERS[tile]),
  decimals: (row) => [...row].map((tile) => (tile in NUMBERS ? `${NUMBERS[tile]}.0` : tile)).join(),
  fullWidth: (row) =>
    row.replace(/[#A-Z]/g, (tile) => String.fromCharCode(tile.charCodeAt(0) + 0xfee0)),
  spaces: (row) => [...row].join(' '),
  hardSpaces: (row) => [...row].join('\u00A0'),
  commasAndSpaces: (row) => [...row].join(', '),
  quotedCells: (row) => [...row].map((tile) => `"${tile}"`).join(';'),
  tabs: (row) => [...row].join('\t'),
};

const SHEET_FORMS = Object.fromEntries(
  [',', ';', '\t'].map((mark) => [
    `sheet${mark}`,
    (row) => [...row].map((tile) => tile.replace('.', '')).join(mark),
  ]),
);

const ENCODINGS = {
  text: (text) => text,
  bom: (text) => `\uFEFF${text}`,
  utf8: (text) => new TextEncoder().encode(`\uFEFF${text}`),
  utf16: (text) =>
    new Uint8Array(Uint16Array.from(`\uFEFF${text}`, (unit) => unit.charCodeAt(0)).buffer),
  utf16be: (text) =>
    new Uint8Array(
      Uint16Array.from(`\uFEFF${text}`, (unit) => unit.charCodeAt(0)).reverse().buffer,
    ).reverse(),
};

describe("a host's levels", () => {
  it('read the same in every variant of every built-in level', () => {
    const variants = fc.record({
      form: fc.constantFrom(...Object.keys({ ...ROW_FORMS, ...SHEET_FORMS })),
      lineEnd: fc.constantFrom('\n', '\r\n', '\r', '|'),
      indent: fc.constantFrom('', '    ', '\t'),
      trail: fc.constantFrom('', '  '),
      heading: fc.constantFrom('', 'name: ', 'Name:', undefined),
      encoding: fc.constantFrom(...Object.keys(ENCODINGS)),
    });
    for (const { grid, name } of levels) {
      const readsTheSame = ({ form, lineEnd, indent, trail, heading, encoding }) => {
        const write = ROW_FORMS[form] ?? SHEET_FORMS[form];
        // In a sheet saved with tabs, a leading tab is an empty cell.
        const margin = form === 'sheet\t' ? '' : indent;
        const lines = [...(heading === undefined ? [] : [heading + name.en]), ...grid.map(write)];
        // Under a bare title, an empty row of a sheet is refused as ambiguous.
        fc.pre(heading !== '' || /[^,;\t]/.test(lines[1]));
        const text = lines.map((line) => margin + line + trail).join(lineEnd) + lineEnd;
        expect(parse(ENCODINGS[encoding](text)).levels).to.eql([
          heading === undefined ? { grid } : { name: name.en, grid },
        ]);
      };
      fc.assert(fc.property(variants, readsTheSame), { numRuns: 60 });
    }
  });

  it('read the same as one file, in text and in JSON', () => {
    const all = levels.map(({ grid }) => grid.join('|'));
    expect(gridsOf(all.join('||'))).to.eql(all);
    expect(gridsOf(levels.map(({ grid }) => grid.join('\n')).join('\n \n\n'))).to.eql(all);
    expect(parse(JSON.stringify({ version: '1', levels })).levels).to.eql(
      levels.map(({ name, grid }) => ({ name, grid })),
    );
  });

  for (const [form, text, ...grids] of [
    ['a bare array of numbers', '[[2,0,1],[4,0,3]]', 'S.#|X.E'],
    ['numbers in quotes', '[["2","0"],["1","3"]]', 'S.|#E'],
    ['an array of such arrays', '[[[2,3]],[[3,2]]]', 'SE', 'ES'],
    ['a code fence', '```json\n[[2,3]]\n```\n', 'SE'],
    ['a bare list of rows', '["S.","#E"]', 'S.|#E'],
    ['one level as an object, in capitals', '{"GRID":"S.|#E"}', 'S.|#E'],
    ['a table between bars', '|S.|\n|#E|', 'S.|#E'],
    ['a title above a blank line', 'My puzzles\n\nname: One\nSE\n\nTwo\nES', 'SE', 'ES'],
    ['names with no blank line between', 'name: One\nSE\nname: Two\nES', 'SE', 'ES'],
    ["a sheet's padded title", 'sep=,\nLevel 1,,\nS,,\n,,\n#,,E', 'S..|...|#.E'],
    ['a name that is all tile letters, but not as wide', 'Cascade\nS.E', 'S.E'],
    ['an ellipsis for three dots', 'S…E', 'S...E'],
    ["Excel's note in quotes", '"sep=;"\nS;.;E', 'S.E'],
  ]) {
    it(`take ${form}`, () => expect(gridsOf(text)).to.eql(grids));
  }

  for (const [fault, text, message] of [
    [
      'an unknown tile',
      'SE||name: Two|S....|.....|....?',
      'Level 2 ("Two"), row 3, column 5: unknown tile "?"',
    ],
    [
      'a slip in the first row, which is no name',
      '..o.\nS..E',
      'Level 1, row 1, column 3: unknown tile "o"',
    ],
    ["a slip in a sheet's first row", ',o,\nS,,E', 'Level 1, row 1, column 2: unknown tile "o"'],
    ['a number that is no tile', '[[2,5,3]]', 'row 1, column 2: unknown tile "5"'],
    ['ragged rows', 'S..|...|.E|...', 'Level 1, row 3: ragged rows'],
    ['a short first row', '..|S..|..E', 'Level 1, row 1: ragged rows'],
    ['no start', '..E', 'Level 1: it has no start'],
    ['two starts', 'S.E|S..', 'row 2, column 1: a second start'],
    ['a stray blank line', 'S..\n\n..E', 'Level 1: it has no exit (E). A blank line parts'],
    ['JSON under a comment', '// Mine\n[[2, 3]]', 'Line 1, column 1: the JSON is broken'],
    ['no exit', 'S..', 'Level 1: it has no exit'],
    ['a lone portal', 'S.B.E', 'row 1, column 3: portal B is unpaired'],
    ['a third portal', 'SAAAE', 'row 1, column 4: portal A is unpaired'],
    ['an unsolvable level', 'name: Shut|S#E', 'Level 1 ("Shut"): it is unsolvable'],
    ['spaces that may be floor', '#####\n#S E#', 'row 2: this can be read two ways'],
    ['a wide gap that may be floor', 'S   E', 'row 1: this can be read two ways'],
    ['a comma after every row', 'S,.,\n.,E,', 'empty last column could be floor'],
    ['a name with no level', 'SE\n\nname: Later', 'Level 2: "Later" is not a row'],
    ['an empty row under a title', 'Title,,\n,,\nS,,E', '"Title": this can be read two ways'],
    ['nothing', ' \n', 'no levels'],
    ['too wide a level', `SE${'.'.repeat(39)}`, 'the limit is 40 × 40'],
    ['too many levels', 'SE||'.repeat(501), 'the limit is 500'],
    ['a level with no grid', '{"levels":[{"name":"A"}]}', 'Level 1 ("A"), grid: this is missing'],
    [
      'a lone backslash in JSON',
      '{"grid":["S\\.E"]}',
      'Line 1, column 12: the JSON is broken: write a backslash twice',
    ],
  ]) {
    it(`refuse ${fault}`, () => expect(() => parse(text)).to.throw(message));
  }

  it('take 500 levels of 40 × 40', () => {
    const level = [
      `S${'.'.repeat(39)}`,
      ...Array(38).fill('.'.repeat(40)),
      `${'.'.repeat(39)}E`,
    ].join('\n');
    expect(parse(Array(500).fill(level).join('\n\n')).levels).to.have.length(500);
  });

  it('give levels or a content error for any mangled text', () => {
    const mangled = fc.array(
      fc.constantFrom(...'SE..##A/\\ ,;\t\n\n|"[]{}:0123x…', 'name:', '"grid"', 'null'),
      { maxLength: 30 },
    );
    const neverCrashes = (parts) => {
      try {
        expect(parse(parts.join('')).levels).not.to.have.length(0);
      } catch (error) {
        expect(error.name, error.stack).to.equal('ContentError');
      }
    };
    fc.assert(fc.property(mangled, neverCrashes), { numRuns: 5000 });
  });
});
