/** What the runtime needs of the light shell, so that none of it has to be public on the tag. */
import type { Expander, Screen } from '../hud/index.js';
import type { Wording } from '../language/index.js';
import type {
  AttributeReader,
  Failure,
  GameErrorCode,
  GameSave,
  Report,
  Scalar,
} from '../model/index.js';

export interface Host {
  readonly tag: string;
  readonly attributes: Readonly<
    Partial<
      Record<
        'level' | 'levels' | 'hideControls' | 'maxHints' | 'volume' | 'date' | 'timeZone',
        Scalar
      >
    > & { daily?: unknown; handIn?: boolean | string | null }
  >;
  readonly read: AttributeReader;
  readonly wording: Wording;
  readonly screen: Screen & { expandWith(Kind: typeof Expander): void };
  /** The game's own attributes. */
  options(): unknown;
  fire(...reports: Report[]): void;
  /** Fires a non-fatal `game-error`, once the work in hand is done. */
  readonly warn: (code: GameErrorCode, message: string) => void;
  fail(failure: Failure): void;
  /** Reads the content anew, and plays on. */
  reload(): void;
}

/** Where one save is kept. Nothing here throws: storage can be denied, full or turned off. */
export interface SaveStore {
  /** False under `storage="off"`. */
  readonly isOn: boolean;
  /** Null when there is no save, and undefined when storage cannot be read. */
  readText(): string | null | undefined;
  readShelf(): string | undefined;
  writeShelf(text: string): void;
  write(text: string): boolean;
  /** Copies a damaged or newer save to a key of its own, so that this one can be used again. */
  setAside(text: string): boolean;
  forget(): void;
}

/** Progress that a new runtime takes up instead of the stored save. */
export interface Handover {
  readonly save: GameSave;
  /** It came from `importState`, and so replaces what is stored. */
  readonly imported: boolean;
  /** The stored text that it has already taken in. */
  readonly known?: string | null;
}
