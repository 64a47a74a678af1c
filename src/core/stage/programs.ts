/** Has shaders built in the background. A draw would stop the page for them. */
import type { Object3D, WebGLProgram } from 'three';
import type { InSlices, Job } from '../model/index.js';
import { currentRenderer, nextPoll, whenDrawn } from './shared-renderer.js';
import type { Picture } from './view.js';

type Program = WebGLProgram & { isReady(): boolean };

export function orderShaders(picture: Picture, parts: readonly Object3D[]): void {
  for (const part of parts) currentRenderer().compile(part, picture.camera, picture.scene);
}

export async function whenShadersBuilt(inSlices: InSlices): Promise<void> {
  const renderer = currentRenderer();
  const programs = (renderer.info.programs ?? []) as Program[];
  // Where a browser cannot say whether one is ready, it is once the graphics have caught up.
  await whenDrawn();
  while (!programs.every((program) => program.isReady())) await nextPoll();
  // Asked for now, as between draws each answer would wait for all that is being drawn.
  function* askForUniforms(): Job<void> {
    for (const program of programs) {
      if (!renderer.getContext().isContextLost()) program.getUniforms();
      yield;
    }
  }
  await inSlices(askForUniforms());
}
