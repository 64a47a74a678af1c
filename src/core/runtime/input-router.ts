import { DIRECTION_KEYS, Keyboard, moveFocus, Pointers } from '../input/index.js';
import type { Game, GameContext, GameSpec } from './game.js';

export interface InputTarget {
  game(): Game<GameSpec>;
  /** The player has touched the game. */
  gesture(): void;
}

/** Decides who gets each key, tap and click: a dialog, the game, the shortcuts or the page. */
export class InputRouter {
  readonly #keyboard: Keyboard;
  readonly #pointers: Pointers;

  constructor(
    private readonly context: GameContext,
    private readonly surface: HTMLElement,
    private readonly target: InputTarget,
  ) {
    const { frame, signal } = context;
    this.#keyboard = new Keyboard(frame, { keyDown: (event) => this.#onKeyDown(event) }, signal);
    this.#pointers = new Pointers(
      surface,
      () => (this.#takesPointers ? target.game().pointers : undefined),
      signal,
    );

    const early = { signal, capture: true };
    frame.addEventListener('pointerdown', (event) => this.#onPointerDown(event), early);
    frame.addEventListener('pointerup', () => target.gesture(), early);
    frame.addEventListener('keydown', (event) => event.key !== 'Tab' && target.gesture(), early);
    frame.addEventListener('click', (event) => this.#onClick(event), early);
  }

  get heldKeys(): ReadonlySet<string> {
    return this.#keyboard.held;
  }

  /** Once the game takes no input, lets go of every key and pointer, so that nothing sticks. */
  activityChanged(): void {
    this.#pointers.blockScrolling(this.#takesPointers);
    if (this.context.active) return;
    this.#keyboard.held.clear();
    this.#pointers.cancelAll(this.target.game().pointers);
  }

  get #takesPointers(): boolean {
    return this.context.active && this.context.engaged;
  }

  #onPointerDown(event: PointerEvent): void {
    // A finger on an autostarted game may only be scrolling past; its tap ends in `pointerup`.
    if (event.pointerType === 'touch' && !this.context.engaged) return;
    this.target.gesture();
    if (this.surface.contains(event.target as Node)) this.surface.focus({ preventScroll: true });
  }

  #onClick(event: MouseEvent): void {
    this.target.gesture();
    const button = (event.target as Element).closest('button');
    if (!button) return;
    if (button.ariaDisabled === 'true') return event.stopPropagation();
    if (!button.hasAttribute('data-silent')) this.context.sound.play('click');
    // After a mouse or a finger, Space and Enter belong to the game again, not to the button.
    if (event.detail > 0 && button.closest('.hud')) this.surface.focus({ preventScroll: true });
  }

  #onKeyDown(event: KeyboardEvent): boolean {
    const { running, dialogs, commands } = this.context;
    if (event.key === 'Escape') return event.repeat ? running : this.#escape();
    if (!running) return false;
    const isChord = event.ctrlKey || event.metaKey || event.altKey;
    if (dialogs.current)
      return !isChord && (dialogs.current.keyDown?.(event) === true || this.#rove(event));
    return (!isChord && this.target.game().keyDown?.(event) === true) || commands.shortcut(event);
  }

  #escape(): boolean {
    const { context } = this;
    if (context.running && context.dialogs.current) context.dialogs.close();
    else if (context.running && this.target.game().closePanel?.()) context.refresh();
    else if (context.expanded) context.toggleExpanded();
    else if (context.running) context.pause();
    else return false;
    return true;
  }

  /** Arrow keys walk a dialog's buttons. From the panel itself they scroll it, as usual. */
  #rove(event: KeyboardEvent): boolean {
    const direction = DIRECTION_KEYS[event.code];
    const from = event.target as Element;
    const panel = from.closest('dialog');
    if (!direction || !panel) return false;
    if (from === panel && panel.scrollHeight > panel.clientHeight) return false;
    moveFocus(panel, from, direction);
    return true;
  }
}
