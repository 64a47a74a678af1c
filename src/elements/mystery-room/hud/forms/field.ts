import { html, type TemplateResult } from 'lit';
import { iconButton, ICONS, textButton, type ButtonPlan } from '../../../../core/hud/index.js';
import type { Control, Menu, Reply } from '../../content/kinds/kind.js';
import { plain } from '../../content/marking/spelling.js';
import { ROOM_ICONS } from '../icons.js';
import { typeset } from '../writing.js';
import type { Form, FormContext, FormHost } from './form.js';

/** One box or one menu, and for a code its keypad. */
export class FieldForm implements Form {
  constructor(
    private readonly context: FormContext,
    private readonly control: Control,
  ) {}

  get reply(): Reply {
    return [this.#field?.value ?? ''];
  }

  render(host: FormHost): TemplateResult {
    const { control } = this;
    if (control.type === 'menu') return this.#menu(control, host);
    if (control.type === 'keypad') return html`${this.#box(host)} ${this.#keypad()}`;
    if (control.type !== 'text' || control.unit === undefined) return this.#box(host);
    const unit = typeset(this.context, this.context.text(control.unit));
    return html`<div class="measure">${this.#box(host)}<span id="unit">${unit}</span></div>`;
  }

  refused(): void {
    const field = this.#field;
    field?.focus({ preventScroll: true });
    if (field && this.#codeLength > 0) field.value = '';
    else if (field && 'select' in field) field.select();
  }

  /** What is typed reaches the box from anywhere in the panel. */
  keyDown({ key }: KeyboardEvent): boolean {
    if (this.control.type === 'text' && /^\S$/u.test(key)) this.#field?.focus();
    if (this.#codeLength === 0 || !/^(\d|backspace)$/.test(plain(key))) return false;
    this.#press((code) => (key === 'Backspace' ? code.slice(0, -1) : code + key));
    return true;
  }

  get #field(): HTMLInputElement | HTMLSelectElement | null {
    return this.context.screen.frame.querySelector('.field');
  }

  get #codeLength(): number {
    return this.control.type === 'keypad' ? this.control.length : 0;
  }

  #menu({ options }: Menu, { submitOnEnter }: FormHost): TemplateResult {
    const { t, text } = this.context;
    return html`
      <select
        class="field"
        aria-label=${t('answer')}
        aria-describedby="question"
        data-focus
        @keydown=${submitOnEnter}
      >
        <option value="">${t('choose')}</option>
        ${options.map((option, at) => html`<option value=${at}>${text(option.text ?? '')}</option>`)}
      </select>
    `;
  }

  #box({ submitOnEnter }: FormHost): TemplateResult {
    const { t } = this.context;
    const count = this.#codeLength;
    const box = this.control.type === 'text' ? this.control : undefined;
    const label = box ? t('answer') : t('code', { count });
    return html`
      <input
        class="field"
        aria-label=${label}
        aria-describedby=${box?.unit === undefined ? 'question' : 'question unit'}
        placeholder=${box ? label : '·'.repeat(count)}
        inputmode=${box ? (box.isNumeric ? 'decimal' : 'text') : 'none'}
        dir=${box ? 'auto' : 'ltr'}
        enterkeyhint="done"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        data-focus
        @input=${({ isComposing }: InputEvent) => !box && !isComposing && this.#press((code) => code)}
        @keydown=${submitOnEnter}
      />
    `;
  }

  #keypad(): TemplateResult {
    const { t } = this.context;
    const key = (label: string, edit: (code: string) => string): ButtonPlan => ({
      label,
      silent: true,
      repeats: true,
      onClick: () => this.#press(edit),
    });
    const digit = (label: string): TemplateResult => textButton(key(label, (code) => code + label));
    return html`
      <div class="keypad">
        ${Array.from('123456789', digit)}
        ${textButton({ ...key(t('clear'), () => ''), icon: ICONS.trash, kind: 'word' })}
        ${digit('0')}
        ${iconButton({ ...key(t('erase'), (code) => code.slice(0, -1)), icon: ROOM_ICONS.erase })}
      </div>
    `;
  }

  #press(edit: (code: string) => string): void {
    const field = this.#field;
    if (!field) return;
    const code = plain(edit(field.value)).replace(/\D/g, '').slice(0, this.#codeLength);
    if (field.value !== code) field.value = code;
    this.context.sound.play('keypad', { rate: 1 + code.length * 0.06 });
  }
}
