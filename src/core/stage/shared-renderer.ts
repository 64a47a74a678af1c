/** The page's one WebGL context. Browsers keep few, and drop the oldest, which may be the host's. */
import { WebGLRenderer } from 'three';
import { takeContext } from '../context/index.js';
import { Failure } from '../model/index.js';
import { BACKDROP_LAYER, type Picture } from './view.js';

export interface RendererClient {
  /** The context is gone, with all that was uploaded to it. The next draw gets a new one. */
  contextLost(): void;
  invalidate(): void;
}

/** Long enough for a page to swap one tag or its content without a new context or new shaders. */
export const LINGER_MS = 1000;
/** A context that keeps being lost is not made again until the player asks. */
const LOSSES_TOLERATED = 3;
const LOSS_MEMORY_MS = 10_000;
const POLL_MS = 5;

const clients = new Set<RendererClient>();
let renderer: WebGLRenderer | undefined;
let lingering: number | undefined;
let lossTimes: number[] = [];

export function joinRenderer(client: RendererClient): void {
  clients.add(client);
  clearTimeout(lingering);
}

export function leaveRenderer(client: RendererClient): void {
  if (clients.delete(client) && clients.size === 0)
    lingering = window.setTimeout(dropRenderer, LINGER_MS);
}

/** For a change that any scene may show. */
export function redrawAll(): void {
  for (const client of clients) client.invalidate();
}

/** Draws at a size in device pixels. The canvas holds the picture until this task ends. */
export function drawPicture(picture: Picture, width: number, height: number): HTMLCanvasElement {
  const drawer = currentRenderer();
  const canvas = drawer.domElement;
  if (canvas.width !== width || canvas.height !== height) drawer.setSize(width, height, false);
  const { scene, camera, isBare } = picture;
  camera.layers[isBare ? 'disable' : 'enable'](BACKDROP_LAYER);
  picture.beforeDraw?.(drawer);
  drawer.render(scene, camera);
  return canvas;
}

/**
 * Draws, and gives the pixels from the bottom row up, once they are there. Copying the canvas at
 * once would stop the page for all that a first frame costs the graphics.
 */
export async function readPicture(
  picture: Picture,
  width: number,
  height: number,
): Promise<ImageData> {
  drawPicture(picture, width, height);
  const context = currentRenderer().getContext() as WebGL2RenderingContext;
  const { PIXEL_PACK_BUFFER: target } = context;
  const [buffer, image] = [context.createBuffer(), new ImageData(width, height)];
  context.bindBuffer(target, buffer);
  context.bufferData(target, image.data.length, context.STREAM_READ);
  context.readPixels(0, 0, width, height, context.RGBA, context.UNSIGNED_BYTE, 0);
  context.bindBuffer(target, null);
  await whenDrawn();
  context.bindBuffer(target, buffer);
  context.getBufferSubData(target, 0, image.data);
  context.deleteBuffer(buffer);
  return image;
}

/** Resolves once the GPU has drawn all that it was given. Until then, a new size would stop the page. */
export async function whenDrawn(): Promise<void> {
  const context = renderer?.getContext() as WebGL2RenderingContext | undefined;
  const fence = context?.fenceSync(context.SYNC_GPU_COMMANDS_COMPLETE, 0);
  if (!context || !fence) return;
  context.flush();
  while (context.getSyncParameter(fence, context.SYNC_STATUS) === context.UNSIGNALED)
    await nextPoll();
  context.deleteSync(fence);
}

export function nextPoll(): Promise<unknown> {
  return new Promise((resolve) => setTimeout(resolve, POLL_MS));
}

export function currentRenderer(): WebGLRenderer {
  if (renderer?.getContext().isContextLost()) onContextLost();
  return (renderer ??= createRenderer());
}

function createRenderer(): WebGLRenderer {
  if (lossTimes.length > LOSSES_TOLERATED) {
    lossTimes = [];
    throw new Failure('webgl', 'The browser keeps taking away the WebGL graphics.');
  }
  // Made here, because Three.js logs errors of its own when there is none to be had.
  const context = takeContext();
  if (!context)
    throw new Failure('webgl', 'This game needs WebGL 2, which is off or missing in this browser.');
  const canvas = context.canvas as HTMLCanvasElement;
  const created = new WebGLRenderer({ canvas, context });
  // Three.js would otherwise ask in the middle of the first frame, and wait for the GPU.
  created.capabilities.getMaxAnisotropy();
  canvas.addEventListener('webglcontextlost', onContextLost);
  return created;
}

function onContextLost(): void {
  const now = performance.now();
  lossTimes = [...lossTimes.filter((time) => now - time < LOSS_MEMORY_MS), now];
  for (const client of clients) client.contextLost();
  dropRenderer();
}

function dropRenderer(): void {
  if (!renderer) return;
  renderer.domElement.removeEventListener('webglcontextlost', onContextLost);
  renderer.dispose();
  // Disposing alone does not give the context back.
  if (!renderer.getContext().isContextLost()) renderer.forceContextLoss();
  renderer = undefined;
}
