import type { GameSave } from '../model/index.js';
import { savesIn } from './migration.js';
import type { SaveStore } from './slot.js';

const MOST_PARKED = 8;

/**
 * A save holds one attempt. When other content writes over it, as under an `id` that two quizzes
 * share, the unfinished attempt waits here until its own content is back.
 */
export class ParkedAttempts {
  constructor(
    private readonly store: SaveStore,
    private readonly game: string,
    private readonly isOnOffer: (save: GameSave) => boolean,
  ) {}

  find(): GameSave | undefined {
    return this.#read().find(this.isOnOffer);
  }

  /** Also clears away those of the present content, which its own save now outdates. */
  put(save: GameSave | undefined): void {
    const parked = this.#read();
    const others = parked.filter(
      (each) => !this.isOnOffer(each) && each.progress.level !== save?.progress.level,
    );
    if (save || others.length < parked.length)
      this.store.writeParked(
        JSON.stringify([...(save ? [save] : []), ...others].slice(0, MOST_PARKED)),
      );
  }

  #read(): GameSave[] {
    return savesIn(this.store.readParked(), this.game);
  }
}
