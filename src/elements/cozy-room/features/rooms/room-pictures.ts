import type { Job } from '../../../../core/model/index.js';
import { releaseObject } from '../../../../core/stage/index.js';
import type { Room } from '../../rules/room.js';
import type { RoomContext } from '../../spec.js';
import { SceneManager } from '../../scene/scene-manager.js';

const PIXELS = 320;

/** Pictures of whole rooms. They are drawn when wanted, one after another, and never stored. */
export class RoomPictures {
  readonly #studio: SceneManager;
  readonly #canvases = new Map<object, HTMLCanvasElement>();
  #queue = Promise.resolve();
  #isClosed = false;

  constructor(
    private readonly context: RoomContext<'stage' | 'inBackground'>,
    { extras }: SceneManager,
  ) {
    this.#studio = new SceneManager(context.stage, extras);
  }

  /** A canvas that gets its picture in a while. The same `key` gives the same canvas. */
  of(key: object, read: () => Room): HTMLCanvasElement {
    const known = this.#canvases.get(key);
    if (known) return known;
    const canvas = document.createElement('canvas');
    canvas.width = canvas.height = PIXELS;
    this.#canvases.set(key, canvas);
    // The card keeps its name, and the stage reports a failure of the graphics itself.
    this.#queue = this.#queue
      .then(() => new Promise(requestAnimationFrame))
      .then(() => this.context.inBackground(this.#draw(canvas, read)))
      .catch(() => undefined);
    return canvas;
  }

  close(): void {
    this.#isClosed = true;
    void this.#queue.then(() => releaseObject(this.#studio.scene));
  }

  *#draw(canvas: HTMLCanvasElement, read: () => Room): Job<void> {
    if (this.#isClosed) return;
    this.#studio.show(read(), undefined, false);
    yield* this.#studio.prepare();
    canvas.getContext('2d')?.drawImage(this.#studio.portrait(PIXELS), 0, 0);
  }
}
