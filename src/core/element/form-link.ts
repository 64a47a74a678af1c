import type { ReactiveController } from 'lit';
import type { GameDetail, GameSave } from '../model/index.js';
import type { GameAttributes } from './game-attributes.js';

export interface FormResult extends GameDetail {
  complete: boolean;
  state: GameSave;
}

export interface FormOwner {
  result(): FormResult;
  /** Why the form cannot be sent yet, in the player's language. */
  reason(): string;
}

/** Keeps what a tag gives its form up to date. A form's reset leaves the game alone. */
export class FormLink implements ReactiveController {
  readonly #internals: ElementInternals;

  constructor(
    private readonly element: GameAttributes,
    private readonly owner: FormOwner,
  ) {
    this.#internals = element.attachInternals();
    element.addController(this);
  }

  get message(): string {
    return this.#internals.validationMessage;
  }

  get isInUse(): boolean {
    return Boolean(this.element.name) || Boolean(this.element.required);
  }

  /** Also call it before each event, whose listener may send the form. */
  hostUpdated(): void {
    const result = this.isInUse ? this.owner.result() : undefined;
    const valueMissing = Boolean(this.element.required) && !result?.complete;
    const anchor = this.element.shadowRoot?.querySelector<HTMLElement>(
      '.stage[tabindex], [data-layer]:not([hidden])',
    );
    this.#internals.setFormValue(result ? JSON.stringify(result) : null);
    this.#internals.setValidity({ valueMissing }, this.owner.reason(), anchor ?? undefined);
  }
}
