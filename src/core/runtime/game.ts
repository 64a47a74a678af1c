/** What a game's `game.ts` gives the core, and what it gets in return. */
import type { CSSResult, TemplateResult } from 'lit';
import type { Sound, SoundBank } from '../audio/index.js';
import type { CoreStringName } from '../hud/index.js';
import type { PointerHandlers } from '../input/index.js';
import type {
  Blanks,
  Change,
  Content,
  GameSave,
  GameTypes,
  Job,
  Rules,
  Session,
  Strings,
  Text,
} from '../model/index.js';
import type { Stage, View } from '../stage/index.js';
import type { Commands } from './commands.js';
import type { Dialogs } from './dialogs.js';
import type { Messages } from './messages.js';

export interface GameSpec extends GameTypes {
  /** What the tag's `readOptions` returns. */
  options: unknown;
  /** The names of the game's own wordings and sounds. */
  string: string;
  sound: string;
}

/** The part of a spec that the rules know of. */
type Model<T extends GameSpec> = Pick<T, keyof GameTypes>;

export interface GameModule {
  default: GameDefinition<GameSpec>;
}

export interface GameDefinition<T extends GameSpec> {
  readonly rules: Rules<Model<T>>;
  /** `instructions` is what a screen reader says of the stage. Core names may be reworded here. */
  readonly strings: Strings<T['string'] | 'instructions'>;
  readonly sounds: SoundBank<T['sound']>;
  readonly styles: readonly CSSResult[];
  /** The host's cleaned text as content, or the built-in content where there is none. */
  read(
    text: string | undefined,
    reading: Reading<T>,
  ): Content<T['level']> | Promise<Content<T['level']>>;
  /** Called anew whenever the content changes. */
  create(context: GameContext<T>): Game<T>;
}

export interface Reading<T extends GameSpec> {
  readonly options: T['options'];
  /** What addresses inside the content are relative to. */
  readonly baseUrl: string;
  /** Aborted when other content has been asked for. */
  readonly signal: AbortSignal;
}

export interface Game<T extends GameSpec> {
  readonly view: View;
  readonly pointers?: PointerHandlers;
  /** What goes in the `hud` part. An element of class `playfield` marks the room left for the scene. */
  hud(): TemplateResult;
  /**
   * Shows a change of the session, before the host hears of it. The first call, with `restore`,
   * comes before the first frame. Tweens only run during play, so `open` and `restore` must leave
   * a finished picture unless `context.running`.
   */
  show(change: Change<Model<T>>): void;
  /** Gives a hint and charges it with `session.spendHint()`. False when there is none to give. */
  hint(): boolean;
  /** Returns whether the key was the game's. Keys with Ctrl, Alt or Command never come here. */
  keyDown?(event: KeyboardEvent): boolean;
  /** Ends a move that is still being acted out, because undo or the like is about to happen. */
  finishMove?(): void;
  /** Closes a panel of the HUD's own on Escape. Returns whether one was open. */
  closePanel?(): boolean;
  /** `context.running` or `context.active` has changed. */
  activityChanged?(): void;
  /** `context.options` or the language may have changed. */
  settingsChanged?(): void;
  /** Whether the HUD leaves too little of a box of this size, so that Play opens it expanded. */
  isCramped?(width: number, height: number): boolean;
  /** The HUD has just been rendered. */
  rendered?(): void;
}

/** Without its parameter, it is any game's context, as the shared HUD sees it. */
export interface GameContext<
  T extends GameSpec = GameSpec,
  OwnString extends string = string extends T['string'] ? never : T['string'],
> {
  readonly session: Session<Model<T>>;
  readonly stage: Stage;
  readonly sound: Sound<T['sound']>;
  readonly dialogs: Dialogs;
  readonly messages: Messages;
  readonly commands: Commands<Model<T>>;
  readonly options: T['options'];
  /** The box that holds the stage and the HUD. */
  readonly frame: HTMLElement;
  /** The `event.code`s that `keyDown` has taken and that are still down. */
  readonly heldKeys: ReadonlySet<string>;
  /** Started and not paused: frames are drawn and tweens run. */
  readonly running: boolean;
  /** Running, with no dialog open: the player's input goes to the game. */
  readonly active: boolean;
  /** False from an autostart until the player first touches the game. */
  readonly engaged: boolean;
  readonly muted: boolean;
  readonly expanded: boolean;
  readonly language: string;
  /** Aborted when the game is replaced or fails. */
  readonly signal: AbortSignal;
  /** A wording in the current language. */
  readonly t: (name: OwnString | CoreStringName, blanks?: Blanks) => string;
  /** A text from the content, in the current language. */
  readonly text: (text: Text) => string;
  /** Renders the HUD again. Changes of the session and of dialogs do so by themselves. */
  refresh(): void;
  /** Resolves once a pending render of the HUD is on the page. */
  whenRendered(): Promise<unknown>;
  /** Runs a job in slices, for as long as the tag is on the page. Rejects when the game is replaced. */
  inBackground<Result>(job: Job<Result>): Promise<Result>;
  pause(): void;
  toggleMuted(): void;
  toggleExpanded(): void;
  /** After a loss, fires `game-start` now instead of with the next move. */
  beginAttempt(): void;
  /** Writes the save at once. False when storage is off, denied or full. */
  saveNow(): boolean;
  /** The same as the tag's `importState`. */
  importSave(save: GameSave): void;
  /** A PNG of the scene. */
  toBlob(): Promise<Blob>;
  /** Fires a non-fatal `game-error` about the content. */
  warn(message: string): void;
}
