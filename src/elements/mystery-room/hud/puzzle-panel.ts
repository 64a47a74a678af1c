import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import {
  hintCost,
  iconButton,
  ICONS,
  textButton,
  type ButtonPlan,
  type Dialog,
} from '../../../core/hud/index.js';
import { vibrate } from '../../../core/input/index.js';
import { isNumeric, plain } from '../content/answers.js';
import type { Puzzle } from '../content/scenario.js';
import { giveHint } from '../input/hints.js';
import { puzzleTitle } from './names.js';
import type { RoomContext } from '../spec.js';
import { ROOM_ICONS } from './icons.js';

type Context = RoomContext<'session' | 'sound' | 'screen' | 'dialogs' | 'messages' | 't' | 'text'>;

const LONGEST_ANSWER = 1000;

/** Asks a puzzle's question. It stays open until the answer is right. */
export class PuzzlePanel implements Dialog {
  readonly name: string;
  #fault: 'wrong' | 'unanswered' | undefined;
  #submissions = 0;

  constructor(
    private readonly context: Context,
    private readonly puzzle: Puzzle,
    private readonly index: number,
  ) {
    this.name = `${puzzle.kind}-puzzle`;
  }

  title(): string {
    return puzzleTitle(this.context, this.index);
  }

  body(): TemplateResult {
    const { t, text, session } = this.context;
    const { note, papers, question, hints } = this.puzzle;
    const read = session.state.hintsRead[this.index] ?? 0;
    const sheets = papers.length > 0 ? papers : note === undefined ? [] : [note];
    const hasHint = session.canHint && read < hints.length;
    const hint = textButton({
      label: t('hint'),
      icon: ICONS.hint,
      badge: session.hintsLeft,
      cost: hasHint ? hintCost(this.context) : undefined,
      disabled: !hasHint,
      silent: true,
      onClick: () => giveHint(this.context, this.index),
    });
    return html`
      <div class="puzzle">
        <div class="riddle">
          <div class="sheets">${sheets.map((sheet) => html`<p>${text(sheet)}</p>`)}</div>
          <p id="question" .textContent=${text(question)}></p>
          ${this.#makeUp()}
          ${hints.slice(0, read).map((each) => html`<p class="read-hint">${text(each)}</p>`)}
        </div>
        <div class="reply">
          ${this.#control()} ${this.puzzle.kind === 'keypad' ? this.#keypad() : nothing}
        </div>
        <div class="verdict">
          ${this.#fault ? keyed(this.#submissions, html`<p class="fault" role="alert">${this.#faultText()}</p>`) : nothing}
          <div class="actions">
            ${hints.length > 0 && session.hintLimit > 0 && !this.context.screen.hides('hint') ? hint : nothing}
            ${textButton({ label: t('submit'), kind: 'primary', silent: true, onClick: () => this.#submit() })}
          </div>
        </div>
      </div>
    `;
  }

  /** The keypad also takes digits while one of its own keys has the focus. */
  keyDown({ key }: KeyboardEvent): boolean {
    if (this.puzzle.kind !== 'keypad' || !/^(\d|backspace)$/.test(plain(key))) return false;
    this.#press((code) => (key === 'Backspace' ? code.slice(0, -1) : code + key));
    return true;
  }

  get #field(): HTMLInputElement | HTMLSelectElement | null {
    return this.context.screen.frame.querySelector('.field');
  }

  get #codeLength(): number {
    return Math.max(...this.puzzle.answers.map(({ length }) => length));
  }

  #control(): TemplateResult {
    const { t, text } = this.context;
    const { kind, choices } = this.puzzle;
    const isCode = kind === 'keypad';
    if (kind === 'choice') {
      return html`
        <select
          class="field"
          aria-label=${t('answer')}
          aria-describedby="question"
          data-focus
          @keydown=${this.#submitOnEnter}
        >
          <option value="">${t('choose')}</option>
          ${choices.map((choice, index) => html`<option value=${index}>${text(choice)}</option>`)}
        </select>
      `;
    }
    const label = isCode ? t('code', { count: this.#codeLength }) : t('answer');
    return html`
      <input
        class="field"
        aria-label=${label}
        aria-describedby="question"
        placeholder=${isCode ? '·'.repeat(this.#codeLength) : label}
        inputmode=${isCode ? 'none' : isNumeric(this.puzzle) ? 'decimal' : 'text'}
        maxlength=${LONGEST_ANSWER}
        enterkeyhint="done"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        data-focus
        @input=${({ isComposing }: InputEvent) => isCode && !isComposing && this.#press((code) => code)}
        @keydown=${this.#submitOnEnter}
      />
    `;
  }

  /** What each digit of the code stands for, with those filled in that have been earned. */
  #makeUp(): unknown {
    const { text, session } = this.context;
    const { digits, answers } = this.puzzle;
    const boxes = digits.map(({ label, from }, position) => {
      const isEarned = from.length > 0 && from.every((other) => session.state.puzzleSolved[other]);
      return html`<div ?data-earned=${isEarned}>
        <dt>${text(label)}</dt>
        <dd>${isEarned ? answers[0]?.[position] : '?'}</dd>
      </div>`;
    });
    return boxes.length > 0 ? html`<dl class="make-up">${boxes}</dl>` : nothing;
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
        ${textButton({ ...key(t('clear'), () => ''), kind: 'word' })} ${digit('0')}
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

  readonly #submitOnEnter = (event: KeyboardEvent): void => {
    // Safari ends a composition before its Enter arrives, and marks that only by this key code.
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    if (event.key !== 'Enter' || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    if (!event.repeat) this.#submit();
  };

  #submit(): void {
    const { session, sound, dialogs } = this.context;
    const field = this.#field;
    const step = session.play({ type: 'answer', index: this.index, given: field?.value ?? '' });
    if (dialogs.current !== this) return;
    this.#fault = step ? 'wrong' : 'unanswered';
    this.#submissions++;
    sound.play('wrong');
    vibrate(40);
    field?.focus({ preventScroll: true });
    if (field && this.puzzle.kind === 'keypad') field.value = '';
    else if (field && 'select' in field) field.select();
    this.context.screen.refresh();
  }

  #faultText(): string {
    const { t, session } = this.context;
    const points = session.won ? 0 : session.level.wrongPenalty;
    if (this.#fault === 'unanswered') return t('unanswered');
    return points > 0 ? `${t('wrong')} ${t('penalty', { points })}` : t('wrong');
  }
}
