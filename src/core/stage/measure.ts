import type { Viewport } from './view.js';

/** For a tag that is not laid out yet, such as one in a closed `<details>`. */
export const UNMEASURED: Viewport = {
  width: 640,
  height: 480,
  field: { x: 0, y: 0, width: 640, height: 480 },
};

/** Uses layout offsets, not bounding boxes, as they are the same under any transform of the page. */
export function measureViewport(
  surface: HTMLElement,
  playfield: HTMLElement | null,
): Viewport | undefined {
  // Measuring inside a closed <details> can make Chromium leave it collapsed once it is opened.
  if ((surface as Partial<HTMLElement>).checkVisibility?.() === false) return undefined;
  const { clientWidth: width, clientHeight: height } = surface;
  if (width === 0 || height === 0) return undefined;
  if (!playfield?.offsetWidth || !playfield.offsetHeight) {
    return { width, height, field: { x: 0, y: 0, width, height } };
  }
  const field = { x: 0, y: 0, width: playfield.offsetWidth, height: playfield.offsetHeight };
  let box: HTMLElement | null = playfield;
  for (; box && box !== surface.offsetParent; box = box.offsetParent as HTMLElement | null) {
    field.x += box.offsetLeft;
    field.y += box.offsetTop;
  }
  return { width, height, field };
}
