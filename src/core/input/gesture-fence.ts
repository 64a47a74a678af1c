const STARTS = ['pointerdown', 'touchstart', 'mousedown'];
const MOVES = ['pointermove', 'touchmove', 'mousemove', 'pointerup', 'pointercancel'];
/** These come after the pointer's own events. */
const ENDS = ['touchend', 'touchcancel', 'mouseup'];

/**
 * Keeps a press that begins in a playing game from the page's handlers, such as a carousel's. One
 * that begins elsewhere is the page's, also while it passes over the game. Clicks still bubble.
 */
export function fenceGestures(
  frame: HTMLElement,
  isPlaying: () => boolean,
  signal: AbortSignal,
): void {
  let isOurs = false;
  const on = (types: string[], listener: (event: Event) => void, capture = false): void => {
    for (const type of types)
      frame.addEventListener(type, listener, { signal, capture, passive: true });
  };
  on(STARTS, () => (isOurs = isPlaying()), true);
  on([...STARTS, ...MOVES, ...ENDS], (event) => isOurs && event.stopPropagation());
  on(ENDS, (event) => (isOurs &&= Boolean((event as Partial<TouchEvent>).touches?.[0])));
  // The button may come up outside, unheard.
  on(['mouseleave'], () => (isOurs = false));
}
