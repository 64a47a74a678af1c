import { expect } from '@open-wc/testing';
import { finish } from '../../../../core/model/job.js';
import { readSvg } from './read-svg.js';

const SIZE = 200;
/** In pixels: half a line's width, and its soft edge. */
const NEAR = 4;
const NAMESPACE = 'http://www.w3.org/2000/svg';
const CIRCLE = '<circle cx="50" cy="40" r="15"/>';
const FLAG = 'd="M20 20H45V30H30V45"';
const flag = (attributes) => `<path ${FLAG} ${attributes}/>`;
const styled = (css) => flag(`style="${css}"`);
const filled = (body) => `<g fill="#000" stroke="none">${body}</g>`;
const svg = (body) =>
  `<svg xmlns="${NAMESPACE}" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 100 100" fill="none" stroke="#000" stroke-width=".7">${body}</svg>`;

const FILES = {
  'transform-origin': '<path d="M50 50H90" transform="rotate(90)" transform-origin="50 50"/>',
  'an origin in words': styled('transform:scale(.5);transform-origin:bottom right'),
  'an origin in percent': styled('transform:rotate(30deg);transform-origin:25%'),
  "a shape's own box": styled(
    'transform:rotate(90deg);transform-origin:center;transform-box:fill-box',
  ),
  "a group's own box": `<g style="transform:translate(50%,100%) scaleX(-1);transform-origin:center;transform-box:fill-box">${flag('')}${CIRCLE}</g>`,
  'transforms along one axis': styled('transform:translateX(40px) translateY(1em) scaleY(1.5)'),
  'angles in turns': styled('transform:translate(90px) rotate(.25turn)'),
  'angles in radians and grads': styled('transform:rotate(.3rad) skew(10grad, 5deg)'),
  'transforms in 3D': styled('transform:translate3d(90px,9px,0) rotateY(180deg) scale3d(1,2,1)'),
  'transforms as properties': styled('scale:1.5 1;rotate:20deg;translate:20px 10%'),
  'a style that overrules the attribute': flag('transform="scale(2)" style="transform:none"'),
  'a style with no unit': flag('transform="scale(2)" style="transform:translate(30,9)"'),
  'a broken transform': flag('transform="translate(30) shear(2)"'),
  'a line past the edge': `<path d="M-900 80H1000"/>${CIRCLE}`,
  'a line far past the edge': `<path d="M-90000 80H100000"/>${CIRCLE}`,
  'a fill past the edge': filled('<circle cx="90" cy="95" r="40"/>'),
  'an inner svg, which cuts': `<svg x="10" y="10" width="45" height="45">${CIRCLE}</svg>`,
  'an inner svg that overflows': `<svg x="10" y="10" width="45" height="45" overflow="visible">${CIRCLE}</svg>`,
  'a symbol, which cuts': `<symbol id="s" viewBox="0 0 50 50">${CIRCLE}</symbol><use href="#s" width="80" height="80"/>`,
  'a filled hourglass': filled('<path d="M30 20H70L30 80H70Z"/>'),
  'an hourglass as a clip': `<clipPath id="c"><path d="M30 20H70L30 80H70Z"/></clipPath><path d="M0 30H99M0 70H99" clip-path="url(#c)"/>`,
  'a fault in a path': `<path d="M10 10L90 10L90 NaN"/><path d="L5 5 9 90"/>${CIRCLE}`,
  'an odd number of points': `<polygon points="10 10 90 10 90 60 7"/>`,
  'one id twice': `<defs>${flag('id="a"')}<circle id="a" r="50"/></defs><use href="#a"/>`,
  'href beside xlink:href': `<defs>${flag('id="a"')}<circle id="b" r="50"/></defs><use xlink:href="#b" href="#a"/>`,
  'an id with colons': `<clipPath id=":r1:"><rect width="50" height="99"/></clipPath><g clip-path="url(#:r1:)">${CIRCLE}</g>`,
  'ids that differ in case': `<clipPath id="A"><rect width="50" height="99"/></clipPath><clipPath id="a"><rect width="99" height="40"/></clipPath><g style="clip-path: url('#A')">${CIRCLE}</g>`,
  'an encoded id': `<defs>${flag('id="é 1"')}</defs><use href="#%C3%A9%201"/>`,
  "a clip in shares of its shape's box": `<clipPath id="c" clipPathUnits="objectBoundingBox"><rect x="-1" y="-1" width="1.6" height="3"/></clipPath><g clip-path="url(#c)">${CIRCLE}</g>`,
  'another vocabulary': `<path xmlns="urn:notes" ${FLAG}/><s:circle xmlns:s="${NAMESPACE}" cx="50" cy="50" r="9"/>`,
  '!important in a rule': `<style>.off{display:none!important}</style>${flag('class="off" style="display:inline"')}${CIRCLE}`,
  '!important in both': `<style>#a{display:none ! important}</style>${flag('id="a" style="display:inline!important;display:none"')}`,
  'the order of rules': `<style>.b{display:none}.a{display:inline}circle.a{display:none}</style>${flag('class="a b"')}<circle class="a" r="50"/>`,
  'child selectors': `<style>svg > path{display:none}</style><path d="M5 90H90"/><g>${flag('')}</g>`,
  'attribute selectors and escapes': `<style>[data-off="1"],#\\:r2\\:{display:none}</style>${flag('data-off="1"')}<path id=":r2:" d="M5 90H90"/>${CIRCLE}`,
  'media rules and comments': `<style>@media screen{path{display:none}}@media print{circle{display:none}}</style>${flag('')}<g style="/*display:none;*/">${CIRCLE}</g>`,
};

/** The pixels at the rim of what is painted, as `[x, y]`. */
function rimOf(paint) {
  const context = new OffscreenCanvas(SIZE, SIZE).getContext('2d', { willReadFrequently: true });
  paint(context);
  const { data } = context.getImageData(0, 0, SIZE, SIZE);
  const isInked = (x, y) => x >= 0 && x < SIZE && data[(y * SIZE + x) * 4 + 3] > 60;
  const rim = [];
  for (let y = 0; y < SIZE; y++) {
    for (let x = 0; x < SIZE; x++) {
      const isWithin =
        isInked(x - 1, y) && isInked(x + 1, y) && isInked(x, y - 1) && isInked(x, y + 1);
      if (isInked(x, y) && !isWithin) rim.push([x, y]);
    }
  }
  return rim;
}

async function expectAsInTheBrowser(text) {
  const image = new Image(SIZE, SIZE);
  image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
  await image.decode();
  const shown = rimOf((context) => context.drawImage(image, 0, 0, SIZE, SIZE));
  const strokes = finish(readSvg(text, []));
  const traced = rimOf((context) => {
    context.lineWidth = 1.5;
    for (const stroke of strokes)
      context.stroke(new Path2D(`M${stroke.flat().map((value) => (value * SIZE) / 100)}`));
  });
  const farFrom = (others) => (pixel) =>
    !others.some(([x, y]) => Math.abs(x - pixel[0]) <= NEAR && Math.abs(y - pixel[1]) <= NEAR);
  expect(shown.length, 'pixels that the browser drew').to.be.above(20);
  expect(shown.find(farFrom(traced)), 'a pixel that only the browser drew').to.equal(undefined);
  expect(traced.find(farFrom(shown)), 'a pixel that only the reader drew').to.equal(undefined);
  for (const value of strokes.flat(2)) expect(value).to.be.within(-0.01, 100.01);
}

describe('an SVG gives the lines that the browser draws', () => {
  for (const [feature, body] of Object.entries(FILES))
    it(`with ${feature}`, () => expectAsInTheBrowser(svg(body)));

  it('with any prefix for its namespace', () =>
    expectAsInTheBrowser(
      `<ns0:svg xmlns:ns0="${NAMESPACE}" viewBox="0 0 100 100"><ns0:style>.off{display:none}</ns0:style><ns0:circle class="off" r="9"/><ns0:circle cx="50" cy="50" r="20"/></ns0:svg>`,
    ));
});
