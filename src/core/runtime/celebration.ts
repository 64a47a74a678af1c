import type { Tween } from '../stage/index.js';
import type { GameContext } from './game.js';

const REDUCED_MOTION_SECONDS = 0.3;

/** The moment after a win in which the scene has the stage, before a panel covers it. */
export class Celebration {
  #wait: Tween | undefined;

  constructor(
    private readonly context: Pick<GameContext, 'stage' | 'dialogs'>,
    private readonly seconds: number,
  ) {}

  get isOn(): boolean {
    return this.#wait !== undefined;
  }

  /** `openPanel` is not called when the player has opened another in the meantime. */
  start(openPanel: () => void): void {
    const { stage, dialogs } = this.context;
    this.#wait = stage.tweens.add({
      seconds: stage.reducedMotion ? REDUCED_MOTION_SECONDS : this.seconds,
      done: () => {
        this.#wait = undefined;
        if (!dialogs.current) openPanel();
      },
    });
  }

  cancel(): void {
    this.#wait?.cancel();
    this.#wait = undefined;
  }
}
