import { readSave, type GameSave } from '../model/index.js';
import type { SaveStore } from '../runtime/index.js';

/** One save in `localStorage`. */
export class SaveSlot implements SaveStore {
  readonly key: string;

  constructor(
    private readonly game: string,
    name: string,
    private readonly isEnabled: () => boolean,
  ) {
    this.key = `game-tags:${game}:${name}`;
  }

  readText(): string | null {
    return this.#use((storage) => storage.getItem(this.key)) ?? null;
  }

  /** The stored save, if there is one that this release can read. */
  read(): GameSave | undefined {
    return this.#use(() => readSave(this.readText(), this.game));
  }

  write(text: string): boolean {
    return this.#succeeds((storage) => {
      storage.setItem(this.key, text);
    });
  }

  setAside(text: string): boolean {
    return this.#succeeds((storage) => {
      const keyFor = (number: number): string => `${this.key}:set-aside:${number}`;
      let number = 1;
      while (![null, text].includes(storage.getItem(keyFor(number)))) number++;
      storage.setItem(keyFor(number), text);
    });
  }

  forget(): void {
    const text = this.readText();
    if (text === null || (!this.read() && !this.setAside(text))) return;
    this.#use((storage) => {
      storage.removeItem(this.key);
    });
  }

  #succeeds(action: (storage: Storage) => void): boolean {
    const done = this.#use((storage) => {
      action(storage);
      return true;
    });
    return done ?? false;
  }

  #use<Result>(action: (storage: Storage) => Result): Result | undefined {
    try {
      return this.isEnabled() ? action(localStorage) : undefined;
    } catch {
      return undefined;
    }
  }
}
