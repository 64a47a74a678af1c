import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fingerprintOf } from '../../../core/model/fingerprint.js';
import { finish } from '../../../core/model/job.js';
import { readContent } from './read.js';
import { MOST_DOTS, readPath } from '../rules/path.js';
import { boundsOf } from '../rules/strokes.js';
import { clipped, regionOf } from './svg/clip.js';
import { readSvg } from './svg/read-svg.js';

const svg = (body, root = 'viewBox="0 0 100 100"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ${root}>${body}</svg>`;
const read = (text) =>
  readContent(text, {
    inSlices: async (job) => finish(job),
    fetchText: async (address) => (await fetch(address)).text(),
  });
const refusalOf = (text) =>
  read(text).then(
    () => 'It was accepted.',
    ({ message }) => message,
  );

/** Each line's box, as `left top right bottom`. */
function boxesOf(text) {
  return finish(readSvg(text, [])).map((stroke) => {
    const { x, y, width, height } = boundsOf(stroke);
    return [x - width / 2, y - height / 2, x + width / 2, y + height / 2]
      .map((value) => Math.round(value) + 0)
      .join(' ');
  });
}

it('reads the lines that are traced over a large photograph', async () => {
  const photograph = `<image href="data:image/png;base64,${'A'.repeat(8e6)}"/>`;
  const { levels } = await read(svg(`${photograph}<path d="M1 1L80 80L1 80" stroke="red"/>`));
  expect(levels).to.have.length(1);
});

describe('path data', () => {
  it('takes what minifiers write', () => {
    expect(readPath('m1 1 2-1.5.5.5z l1e1,0', [])).to.eql([
      [
        [1, 1],
        [3, -0.5],
        [3.5, 0],
        [1, 1],
      ],
      [
        [1, 1],
        [11, 1],
      ],
    ]);
    expect(readPath('M0 0a5 5 0 0110 0', [])).to.eql(readPath('M0 0A5 5 0 0 1 10 0', []));
  });
});

describe('an SVG file', () => {
  const BOX = '<rect x="10" y="10" width="20" height="10"/>';
  const IT = '10 10 30 20';

  for (const [feature, text, ...boxes] of [
    [
      'rounded rectangles, circles and ellipses',
      svg(
        '<rect width="40" height="20" rx="5"/><circle cx="50" cy="50" r="9"/><ellipse cx="50" cy="50" rx="20" ry="5"/>',
      ),
      '0 0 40 20',
      '41 41 59 59',
      '30 45 70 55',
    ],
    [
      'lines, polylines and polygons',
      svg(
        '<g stroke="red"><line x2="9" y2="5"/><polyline points="1,1 5,9"/></g><polygon points="0 0 9 0 9 9"/>',
      ),
      '0 0 9 5',
      '1 1 5 9',
      '0 0 9 9',
    ],
    [
      'nested transforms',
      svg(`<g transform="translate(50,0) scale(2)"><g transform="rotate(90 10 10)">${BOX}</g></g>`),
      '50 20 70 60',
    ],
    [
      'a matrix and a skew',
      svg(`<g transform="matrix(1 0 0 1 0 5),skewX(45)">${BOX}</g>`),
      '20 15 50 25',
    ],
    [
      'any unit, and no viewBox',
      svg('<rect x="1in" width="25.4mm" height="50%"/>', 'width="300" height="150pt"'),
      '96 0 192 100',
    ],
    [
      'no size at all',
      svg('<rect x="900" y="-50" width="20" height="10"/>', ''),
      '900 -50 920 -40',
    ],
    [
      'use, of a shape and of a symbol',
      svg(
        '<defs><rect id="a" width="9" height="9"/></defs><symbol id="s" viewBox="0 0 1 1"><rect width="1" height="1"/></symbol><use xlink:href="#a" x="5"/><use href="#s" y="50" width="20" height="20"/>',
      ),
      '5 0 14 9',
      '0 50 20 70',
    ],
    ['white artwork', svg(`<g fill="#fff">${BOX}</g>`), IT],
    [
      'style classes',
      svg(
        `<style><![CDATA[/* { */ .off, #no rect{display:none} @media print{rect{display:none}} .line{fill:none;stroke:#000}]]></style><g class="a off">${BOX}</g><g id="no">${BOX}</g><g class="line">${BOX}</g>`,
      ),
      IT,
    ],
    [
      'DOCTYPE entities',
      `<?xml version="1.0"?><!DOCTYPE svg PUBLIC "a" "b" [<!ENTITY st "fill:none;"><!ENTITY w '20'><!ENTITY far SYSTEM "secret.txt">]>${svg('<rect style="&st;" width="9" height="9"/><rect x="10" y="10" width="&w;" height="10" id="&far;"/>')}`,
      IT,
    ],
    [
      "Illustrator's switch",
      svg(`<switch><foreignObject requiredExtensions="x"/><g>${BOX}</g><g>${BOX}</g></switch>`),
      IT,
    ],
    [
      'nothing of defs, clips, masks or scripts',
      svg(
        `<defs>${BOX}</defs><clipPath>${BOX}</clipPath><mask>${BOX}</mask><script>alert(1)</script><use href="other.svg#a"/>${BOX}`,
      ),
      IT,
    ],
    [
      'only the parts of a line that its clips show',
      svg(
        `<style>.cut{clip-path:url("#Inner")}</style><clipPath id="Outer"><rect width="40" height="99"/></clipPath>
        <clipPath id="Inner" clip-path="url(#Outer)"><path clip-rule="evenodd" fill="none" d="M10 0h80v90H10zM20 5h10v50H20z"/></clipPath>
        <g class="cut" transform="translate(5)"><path d="M0 20H90M12 70h0M60 70h0" stroke="red"/></g>`,
      ),
      '15 20 25 20',
      '35 20 45 20',
      '17 70 17 70',
    ],
    [
      'the shape that a clip cuts from a larger fill',
      svg(`<clipPath id="c">${BOX}</clipPath><circle cx="20" cy="20" r="60" clip-path="url(#c)"/>`),
      IT,
    ],
    [
      'a shape once, when its clip runs along it',
      svg(`<clipPath id="c">${BOX}</clipPath><g clip-path="url(#c)">${BOX}</g>`),
      IT,
    ],
    [
      'nothing of hidden layers',
      svg(
        `<g style="display:none">${BOX}</g><g opacity="0">${BOX}</g><g visibility="hidden">${BOX}</g>${BOX}`,
      ),
      IT,
    ],
    [
      'nothing of invisible frames',
      svg(
        `<path d="M0 0h90v90H0z" fill="none"/><g fill-opacity="0">${BOX}</g><g fill="rgba(0, 0, 0, 0)">${BOX}</g>${BOX}`,
      ),
      IT,
    ],
    [
      'nothing of a background, or of scraps beside the page',
      svg(`<rect width="100%" height="100%" fill="white"/><circle cx="300" r="9"/>${BOX}`),
      IT,
    ],
  ]) {
    it(`gives ${feature}`, () => expect(boxesOf(text)).to.eql(boxes));
  }

  it('draws up to a fault in path data, and says where it is', async () => {
    const text = svg(`${BOX}<path id="roof" stroke="red" d="M10 10L90 10L90 NaN"/>`);
    expect(boxesOf(text)).to.eql([IT, '10 10 90 10']);
    expect((await read(text)).warnings).to.eql([
      'The SVG, <path id="roof">, character 16: expected a number, but found "NaN". It is drawn up to there.',
    ]);
  });

  it('reads 12,000 classes on one shape, and 2,000 descendant rules over 2,000 groups', () => {
    const names = [...Array(12_000).keys()].map((index) => `c${index % 3}`).join(' ');
    const classes = `<style>.c0.c1{fill:red}</style><g class="${names}">${BOX}</g>`;
    expect(boxesOf(svg(classes))).to.eql([IT]);
    const rules = [...Array(2000).keys()].map((index) => `.a${index} g{fill:none}`).join('');
    expect(boxesOf(svg(`<style>${rules}</style>${'<g/>'.repeat(2000)}${BOX}`))).to.eql([IT]);
  });

  const laughs = [...Array(12).keys()]
    .map((level) => `<!ENTITY e${level + 1} "${`&e${level};`.repeat(9)}">`)
    .join('');
  const copies = [...Array(12).keys()]
    .map((level) => `<g id="g${level + 1}">${`<use href="#g${level}"/>`.repeat(9)}</g>`)
    .join('');

  for (const [fault, text, message] of [
    ['no lines', svg('<text>Hi</text>'), 'no lines to draw. Text and images are not read'],
    ['an unclosed tag', svg('\n<g>\n'), 'line 3: it is broken: </svg> closes <g>'],
    [
      'bad path data',
      svg('<path id="roof" d="M0 0 L x"/>'),
      '<path id="roof">, character 7: expected a number',
    ],
    [
      'runaway entities',
      `<!DOCTYPE svg [<!ENTITY e0 "ha">${laughs}]>${svg(BOX)}`,
      'expand past the limit',
    ],
    [
      'runaway copies',
      svg(`<defs><g id="g0"/>${copies}</defs><use href="#g12"/>`),
      'limit is 20,000 elements',
    ],
    [
      'a group that uses itself',
      svg('<g id="a"><use href="#a"/></g>'),
      'nested past the limit of 100',
    ],
    [
      'a clip that clips itself',
      svg(`<clipPath id="c" clip-path="url(#c)">${BOX}</clipPath><g clip-path="url(#c)"/>`),
      'nested past the limit of 100',
    ],
    [
      'runaway clips',
      svg(
        `<clipPath id="c"><use href="#p"/></clipPath><g clip-path="url(#c)"><path id="p" d="M0 0${'h1v1'.repeat(2500)}V0"/></g>`,
      ),
      'its clip paths are too detailed',
    ],
    [
      'runaway selectors',
      svg(`<style>a ${'g '.repeat(40)}{fill:red}</style>${'<g>'.repeat(90)}${'</g>'.repeat(90)}`),
      'its styles are too intricate',
    ],
    ['deep nesting', svg('<g>'.repeat(50_000)), 'nested past the limit of 100'],
    [
      'too many points',
      svg(`<path d="M0 0h${'1 '.repeat(MOST_DOTS)}"/>`),
      `the limit is ${MOST_DOTS.toLocaleString('en')} points`,
    ],
    ['too many lines', svg(BOX.repeat(501)), 'the limit is 500'],
    ['another kind of file', '<html></html>', 'not an SVG file'],
    ['plain text', 'a cat', 'Expected an SVG file, or JSON'],
  ]) {
    it(`is refused for ${fault}`, async () => expect(await refusalOf(text)).to.include(message));
  }

  it('gives a picture or a content error when mangled', async () => {
    const whole = svg(
      `<style>.a{fill:none;stroke:red}</style><g id="g" transform="rotate(9)" class="a"><path d="M1 1a9 9 0 1 1 5 5z"/>${BOX}</g><use href="#g"/>`,
    );
    const survives = async (at, cut, added) => {
      const outcome = await read(whole.slice(0, at) + added + whole.slice(at + cut)).catch(
        (error) => error,
      );
      if (outcome instanceof Error) expect(outcome.name, outcome.stack).to.equal('ContentError');
      else
        expect(
          outcome.levels[0].strokes.flat(2).every((value) => value >= 0 && value <= 1),
        ).to.equal(true);
    };
    await fc.assert(
      fc.asyncProperty(
        fc.nat(whole.length),
        fc.nat(6),
        fc.constantFrom('', ...'<>"&/{}(-.e0', '1e999'),
        survives,
      ),
      { numRuns: 1500 },
    );
  });
});

describe('a clip', () => {
  const cuttingBy = (teeth) => {
    const comb = readPath(`M0 0${'l1 10 1 -10'.repeat(teeth)}`, []);
    return clipped(readPath(`M0 5H${2 * teeth}`, []), undefined, [[regionOf(comb, undefined)]]);
  };

  it('cuts a line at each of its edges', () => expect(finish(cuttingBy(100))).to.have.length(100));

  it('takes no step for a cut too fine to see, as each is a look at all its edges', () =>
    expect([...cuttingBy(10_000)].length).to.be.below(2100));
});

describe('JSON pictures', () => {
  it('keep their id, and so their saves, however a long path is spaced', async () => {
    const words = ['M0', '0', 'V9', ...Array(30_000).fill('h1')];
    for (const space of [' ', '\n', ' \t ', ' \r\n    ']) {
      const { levels } = await read(
        JSON.stringify({ levels: [{ path: words.join(space) + space }] }),
      );
      expect(levels[0].id).to.equal(fingerprintOf(words.join(' ')));
    }
  });

  it('come from a path, from strokes or from an SVG address, fitted to the paper', async () => {
    const src = URL.createObjectURL(
      new Blob([svg('<path d="M0 0H50V25" stroke="red" fill="none"/>')]),
    );
    const levels = [
      { name: 'Path', path: 'M0 0h8v4' },
      {
        strokes: [
          [
            ['100', 100],
            [300, 100],
            [300, 200],
          ],
        ],
      },
      { src },
    ];
    const content = await read(JSON.stringify({ levels }));
    expect(content.levels.map(({ strokes }) => strokes)).to.eql(
      Array(3).fill([
        [
          [0.12, 0.31],
          [0.88, 0.31],
          [0.88, 0.69],
        ],
      ]),
    );
    expect(content.levels[0].name).to.equal('Path');
  });

  it('keep strokes where they are when those are in the measure of the paper', async () => {
    const strokes = [
      [
        [0.1, 0.1],
        [0.4, 0.2],
      ],
    ];
    expect((await read(JSON.stringify({ levels: [{ strokes }] }))).levels[0].strokes).to.eql(
      strokes,
    );
  });

  for (const [level, message] of [
    [{ name: 'Empty' }, 'Level 1 ("Empty"): give one of "path", "strokes" and "src".'],
    [{ path: 'M5 5' }, 'Level 1: it has no lines to draw.'],
    [{ strokes: [[[0, 0], [1]]] }, 'Level 1, stroke 1, point 2, y: this is missing'],
  ]) {
    it(`are refused with "${message}"`, async () =>
      expect(await refusalOf(JSON.stringify({ levels: [level] }))).to.include(message));
  }
});
