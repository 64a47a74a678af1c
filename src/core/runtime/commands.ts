import { letterOf } from '../input/index.js';
import type { GameTypes, Session } from '../model/index.js';

export interface CommandTarget {
  isRunning(): boolean;
  finishMove(): void;
  hint(): boolean;
  reset(): void;
}

/** What the HUD's buttons, the shortcut keys and the tag's methods all do. */
export class Commands<T extends GameTypes> {
  constructor(
    private readonly session: Session<T>,
    private readonly target: CommandTarget,
  ) {}

  readonly undo = (): boolean => this.#duringPlay(() => this.session.undo());

  readonly redo = (): boolean => this.#duringPlay(() => this.session.redo());

  readonly hint = (): boolean =>
    this.#duringPlay(() => this.session.hintLimit > 0 && this.target.hint());

  readonly restart = (): void => this.session.restart();

  readonly reset = (): void => this.target.reset();

  readonly openLevel = (index: number): void => this.session.open(index);

  /** The next level; after the last, the first one unwon, or this one again. */
  readonly nextLevel = (): void => {
    const { nextLevelIndex, levelIndex } = this.session;
    this.session.open(nextLevelIndex >= 0 ? nextLevelIndex : levelIndex);
  };

  /** Z undoes, Y or Shift+Z redoes, each with or without Ctrl; H asks for a hint. */
  shortcut(event: KeyboardEvent): boolean {
    const letter = event.altKey ? '' : letterOf(event);
    const isPlain = !event.ctrlKey && !event.metaKey;
    if (letter === 'z' && !event.shiftKey) this.undo();
    else if (letter === 'z' || (letter === 'y' && !event.metaKey)) this.redo();
    else if (letter !== 'h' || !isPlain) return false;
    else if (!event.repeat) this.hint();
    return true;
  }

  #duringPlay(action: () => boolean): boolean {
    if (!this.target.isRunning()) return false;
    this.target.finishMove();
    return action();
  }
}
