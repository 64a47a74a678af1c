import type { ReactiveController, ReactiveElement } from 'lit';

/**
 * Keeps focus in a useful place as covers and dialogs (`data-layer`) come and go. It only moves
 * focus that is already in the game, or that `claim` has asked for.
 */
export class FocusKeeper implements ReactiveController {
  #focused: HTMLElement | undefined;
  #claimed = false;
  #layer: HTMLElement | undefined;
  #opener: HTMLElement | undefined;

  constructor(
    private readonly host: ReactiveElement,
    private readonly stage: () => HTMLElement,
  ) {
    host.addController(this);
  }

  claim(): void {
    this.#claimed = true;
    this.host.requestUpdate();
  }

  hostUpdate(): void {
    this.#focused = this.#activeElement;
  }

  hostUpdated(): void {
    const layer =
      this.host.renderRoot.querySelector<HTMLElement>('[data-layer]:not([hidden])') ?? undefined;
    const layerChanged = layer !== this.#layer;
    if (layerChanged && !this.#layer) this.#opener = this.#focused;
    this.#layer = layer;

    const isMisplaced = layerChanged || !this.#activeElement;
    if (this.#claimed || (this.#focused && isMisplaced)) {
      const first = layer?.querySelector<HTMLElement>('[data-focus]') ?? layer;
      const opener =
        layerChanged && this.#opener?.isConnected && !this.#opener.hasAttribute('data-cost')
          ? this.#opener
          : undefined;
      (first ?? opener)?.focus({ preventScroll: true });
      if (!layer && (!opener || this.#activeElement !== opener))
        this.stage().focus({ preventScroll: true });
    }
    this.#claimed = false;
    this.#focused = undefined;
  }

  get #activeElement(): HTMLElement | undefined {
    return (this.host.shadowRoot?.activeElement as HTMLElement | null) ?? undefined;
  }
}
