import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Option, Reply } from '../../../../content/kinds/kind.js';
import type { Form, FormContext, FormHost } from '../../../../hud/forms/form.js';
import { faceOf, labelOf } from './option.js';

/** Tick boxes, or radio buttons where one is to be chosen. */
export class TicksForm implements Form {
  readonly #ticked = new Set<number>();

  constructor(
    private readonly context: FormContext,
    private readonly options: readonly Option[],
    private readonly takesMany: boolean,
  ) {}

  get reply(): Reply {
    return [...this.#ticked].map(String);
  }

  render(host: FormHost): TemplateResult {
    const { context, options, takesMany } = this;
    const tile = (option: Option, at: number): TemplateResult => html`
      <label class="tile">
        <input
          type=${takesMany ? 'checkbox' : 'radio'}
          name="option"
          aria-label=${labelOf(context, option)}
          .checked=${live(this.#ticked.has(at))}
          ?data-focus=${at === 0}
          @change=${() => this.#toggle(at)}
          @keydown=${(event: KeyboardEvent) => this.#step(event, at) || host.submitOnEnter(event)}
        />
        ${faceOf(context, host, option)}
      </label>
    `;
    return html`
      ${takesMany ? html`<p class="how" id="how">${context.t('tickAll')}</p>` : nothing}
      <div
        class="tiles"
        role=${takesMany ? 'group' : 'radiogroup'}
        aria-labelledby=${takesMany ? 'question how' : 'question'}
        ?data-pictures=${options.some(({ picture }) => picture)}
      >
        ${options.map(tile)}
      </div>
    `;
  }

  #toggle(at: number): void {
    if (!this.takesMany) this.#ticked.clear();
    if (!this.#ticked.delete(at)) this.#ticked.add(at);
    this.context.sound.play('keypad', { rate: this.#ticked.has(at) ? 1.15 : 0.85 });
  }

  /** Browsers give the arrow keys to radio buttons, but not to tick boxes. */
  #step(event: KeyboardEvent, at: number): boolean {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || !this.takesMany) return false;
    event.preventDefault();
    this.context.screen.frame.querySelectorAll<HTMLElement>('.tile input')[at + step]?.focus();
    return true;
  }
}
