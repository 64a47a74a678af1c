import type { Handover, Host, SaveStore } from './host.js';
import {
  messageOf,
  readSave,
  type Change,
  type GameSave,
  type GameTypes,
  type Session,
} from '../model/index.js';

/** Keeps a session and its stored save in step, beside other tags and tabs that use the same one. */
export class Saver<T extends GameTypes> {
  /** The stored text as last read or written here, to tell when someone else has written. */
  #knownText: string | null = null;
  /** Stored text that could not be read, and that has to be set aside before any write. */
  #damagedText: string | undefined;
  /** What is waiting to be written: play adds to the stored results, an import replaces them. */
  #unsaved: 'play' | 'import' | undefined;
  /** Only the next one: a listener that hears of it may make changes that do count. */
  #skipsNextChange = false;

  constructor(
    private readonly session: Session<T>,
    private readonly store: SaveStore,
    private readonly warn: Host['warn'],
  ) {}

  /** Progress that storage does not hold, for the runtime that follows this one. */
  get handover(): Handover | undefined {
    return this.#unsaved && { save: this.session.toSave(), imported: this.#unsaved === 'import' };
  }

  load(): void {
    this.#readStored((save) => {
      this.session.mergeResults(save.progress); // These survive even if the attempt is damaged.
      this.#restore(save);
    });
  }

  /** Takes up progress that was given before there was a game to check it against. */
  adopt({ save, imported }: Handover): boolean {
    try {
      this.#restore(save);
      this.#unsaved = imported ? 'import' : 'play';
      return true;
    } catch (error) {
      if (imported) this.warn('save', `The imported state was not used. ${messageOf(error)}`);
      else this.session.mergeResults(save.progress);
      return false;
    }
  }

  /** Takes in what others have saved since. */
  pull(): void {
    if (this.#unsaved === 'import') return;
    this.#readStored((save) => {
      if (this.session.rules.keepsWork && !this.#unsaved) this.#restore(save);
      else this.session.mergeResults(save.progress);
    });
  }

  noteChange({ cause }: Change<T>): void {
    if (this.#skipsNextChange) this.#skipsNextChange = false;
    else this.#unsaved = cause === 'restore' ? 'import' : (this.#unsaved ?? 'play');
  }

  /** Writes what is unsaved. */
  flush(): void {
    if (this.#unsaved) this.write();
  }

  write(): boolean {
    this.#readStored((save) => {
      if (this.#unsaved !== 'import') this.session.mergeResults(save.progress);
    });
    const text = JSON.stringify(this.session.toSave());
    if (!this.#setDamagedAside() || !this.store.write(text)) return false;
    this.#knownText = text;
    this.#unsaved = undefined;
    return true;
  }

  /** Removes the stored save, around a change that is itself not worth saving. */
  forget(change: () => void): void {
    if (this.#setDamagedAside()) this.store.forget();
    this.#knownText = this.#damagedText ?? null;
    this.#unsaved = undefined;
    this.#withoutSaving(change);
  }

  #restore(save: GameSave): void {
    this.#withoutSaving(() => this.session.restore(save));
  }

  #withoutSaving(change: () => void): void {
    this.#skipsNextChange = true;
    try {
      change();
    } finally {
      this.#skipsNextChange = false;
    }
  }

  #readStored(use: (save: GameSave) => void): void {
    const text = this.store.readText();
    if (text === this.#knownText) return;
    this.#knownText = text;
    this.#damagedText = undefined;
    if (text === null) return;
    try {
      use(readSave(text, this.session.game));
    } catch (error) {
      this.#damagedText = text;
      this.warn('save', `The stored save was not opened, and is kept. ${messageOf(error)}`);
    }
  }

  #setDamagedAside(): boolean {
    if (this.#damagedText !== undefined && !this.store.setAside(this.#damagedText)) return false;
    this.#damagedText = undefined;
    return true;
  }
}
