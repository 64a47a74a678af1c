import { blankSave, readSave, type GameSave } from '../model/index.js';
import type { SaveStore } from '../runtime/index.js';

export interface SaveKeys {
  readonly own: string;
  /** A save under an earlier release's name, which opens until there is one under `own`. */
  readonly earlier?: string;
  /** Other pages or tags may need that one too. */
  readonly isShared?: boolean;
}

/** Undefined where storage is denied or full. */
export function withStorage<Result>(action: (storage: Storage) => Result): Result | undefined {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}

/** One save in `localStorage`. */
export class SaveSlot implements SaveStore {
  #keys: SaveKeys | undefined;

  constructor(
    private readonly game: string,
    /** Stays the same when the tag's content is edited. */
    readonly name: string,
    private readonly isEnabled: () => boolean,
    private readonly chooseKeys: (stored: string[]) => SaveKeys,
  ) {}

  get isOn(): boolean {
    return this.isEnabled();
  }

  readText(): string | null | undefined {
    return this.#use(
      (storage, { own, earlier = own }) => storage.getItem(own) ?? storage.getItem(earlier),
    );
  }

  /** The stored save, if there is one that this release can read. */
  read(): GameSave | undefined {
    return this.#use(() => readSave(this.readText(), this.game));
  }

  write(text: string, suffix = ''): boolean {
    return this.#use((storage, { own }) => (storage.setItem(own + suffix, text), true)) ?? false;
  }

  readShelf(): string | undefined {
    return this.#use((storage, { own }) => storage.getItem(`${own}:shelf`)) ?? undefined;
  }

  writeShelf(text: string): void {
    this.write(text, ':shelf');
  }

  setAside(text: string): boolean {
    const suffix = this.#use((storage, { own }) => {
      let number = 1;
      while (![null, text].includes(storage.getItem(`${own}:set-aside:${number}`))) number++;
      return `:set-aside:${number}`;
    });
    return suffix !== undefined && this.write(text, suffix);
  }

  forget(): void {
    const text = this.readText();
    if (typeof text !== 'string' || (!this.read() && !this.setAside(text))) return;
    this.#use((storage, { own, earlier = own, isShared }) => {
      for (const key of [own, `${own}:shelf`, isShared ? own : earlier]) storage.removeItem(key);
      // Or the earlier save would come back.
      if (storage.getItem(earlier) !== null) this.write(JSON.stringify(blankSave(this.game)));
    });
  }

  #use<Result>(action: (storage: Storage, keys: SaveKeys) => Result): Result | undefined {
    if (!this.isOn) return undefined;
    return withStorage((storage) => {
      const keys = this.#keys ?? this.chooseKeys(Object.keys(storage));
      const result = action(storage, keys);
      // Until there is a save, another tab may yet start one under a key of its own choosing.
      if (storage.getItem(keys.own) !== null) this.#keys = keys;
      return result;
    });
  }
}
