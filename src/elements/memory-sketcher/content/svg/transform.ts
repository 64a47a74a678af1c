/** Transforms, as SVG's attribute and CSS's properties write them. */
import { IDENTITY, multiply, toPixels, translation, type Matrix, type Size } from './geometry.js';
import type { Style } from './xml.js';

/** What percentages and `transform-origin` refer to. */
export interface Box extends Size {
  readonly left: number;
  readonly top: number;
}

const QUANTITY = /[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?(?:[a-z]+|%)?/g;
const RADIANS: Readonly<Partial<Record<string, number>>> = {
  '': Math.PI / 180,
  deg: Math.PI / 180,
  grad: Math.PI / 200,
  rad: 1,
  turn: 2 * Math.PI,
};
const SIDES: Readonly<Partial<Record<string, string>>> = {
  left: '0',
  top: '0',
  center: '50%',
  right: '100%',
  bottom: '100%',
};
/** CSS drops a length or an angle that has no unit, where the attribute needs none. */
const LACKS_A_UNIT =
  /(?:translate|rotate|skew)[xyz]?\((?:[^(),]*,)?\s*[+-]?(?=[\d.]*[1-9])[\d.]{1,30}\s*[,)]/;

export function isCssTransform(text: string): boolean {
  return !LACKS_A_UNIT.test(text);
}

export function hasTransform({ transform, translate, rotate, scale }: Style): boolean {
  return (transform ?? translate ?? rotate ?? scale) !== undefined;
}

export function transformOf(style: Style, box: Box): Matrix {
  const own = ['translate', 'rotate', 'scale'].map((name) =>
    style[name] ? readList(`${name}(${style[name]})`, box) : IDENTITY,
  );
  const [x, y] = originOf(style['transform-origin'] ?? '0 0', box);
  return [
    translation(x, y),
    ...own,
    readList(style.transform ?? '', box),
    translation(-x, -y),
  ].reduce(multiply);
}

function originOf(text: string, { left, top, width, height }: Box): [number, number] {
  const [first = '', second = 'center'] = text.split(/\s+/);
  const isSwapped = /top|bottom/.test(first) || /left|right/.test(second);
  const [x, y] = isSwapped ? [second, first] : [first, second];
  return [
    left + (toPixels(SIDES[x] ?? x, width) ?? 0),
    top + (toPixels(SIDES[y] ?? y, height) ?? 0),
  ];
}

/** One step that cannot be read voids the list, as in a browser. */
function readList(text: string, box: Size): Matrix {
  let matrix = IDENTITY;
  for (const step of text.split(')')) {
    const [written = '', values = ''] = step.split('(');
    const name = written.replace(/[\s,]/g, '');
    if (!name) continue;
    const next = readStep(name, values.match(QUANTITY) ?? [], box);
    if (!next?.every(Number.isFinite)) return IDENTITY;
    matrix = multiply(matrix, next);
  }
  return matrix;
}

function readStep(name: string, values: readonly string[], box: Size): Matrix | undefined {
  if (values.length === 0) return undefined;
  const number = (index: number): number => toPixels(values[index] ?? '', 1) ?? NaN;
  const across = (index: number): number => toPixels(values[index] ?? '0', box.width) ?? NaN;
  const down = (index: number): number => toPixels(values[index] ?? '0', box.height) ?? NaN;
  const angle = (index: number): number => {
    const text = values[index] ?? '0';
    return parseFloat(text) * (RADIANS[/[a-z%]{0,4}$/.exec(text)?.[0] ?? ''] ?? NaN);
  };
  switch (name) {
    case 'matrix':
      return [number(0), number(1), number(2), number(3), number(4), number(5)];
    case 'matrix3d':
      return [number(0), number(1), number(4), number(5), number(12), number(13)];
    case 'translate':
    case 'translate3d':
      return translation(across(0), down(1));
    case 'translatex':
      return translation(across(0), 0);
    case 'translatey':
      return translation(0, down(0));
    case 'translatez':
    case 'scalez':
      return IDENTITY;
    case 'scale':
    case 'scale3d':
      return [number(0), 0, 0, number(values.length > 1 ? 1 : 0), 0, 0];
    case 'scalex':
      return [number(0), 0, 0, 1, 0, 0];
    case 'scaley':
      return [1, 0, 0, number(0), 0, 0];
    case 'rotate':
    case 'rotatez': {
      const [cos, sin, x, y] = [Math.cos(angle(0)), Math.sin(angle(0)), across(1), down(2)];
      return multiply([cos, sin, -sin, cos, x, y], translation(-x, -y));
    }
    case 'rotatex':
      return [1, 0, 0, Math.cos(angle(0)), 0, 0];
    case 'rotatey':
      return [Math.cos(angle(0)), 0, 0, 1, 0, 0];
    case 'skew':
    case 'skewx':
      return [1, Math.tan(angle(1)), Math.tan(angle(0)), 1, 0, 0];
    case 'skewy':
      return [1, Math.tan(angle(0)), 0, 1, 0, 0];
    default:
      return undefined;
  }
}
