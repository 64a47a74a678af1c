/** A page's first WebGL context is slow to make, so the shell makes it while Three.js is still on its way. */

/** A context that no game has come for by then is given back. */
const PATIENCE_MS = 15_000;

let early: { context: WebGL2RenderingContext; timer: number } | undefined;
let hasBegun = false;

function create(): WebGL2RenderingContext | null {
  hasBegun = true;
  return document.createElement('canvas').getContext('webgl2', { antialias: true, alpha: true });
}

export function prepareContext(): void {
  const context = hasBegun ? null : create();
  if (!context) return;
  const giveBack = (): void => {
    early = undefined;
    context.getExtension('WEBGL_lose_context')?.loseContext();
  };
  early = { context, timer: window.setTimeout(giveBack, PATIENCE_MS) };
}

/** Null where the browser has none to give. */
export function takeContext(): WebGL2RenderingContext | null {
  const { context, timer } = early ?? {};
  early = undefined;
  clearTimeout(timer);
  return context?.isContextLost() === false ? context : create();
}
