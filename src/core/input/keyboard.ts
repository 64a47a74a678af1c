const FIELDS = 'input, select, textarea';

/** Hears keys inside the game only, and keeps those that it uses from the host's hotkeys. */
export class Keyboard {
  /** The codes of the used keys that are down now. */
  readonly held = new Set<string>();
  /** Keys whose `keyup` and `keypress` the host must not hear either. */
  readonly #ours = new Set<string>();

  constructor(
    frame: HTMLElement,
    /** Returns whether the key was used. */
    private readonly onKey: (event: KeyboardEvent) => boolean,
    signal: AbortSignal,
  ) {
    frame.addEventListener('keydown', (event) => this.#onKeyDown(event), { signal });
    frame.addEventListener('keypress', (event) => this.#keepIfOurs(event), { signal });
    frame.addEventListener('keyup', (event) => this.#onKeyUp(event), { signal });
    // A key released elsewhere would otherwise stay down for good.
    frame.addEventListener('focusout', () => this.held.clear(), { signal });
  }

  #onKeyDown(event: KeyboardEvent): void {
    const target = event.target as Element;
    // macOS sends no keyup for keys that are released under Command.
    if (event.metaKey) this.held.clear();
    if (event.key === 'Tab') return;

    const isTyping = target.matches(FIELDS) && (event.key !== 'Escape' || event.isComposing);
    const isPressing = target.matches('button') && (event.key === 'Enter' || event.key === ' ');
    if (!isTyping && !isPressing) {
      const wasHeld = this.held.has(event.code);
      this.held.add(event.code);
      if (!this.onKey(event)) {
        if (!wasHeld) this.held.delete(event.code);
        return;
      }
      event.preventDefault();
    }
    this.#ours.add(event.code);
    event.stopPropagation();
  }

  #onKeyUp(event: KeyboardEvent): void {
    this.#keepIfOurs(event);
    this.#ours.delete(event.code);
    this.held.delete(event.code);
  }

  #keepIfOurs(event: KeyboardEvent): void {
    if (this.#ours.has(event.code)) event.stopPropagation();
  }
}

/** The Latin letter on a key, or the one in its place where the layout has none. */
export function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[a-z]$/i.test(key) ? key : (/^Key(.)$/.exec(code)?.[1] ?? '')).toLowerCase();
}
