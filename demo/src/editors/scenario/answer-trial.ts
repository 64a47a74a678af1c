/** "Try an answer": marks what the teacher gives with the game's own marker. */
import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { localise, type Text } from '../../../../src/core/model/index.js';
import {
  nameOf,
  withoutFormatting,
  type Control,
  type Option,
  type Puzzle,
} from '../../../../src/elements/mystery-room/editing.js';
import { LightElement, valueOf } from '../../light-element.js';
import { choiceField } from '../fields.js';
import { tickBox } from '../json/controls.js';

/** A box to type in or, with options, a menu. */
interface Part {
  readonly label: Text;
  readonly options?: readonly Option[];
}

function partsOf(control: Control): Part[] {
  const partOf = (label: Text, of: Control): Part => ({
    label,
    options: 'options' in of ? of.options : undefined,
  });
  if (control.type === 'sorter')
    return control.options.map((_, at) => partOf(`Place ${at + 1}`, control));
  if (control.type === 'rows') return control.rows.map((row) => partOf(nameOf(row), control.menu));
  if (control.type === 'passage')
    return control.blanks.map((blank, at) => partOf(`In gap ${at + 1}`, blank));
  return [partOf('A pupil’s answer', control)];
}

export class AnswerTrial extends LightElement {
  @property({ attribute: false }) puzzle: Puzzle | undefined;
  @property({ attribute: false }) language = 'en';
  /** The question has variables, so its words are shown as they were drawn. */
  @property({ attribute: false }) varies = false;
  @state() private reply: readonly string[] = [];

  #text(text: Text): string {
    return withoutFormatting(localise(text, this.language));
  }

  #renderTicks(options: readonly Option[]): unknown {
    const { reply } = this;
    return options.map((option, at) =>
      tickBox(this.#text(nameOf(option)), reply.includes(String(at)), (isOn) => {
        this.reply = isOn ? [...reply, String(at)] : reply.filter((each) => each !== String(at));
      }),
    );
  }

  #renderParts(parts: readonly Part[]): unknown {
    return parts.map(({ label, options }, at) => {
      const given = this.reply[at] ?? '';
      const give = (value: string): void => {
        this.reply = parts.map((_, each) => (each === at ? value : (this.reply[each] ?? '')));
      };
      const names = options?.map(
        (option, each) => [String(each), this.#text(nameOf(option)).slice(0, 100)] as const,
      );
      return names
        ? choiceField(this.#text(label), given, [['', ''], ...names], give)
        : html`<label class="field"
            >${this.#text(label)}<input
              type="text"
              autocomplete="off"
              .value=${live(given)}
              @input=${(event: Event) => give(valueOf(event))}
          /></label>`;
    });
  }

  #verdict({ mark, feedback }: Puzzle): { isRight?: boolean; text: string } {
    const { reply, language } = this;
    if (reply.length === 0 || reply.some((each) => !each.trim())) return { text: '' };
    const verdict = mark(reply, language);
    if (verdict.isRight) return { isRight: true, text: 'Marked right.' };
    return {
      isRight: false,
      text: `${verdict.share > 0 ? `Not right, but it earns ${Math.round(verdict.share * 100)}% of the mark.` : 'Marked wrong.'} ${this.#text(feedback?.(verdict, language) ?? '')}`,
    };
  }

  protected override render(): TemplateResult {
    const { puzzle } = this;
    if (!puzzle) return html`<p class="hint">Finish the question first.</p>`;
    const { control, question } = puzzle;
    const { isRight, text } = this.#verdict(puzzle);
    const drawn = [question, control.type === 'passage' ? control.text : ''].map((each) =>
      this.#text(each),
    );
    return html`
      ${this.varies ? html`<p class="hint">One pupil gets: ${drawn.join(' ').replaceAll('\uFFFC', '___')}</p>` : nothing}
      ${control.type === 'ticks' ? html`<div>${this.#renderTicks(control.options)}</div>` : this.#renderParts(partsOf(control))}
      <p class="note ${isRight ? 'good' : 'bad'}" role="status" .textContent=${text}></p>
    `;
  }
}

customElements.define('answer-trial', AnswerTrial);
