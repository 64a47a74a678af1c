/** What a first frame needs, made ready in steps of which none holds the page. */
import type { Mesh, Object3D } from 'three';
import type { Job } from '../model/index.js';
import type { Paint } from './paint.js';
import { currentRenderer, orderShaders } from './shared-renderer.js';
import { STILL, type View } from './view.js';

function shownIn({ scene }: View): Object3D[] {
  const shown: Object3D[] = [];
  scene.traverseVisible((object) => 'material' in object && shown.push(object));
  return shown;
}

export function* prepareView(view: View): Job<void> {
  currentRenderer();
  yield;
  // The graphics build these while the rest of the scene is made.
  orderShaders(view, shownIn(view));
  yield;
  if (view.prepare) yield* view.prepare();
  view.update?.(STILL);
  yield;
  const shown = shownIn(view);
  orderShaders(view, shown);
  for (const { geometry, material, frustumCulled } of shown as Mesh[]) {
    if (frustumCulled && !geometry.boundingSphere) geometry.computeBoundingSphere();
    const { map } = material as Partial<Paint>;
    if (map) {
      yield* map.catchUp();
      yield;
      currentRenderer().initTexture(map);
    }
    yield;
  }
}
