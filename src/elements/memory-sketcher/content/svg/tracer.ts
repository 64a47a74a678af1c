/** Walks an SVG's elements, and gathers the outlines of those that are drawn. */
import { ContentError, quote, type Job, type Place } from '../../../../core/model/index.js';
import { MOST_DOTS, readPath, tooDetailed } from '../../rules/path.js';
import { areaOf, type Drawing, type Stroke } from '../../rules/strokes.js';
import { clipped, regionOf, type Clip, type Region } from './clip.js';
import {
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
import { DEEPEST_NESTING, tooDeep, type XmlElement } from './xml.js';

const MOST_ELEMENTS = 20_000;
/** Each point of a clipped shape is tried against each point of its clips. */
const MOST_CLIP_PAIRS = 20_000_000;
/** All else is not drawn where it stands: defs, clips, masks, patterns, scripts, an editor's notes. */
const GROUPS = ['svg', 'g', 'a', 'switch'];

/** What an element inherits from those round it. */
interface Setting {
  readonly matrix: Matrix;
  readonly viewport: Size;
  readonly style: Style;
  readonly clips: readonly Clip[];
  readonly depth: number;
  /** Inside a `<clipPath>`, shapes are gathered here and not drawn. */
  readonly regions?: Region[];
}

export interface Outline {
  readonly stroke: Stroke;
  readonly isFillOnly: boolean;
}

export class Tracer {
  readonly outlines: Outline[] = [];
  readonly #sheet: StyleSheet;
  readonly #byId: ReadonlyMap<string, XmlElement>;
  /** By `url(#id)` in lower case, as styles are read. */
  readonly #clipPaths = new Map<string, XmlElement>();
  #visited = 0;
  #clipPairs = 0;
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
    for (const [id, element] of this.#byId) {
      // A clip in shares of its shape's box is rare, and is left to cut nothing.
      const isRelative = element.attributes.get('clipPathUnits') === 'objectBoundingBox';
      if (element.name === 'clipPath' && !isRelative)
        this.#clipPaths.set(`url(${id.toLowerCase()})`, element);
    }
  }

  /** `givenSize` is what the page or a `<use>` sets for an `<svg>` or `<symbol>`. */
  *trace(element: XmlElement, outer: Setting, givenSize?: Size): Job<void> {
    this.#count(outer);
    yield;
    const style = this.#sheet.styleOf(element, outer.style);
    if (isHidden(style)) return;
    const matrix = multiply(outer.matrix, readTransform(style.transform));
    const own = { ...outer, matrix, style, depth: outer.depth + 1 };
    const clipSpace = element.name === 'use' ? placed(element, own) : matrix;
    const setting = { ...own, clips: yield* this.#clipsOf({ ...own, matrix: clipSpace }) };

    const path = pathOf(element, outer.viewport);
    if (path !== undefined) yield* this.#addShape(element, path, setting);
    else if (element.name === 'use') yield* this.#use(element, setting);
    else if (GROUPS.includes(element.name) || (element.name === 'symbol' && givenSize)) {
      const inner = /^(svg|symbol)$/.test(element.name)
        ? enter(element, setting, givenSize)
        : setting;
      for (const child of shownChildren(element)) yield* this.trace(child, inner);
    }
  }

  #count({ depth }: Setting): void {
    if (depth > DEEPEST_NESTING) throw tooDeep(this.place);
    if (++this.#visited <= MOST_ELEMENTS) return;
    throw new ContentError(
      'it is too detailed: the limit is 20,000 elements, each copy counted.',
      this.place,
    );
  }

  /** The clips round an element, with the one that its style names and any that clips that one. */
  *#clipsOf(setting: Setting): Job<readonly Clip[]> {
    const clipPath = this.#clipPaths.get(setting.style['clip-path']?.replace(/["'\s]/g, '') ?? '');
    if (!clipPath || setting.regions) return setting.clips;
    this.#count(setting);
    const style = this.#sheet.styleOf(clipPath, {});
    const matrix = multiply(setting.matrix, readTransform(style.transform));
    const regions: Region[] = [];
    for (const child of clipPath.children)
      yield* this.trace(child, { ...setting, matrix, style, regions });
    const outer = yield* this.#clipsOf({ ...setting, style, depth: setting.depth + 1 });
    // A clip of text alone cannot be read, and should not hide the artwork.
    return regions.length > 0 ? [...outer, regions] : outer;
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

  *#addShape(
    { name, attributes }: XmlElement,
    path: string,
    { matrix, style, clips, regions }: Setting,
  ): Job<void> {
    const [isFilled, isStroked] = [isPainted(style, 'fill'), isPainted(style, 'stroke')];
    if (!isFilled && !isStroked && !regions) return;
    const label = attributes.has('id')
      ? `<${name} id=${quote(attributes.get('id') ?? '')}>`
      : `<${name}>`;
    const strokes = readPath(path, [...this.place, label])
      .map((stroke) => stroke.map((dot) => transformed(matrix, dot)))
      .filter((stroke) => stroke.every((dot) => dot.every(Number.isFinite)));
    const dots = dotsIn(strokes);
    this.#clipPairs += regions ? 0 : dots * dotsIn(clips.flat().flatMap(({ rings }) => rings));
    if ((this.#dots += dots) > MOST_DOTS) throw tooDetailed(this.place);
    if (this.#clipPairs > MOST_CLIP_PAIRS)
      throw new ContentError(
        'its clip paths are too detailed. Cut the shapes themselves.',
        this.place,
      );

    const areas = strokes.filter((stroke) => areaOf(stroke) > 0);
    const region = regionOf(areas, style[regions ? 'clip-rule' : 'fill-rule']);
    if (regions) return void regions.push(region);
    // A fill closes its outline, whether or not the path does.
    const lines = isStroked ? strokes : region.rings;
    for (const stroke of yield* clipped(lines, isFilled ? region : undefined, clips))
      this.outlines.push({ stroke, isFillOnly: !isStroked });
  }
}

function dotsIn(strokes: Drawing): number {
  return strokes.reduce((sum, { length }) => sum + length, 0);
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
