import type { Group } from 'three';
import { discard } from '../../../../../core/stage/index.js';
import { wallOf, type Solid } from '../../../rules/layout.js';
import type { Fault } from '../rules/verdict.js';
import { OVER_RUGS, spotOf } from '../../../scene/asset-loader.js';
import { buildModel } from '../../../scene/geometry.js';
import type { SceneManager } from '../../../scene/scene-manager.js';

const MOST_PINS = 5;
const PIN = 'tube red .02,.3,.02 taper=15 glow\nball red .42,.42,.42 0,.2,0 glow';
/** Clear of the pointer over the selected item. */
const OVER_ACTOR = 0.65;
const STEP = 'tube white .36,.001,.36 glow flat';

/** Pins over the things that a wish is about, and dots where one can walk to from the door. */
export class Pointers {
  #pins: [Solid, Group][] = [];
  #fault: Fault | undefined;

  constructor(private readonly scene: SceneManager) {
    scene.extras.push(() => this.#follow());
  }

  pointAt(fault: Fault | undefined): void {
    if (fault === this.#fault) return;
    this.#fault = fault;
    const { assets, marks } = this.scene;
    discard(...marks.children);
    this.#pins = (fault?.concerned ?? [])
      .slice(0, MOST_PINS)
      .map((solid) => [solid, assets.meshes(assets.prop(PIN))]);
    for (const [, pin] of this.#pins) marks.add(pin);
    if (fault?.why !== 'pathTo' || fault.tiles.length === 0) return;
    const steps = fault.tiles.map(([x, z]) => `${STEP} ${x + 0.5},${OVER_RUGS + 0.01},${z + 0.5}`);
    marks.add(assets.meshes(buildModel(steps.join('\n'))));
  }

  #follow(): void {
    const { actors, rig } = this.scene;
    for (const [solid, pin] of this.#pins) {
      const actor = actors.get(solid.item.id);
      pin.position.copy(actor?.root.position ?? spotOf(solid));
      pin.position.y += solid.height + (actor ? OVER_ACTOR : 0.1);
      pin.visible = rig.shows(wallOf(solid));
    }
  }
}
