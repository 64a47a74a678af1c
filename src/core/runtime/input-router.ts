import { DIRECTION_KEYS, Keyboard, letterOf, moveFocus, Pointers } from '../input/index.js';
import type { Game, GameContext, GameSpec } from './game.js';
import type { Play } from './play.js';

type Context = { play: Play } & Pick<
  GameContext,
  'screen' | 'dialogs' | 'commands' | 'stage' | 'sound' | 'signal'
>;

/** Decides who gets each key, tap and click: a dialog, the game, the shortcuts or the page. */
export class InputRouter {
  readonly #keyboard: Keyboard;
  readonly #pointers: Pointers;

  constructor(
    private readonly context: Context,
    private readonly game: () => Game<GameSpec>,
  ) {
    const {
      screen: { frame, surface },
      signal,
    } = context;
    this.#keyboard = new Keyboard(frame, (event) => this.#onKeyDown(event), signal);
    this.#pointers = new Pointers(
      surface,
      () => (this.#takesPointers ? game().pointers : undefined),
      signal,
    );

    const early = { signal, capture: true };
    frame.addEventListener('pointerdown', (event) => this.#onPointerDown(event), early);
    frame.addEventListener('pointerup', () => this.#onGesture(), early);
    frame.addEventListener('keydown', (event) => event.key !== 'Tab' && this.#onGesture(), early);
    frame.addEventListener('click', (event) => this.#onClick(event), early);
  }

  get heldKeys(): ReadonlySet<string> {
    return this.#keyboard.held;
  }

  /** Once the game takes no input, lets go of every key and pointer, so that nothing sticks. */
  playChanged(): void {
    this.#pointers.blockScrolling(this.#takesPointers);
    if (this.context.play.active) return;
    this.#keyboard.held.clear();
    this.#pointers.cancelAll(this.game().pointers);
  }

  get #takesPointers(): boolean {
    return this.context.play.active && this.context.play.engaged;
  }

  #onGesture(): void {
    const { play, sound, stage } = this.context;
    if (play.state === 'ready') return;
    play.engage();
    sound.wake();
    if (play.running) stage.wake();
  }

  #onPointerDown(event: PointerEvent): void {
    const { surface } = this.context.screen;
    // A finger on an autostarted game may only be scrolling past; its tap ends in `pointerup`.
    if (event.pointerType === 'touch' && !this.context.play.engaged) return;
    this.#onGesture();
    if (surface.contains(event.target as Node)) surface.focus({ preventScroll: true });
  }

  #onClick(event: MouseEvent): void {
    const { screen, sound } = this.context;
    this.#onGesture();
    const button = (event.target as Element).closest('button');
    if (!button) return;
    if (button.ariaDisabled === 'true') return event.stopPropagation();
    if (!button.hasAttribute('data-silent')) sound.play('click');
    // After a mouse or a finger, Space and Enter belong to the game again, not to the button.
    if (event.detail > 0 && button.closest('.hud')) screen.surface.focus({ preventScroll: true });
  }

  #onKeyDown(event: KeyboardEvent): boolean {
    const { play, dialogs } = this.context;
    if (event.key === 'Escape') return event.repeat ? play.running : this.#escape();
    const isChord = event.ctrlKey || event.metaKey || event.altKey;
    if (play.state === 'asking')
      return !isChord && (dialogs.current?.keyDown?.(event) === true || this.#rove(event));
    if (!play.active) return false;
    return (!isChord && this.game().keyDown?.(event) === true) || this.#shortcut(event);
  }

  /** Z undoes, Y or Shift+Z redoes, each with or without Ctrl; H asks for a hint. */
  #shortcut(event: KeyboardEvent): boolean {
    const { commands } = this.context;
    const letter = event.altKey ? '' : letterOf(event);
    const isPlain = !event.ctrlKey && !event.metaKey;
    if (letter === 'z' && !event.shiftKey) commands.undo();
    else if (letter === 'z' || (letter === 'y' && !event.metaKey)) commands.redo();
    else if (letter !== 'h' || !isPlain) return false;
    else if (!event.repeat) commands.hint();
    return true;
  }

  #escape(): boolean {
    const { play, dialogs, screen } = this.context;
    if (play.state === 'asking') dialogs.close();
    else if (play.active && this.game().closePanel?.()) screen.refresh();
    else if (screen.expanded) screen.toggleExpanded();
    else if (play.active) play.send('pause');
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
