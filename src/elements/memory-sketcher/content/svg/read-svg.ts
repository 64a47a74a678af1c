/** The outlines of all that an SVG file draws. This is a chunk of its own, fetched only for an SVG. */
import { ContentError, quote, type Job, type Place } from '../../../../core/model/index.js';
import { areaOf, boundsOf, type Drawing } from '../../rules/strokes.js';
import { IDENTITY, lengthOf, viewOf, type Size } from './geometry.js';
import { Tracer, type Outline } from './tracer.js';
import { parseXml, type XmlElement } from './xml.js';

const UNKNOWN_SIZE: Size = { width: 100, height: 100 };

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
    { matrix: IDENTITY, viewport: page ?? UNKNOWN_SIZE, style: {}, clips: [], depth: 0 },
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
