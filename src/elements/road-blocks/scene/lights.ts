import { AmbientLight, DirectionalLight, Group, Vector3, type Color } from 'three';
import type { Look } from './looks.js';

/** Three-point light: a key that casts sharp shadows, a cool fill, and a rim in the board's colour. */
export class Lights {
  readonly group = new Group();
  readonly #key = new DirectionalLight(0xffffff, 3);
  readonly #ambient = new AmbientLight(0xffffff, 0.6);

  constructor(mood: Color) {
    const fill = new DirectionalLight(0xc4d4ff, 0.55);
    fill.position.set(-0.25, 0.55, 1);
    const rim = new DirectionalLight(0xffffff, 1.1);
    rim.color = mood;
    rim.position.set(1, 0.3, -0.35);
    this.#key.castShadow = true;
    this.#key.shadow.mapSize.set(1024, 1024);
    this.#key.shadow.bias = -0.0005;
    this.group.add(this.#key, this.#key.target, fill, rim, this.#ambient);
  }

  /** Lights one board, and spends the whole shadow map on it. */
  cover({ sun, ambient }: Look, centre: Vector3, radius: number): void {
    const { camera } = this.#key.shadow;
    this.#key.color.set(sun.colour);
    this.#ambient.color.set(ambient);
    this.#key.target.position.copy(centre);
    this.#key.position
      .copy(centre)
      .addScaledVector(new Vector3(...sun.from).normalize(), radius + 2);
    camera.left = camera.bottom = -radius;
    camera.right = camera.top = radius;
    camera.far = 2 * radius + 4;
    camera.updateProjectionMatrix();
    this.refreshShadows();
  }

  /** From now on, shadows are drawn only when `refreshShadows` asks. */
  freezeShadows(): void {
    this.#key.shadow.autoUpdate = false;
    this.refreshShadows();
  }

  refreshShadows(): void {
    this.#key.shadow.needsUpdate = true;
  }
}
