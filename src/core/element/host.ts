import type { GameSave } from '../model/index.js';
import type { AttributeReader } from './attribute-reader.js';
import type { GameErrorCode, Report } from './events.js';
import type { Expander } from './expander.js';
import type { Failure } from './failure.js';
import type { GameAttributes } from './game-attributes.js';
import type { Wording } from './wording.js';

/** What the light shell lends to the runtime, so that none of it has to be public on the tag. */
export interface Host {
  readonly tag: string;
  readonly element: GameAttributes;
  readonly read: AttributeReader;
  readonly wording: Wording;
  readonly expander: Expander;
  /** The player's own choice, which holds until the `muted` attribute next changes. */
  playerMuted: boolean | undefined;
  frame(): HTMLElement;
  /** The part that holds the canvas and takes pointers and focus. */
  surface(): HTMLElement;
  /** The game's own attributes. */
  options(): unknown;
  fire(...reports: Report[]): void;
  /** Fires a non-fatal `game-error`, once the work in hand is done. */
  readonly warn: (code: GameErrorCode, message: string) => void;
  claimFocus(): void;
  fail(failure: Failure): void;
}

/** Progress that a new runtime takes up instead of the stored save. */
export interface Handover {
  readonly save: GameSave;
  /** It came from `importState`, and so replaces what is stored. */
  readonly imported: boolean;
}
