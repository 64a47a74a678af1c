/** The making of a WebGL context. It is a small chunk, which is at work while Three.js is still on its way. */

/** A context that no game has come for by then is given back. */
const PATIENCE_MS = 15_000;

let early: { context: WebGL2RenderingContext; timer: number } | undefined;
let hasBegun = false;

function create(): WebGL2RenderingContext | null {
  hasBegun = true;
  return document.createElement('canvas').getContext('webgl2', { antialias: true, alpha: true });
}

/** Does what is slow only the first time on a page, each in a task of its own. */
export function getAHeadStart(language: string): void {
  const context = hasBegun ? null : create();
  if (!context) return;
  context.clear(context.COLOR_BUFFER_BIT);
  const giveBack = (): void => {
    early = undefined;
    context.getExtension('WEBGL_lose_context')?.loseContext();
  };
  early = { context, timer: window.setTimeout(giveBack, PATIENCE_MS) };
  // English seldom needs the browser's formats.
  if (language !== 'en') setTimeout(() => new Intl.NumberFormat());
}

/** Null where the browser has none to give. */
export function takeContext(): WebGL2RenderingContext | null {
  const { context, timer } = early ?? {};
  early = undefined;
  clearTimeout(timer);
  return context?.isContextLost() === false ? context : create();
}
