/** The outlines of all that an SVG file draws. This is a chunk of its own, fetched only for an SVG. */
import { ContentError, quote, type Place } from '../../../core/model/content-error.js';
import type { Job } from '../../../core/model/job.js';
import { MOST_DOTS, readPath, tooDetailed } from '../rules/path.js';
import { boundsOf, distance, type Drawing, type Stroke } from '../rules/strokes.js';
import {
  IDENTITY,
  lengthOf,
  multiply,
  pathOf,
  readTransform,
  transformed,
  translation,
  viewOf,
  type Matrix,
  type Size,
} from './geometry.js';
import { isHidden, isPainted, StyleSheet, type Style } from './styles.js';
import { DEEPEST_NESTING, parseXml, tooDeep, type XmlElement } from './xml.js';

const MOST_ELEMENTS = 20_000;
/** All else is not drawn where it stands: defs, clips, masks, patterns, scripts, an editor's notes. */
const GROUPS = ['svg', 'g', 'a', 'switch'];
const UNKNOWN_SIZE: Size = { width: 100, height: 100 };

/** What an element inherits from those round it. */
interface Setting {
  readonly matrix: Matrix;
  readonly viewport: Size;
  readonly style: Style;
  readonly depth: number;
}

interface Outline {
  readonly stroke: Stroke;
  readonly isFillOnly: boolean;
}

export function* readSvg(text: string, place: Place): Job<Drawing> {
  const elements = yield* parseXml(text, place);
  const [root] = elements;
  if (root?.name !== 'svg') {
    throw new ContentError(
      `it is not an SVG file: it ${root ? `begins with ${quote(`<${root.name}>`)}` : 'has no tags'}.`,
      place,
    );
  }
  const page = pageOf(root);
  const tracer = new Tracer(elements, place);
  yield* tracer.trace(
    root,
    { matrix: IDENTITY, viewport: page ?? UNKNOWN_SIZE, style: {}, depth: 0 },
    page,
  );

  const outlines = page ? onPage(tracer.outlines, page) : tracer.outlines;
  if (outlines.length > 0) return outlines.map(({ stroke }) => stroke);
  const hasOther = elements.some(({ name }) => name === 'text' || name === 'image');
  throw new ContentError(
    `it has no lines to draw.${hasOther ? ' Text and images are not read: turn them into paths.' : ''}`,
    place,
  );
}

/** The size of the page, where the file gives one. */
function pageOf(root: XmlElement): Size | undefined {
  const none = { width: 0, height: 0 };
  const [width, height] = [lengthOf(root, 'width', none), lengthOf(root, 'height', none)];
  const { viewport } = viewOf(root, none);
  return width && height ? { width, height } : viewport.width > 0 ? viewport : undefined;
}

/** Leaves out scraps beside the page, and a plain background behind the artwork. */
function onPage(outlines: readonly Outline[], page: Size): Outline[] {
  const visible = outlines.filter(({ stroke }) => {
    const { x, y, width, height } = boundsOf(stroke);
    return (
      Math.abs(2 * x - page.width) <= width + page.width &&
      Math.abs(2 * y - page.height) <= height + page.height
    );
  });
  const artwork = visible.filter(
    ({ stroke, isFillOnly }) => !(isFillOnly && areaOf(stroke) >= 0.95 * page.width * page.height),
  );
  return artwork.length > 0 ? artwork : visible;
}

function areaOf(stroke: Stroke): number {
  const twice = stroke.reduce((sum, [x, y], index) => {
    const [lastX, lastY] = stroke.at(index - 1) ?? [x, y];
    return sum + lastX * y - x * lastY;
  }, 0);
  return Math.abs(twice) / 2;
}

class Tracer {
  readonly outlines: Outline[] = [];
  readonly #sheet: StyleSheet;
  readonly #byId: ReadonlyMap<string, XmlElement>;
  #visited = 0;
  #dots = 0;

  constructor(
    elements: readonly XmlElement[],
    private readonly place: Place,
  ) {
    this.#sheet = new StyleSheet(
      elements.map(({ name, text }) => (name === 'style' ? text : '')).join(''),
    );
    this.#byId = new Map(
      elements.map((element) => [`#${element.attributes.get('id') ?? ''}`, element]),
    );
  }

  /** `givenSize` is what the page or a `<use>` sets for an `<svg>` or `<symbol>`. */
  *trace(element: XmlElement, outer: Setting, givenSize?: Size): Job<void> {
    if (outer.depth > DEEPEST_NESTING) throw tooDeep(this.place);
    if (++this.#visited > MOST_ELEMENTS) {
      throw new ContentError(
        'it is too detailed: the limit is 20,000 elements, each copy counted.',
        this.place,
      );
    }
    yield;
    const style = this.#sheet.styleOf(element, outer.style);
    if (isHidden(style)) return;
    const matrix = multiply(outer.matrix, readTransform(style.transform));
    const setting = { ...outer, matrix, style, depth: outer.depth + 1 };

    const path = pathOf(element, outer.viewport);
    if (path !== undefined) this.#addShape(element, path, setting);
    else if (element.name === 'use') yield* this.#use(element, setting);
    else if (GROUPS.includes(element.name) || (element.name === 'symbol' && givenSize)) {
      const inner = /^(svg|symbol)$/.test(element.name)
        ? enter(element, setting, givenSize)
        : setting;
      for (const child of shownChildren(element)) yield* this.trace(child, inner);
    }
  }

  *#use(element: XmlElement, setting: Setting): Job<void> {
    const href = [...element.attributes].find(([name]) => /^(\w+:)?href$/.test(name))?.[1] ?? '';
    // Only this file's own elements: an address is never followed.
    const original = href.length > 1 ? this.#byId.get(href) : undefined;
    if (!original) return;
    const size = sizeOf(
      element,
      sizeOf(original, setting.viewport, setting.viewport),
      setting.viewport,
    );
    yield* this.trace(original, { ...setting, matrix: placed(element, setting) }, size);
  }

  #addShape({ name, attributes }: XmlElement, path: string, { matrix, style }: Setting): void {
    const [isFilled, isStroked] = [isPainted(style, 'fill'), isPainted(style, 'stroke')];
    if (!isFilled && !isStroked) return;
    const label = attributes.has('id')
      ? `<${name} id=${quote(attributes.get('id') ?? '')}>`
      : `<${name}>`;
    for (const local of readPath(path, [...this.place, label])) {
      if ((this.#dots += local.length) > MOST_DOTS) throw tooDetailed(this.place);
      const stroke = local.map((dot) => transformed(matrix, dot));
      const [first, last] = [stroke[0], stroke.at(-1)];
      if (!first || !last || !stroke.flat().every(Number.isFinite)) continue;
      if (isStroked) this.outlines.push({ stroke, isFillOnly: false });
      else if (areaOf(stroke) > 0) {
        // A fill closes its outline, whether or not the path does.
        this.outlines.push({
          stroke: distance(first, last) > 0 ? [...stroke, first] : stroke,
          isFillOnly: true,
        });
      }
    }
  }
}

/** A `<switch>` shows one child. Illustrator puts its private data in the first, and the art in the next. */
function shownChildren({ name, children }: XmlElement): readonly XmlElement[] {
  if (name !== 'switch') return children;
  return children
    .filter(
      (child) => child.name !== 'foreignObject' && !child.attributes.has('requiredExtensions'),
    )
    .slice(0, 1);
}

function sizeOf(element: XmlElement, fallback: Size, viewport: Size): Size {
  return {
    width: lengthOf(element, 'width', viewport) ?? fallback.width,
    height: lengthOf(element, 'height', viewport) ?? fallback.height,
  };
}

function placed(element: XmlElement, { matrix, viewport }: Setting): Matrix {
  return multiply(
    matrix,
    translation(lengthOf(element, 'x', viewport) ?? 0, lengthOf(element, 'y', viewport) ?? 0),
  );
}

function enter(element: XmlElement, setting: Setting, givenSize: Size | undefined): Setting {
  const { matrix, viewport } = viewOf(
    element,
    givenSize ?? sizeOf(element, setting.viewport, setting.viewport),
  );
  // The outermost <svg> stands where the page puts it, whatever its x and y.
  return {
    ...setting,
    viewport,
    matrix: multiply(element.parent ? placed(element, setting) : setting.matrix, matrix),
  };
}
