import { runInSlices } from '../../../../src/core/runtime/index.js';
import { Stage } from '../../../../src/core/stage/index.js';
import {
  AssetLoader,
  ENTRIES,
  THUMBNAIL_PIXELS,
  Thumbnails,
} from '../../../../src/elements/cozy-room/editing.js';

/** The address of a picture of each built-in kind, drawn as the game's catalogue draws it. */
export async function drawModels(): Promise<Map<string, string>> {
  const frame = document.createElement('div');
  const stage = new Stage(frame, reportError);
  const size = { width: THUMBNAIL_PIXELS, height: THUMBNAIL_PIXELS };
  const canvases = ENTRIES.map(({ kind, color }) =>
    Object.assign(document.createElement('canvas'), size, { look: { kind, color } }),
  );
  await new Thumbnails(
    new AssetLoader(),
    { stage, screen: { frame }, inBackground: runInSlices },
    () => undefined,
  ).fill(canvases);
  return new Map(canvases.map((canvas) => [canvas.look.kind, canvas.toDataURL()]));
}
