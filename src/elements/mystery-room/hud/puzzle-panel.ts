import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { hintCost, ICONS, textButton, type Dialog } from '../../../core/hud/index.js';
import { vibrate } from '../../../core/input/index.js';
import type { Reply, Verdict } from '../content/kinds/kind.js';
import type { Question } from '../content/scenario.js';
import { giveHint } from '../input/hints.js';
import { isMet } from '../rules/access.js';
import { canReveal, isComplete } from '../rules/index.js';
import { inventoryOf } from '../rules/state.js';
import type { RoomContext } from '../spec.js';
import { FieldForm } from './forms/field.js';
import type { Form, FormContext, Gallery, RichForms } from './forms/form.js';
import { puzzleTitle } from './names.js';
import { nearMissIn } from './near-miss.js';
import { keepArrows, typeset } from './writing.js';

export type PanelContext = FormContext & RoomContext<'session' | 'dialogs' | 'locale'>;

/** A longer question, or one of many lines, is set as a passage, which scrolls. */
const LONGEST_CENTRED = 220;
const LONGEST_ANSWER = 1000;

/** Asks a question. It stays open until the answer is right, or has been shown. */
export class PuzzlePanel implements Dialog {
  readonly name: string;
  readonly #form: Form;
  readonly #gallery: Gallery | undefined;
  #fault: { verdict: Verdict; given: Reply } | 'unanswered' | 'tooLong' | undefined;
  #submissions = 0;

  /** `index` is the puzzle's position; the locked layout's last code has none. */
  constructor(
    private readonly context: PanelContext,
    private readonly forms: RichForms | undefined,
    private readonly puzzle: Question,
    private readonly index: number | undefined,
    readonly crown?: () => TemplateResult,
  ) {
    const { control } = puzzle;
    this.name = `${puzzle.kind}-puzzle`;
    this.#form = forms?.formFor(context, control) ?? new FieldForm(context, control);
    this.#gallery = forms?.gallery(context, context.session.level.puzzles[index ?? -1]?.id ?? '');
  }

  title(): TemplateResult {
    const { context, index } = this;
    return html`${typeset(this.context, index === undefined ? context.t('lockbox') : puzzleTitle(context, index))}`;
  }

  body(): TemplateResult {
    const { t, text, session } = this.context;
    const { picture, hints } = this.puzzle;
    const read = session.state.hintsRead[this.index ?? -1] ?? 0;
    const hasHint = session.canHint && read < hints.length;
    const showsHint =
      hints.length > 0 && session.hintLimit > 0 && !this.context.screen.hides('hint');
    const hint = textButton({
      label: t('hint'),
      icon: ICONS.hint,
      badge: session.hintsLeft,
      cost: hasHint ? hintCost(this.context) : undefined,
      disabled: !hasHint,
      silent: true,
      onClick: () => giveHint(this.context, this.index) && this.#showEnd(),
    });
    const form = this.#form.render({ submitOnEnter: this.#submitOnEnter, gallery: this.#gallery });
    return html`
      <div class="puzzle">
        <div class="riddle">
          ${this.#sheets()} ${this.#question()} ${picture && this.#gallery?.figure(picture)}
          ${this.#makeUp()}
          ${hints.slice(0, read).map((each) => html`<p class="read-hint">${typeset(this.context, text(each))}</p>`)}
        </div>
        <div class="reply">${form}</div>
        <div class="verdict">
          ${this.#fault ? keyed(this.#submissions, this.#faultText()) : nothing}
          ${hasHint && showsHint && this.#hintWouldCount() ? html`<p class="stakes">${t('hintTakes')}</p>` : nothing}
          ${this.#revealButton()}
          <div class="actions">
            ${showsHint ? hint : nothing}
            ${textButton({ label: t('submit'), kind: 'primary', silent: true, onClick: () => this.#submit() })}
          </div>
        </div>
      </div>
      ${this.#gallery?.viewer()}
    `;
  }

  keyDown(event: KeyboardEvent): boolean {
    return this.#form.keyDown?.(event) ?? false;
  }

  #hintWouldCount(): boolean {
    const { level, state } = this.context.session;
    return level.markedBy === 'answers' && !state.records[this.index ?? -1]?.first;
  }

  #revealButton(): unknown {
    const { t, session } = this.context;
    const { index } = this;
    if (index === undefined || !canReveal(session.level, session.state, index)) return nothing;
    const onClick = (): void => {
      this.forms?.forget(this.puzzle.control);
      session.play({ type: 'reveal', index });
    };
    return textButton({ label: t('showAnswer'), onClick });
  }

  /** The note or the papers, and the clues that the puzzle was waiting for. */
  #sheets(): TemplateResult {
    const { text, session } = this.context;
    const { note, papers } = this.puzzle;
    const sheets = papers.length > 0 ? papers : note === undefined ? [] : [note];
    const { finds = [] } = session.level.puzzles[this.index ?? -1] ?? {};
    const clues = inventoryOf(session.level, session.state).flatMap((item) =>
      item.text && finds.includes(item.id)
        ? html`<p class="clue">${typeset(this.context, text(item.text))}</p>`
        : [],
    );
    return html`<div class="sheets">
        ${sheets.map((sheet) => html`<p>${typeset(this.context, text(sheet))}</p>`)}
      </div>
      ${clues}`;
  }

  #question(): TemplateResult {
    const { t, text } = this.context;
    const words =
      text(this.puzzle.question) || t(this.index === undefined ? 'enterCode' : 'fillGaps');
    const isLong = words.length > LONGEST_CENTRED || words.split('\n').length > 3;
    return html`<p
      id="question"
      dir="auto"
      ?data-long=${isLong}
      tabindex=${isLong ? 0 : nothing}
      @keydown=${keepArrows}
    >
      <span class="lines">${typeset(this.context, words)}</span>
    </p>`;
  }

  /** What each digit of the code stands for, with those filled in that have been earned. */
  #makeUp(): unknown {
    const { text, session } = this.context;
    const { digits, answers } = this.puzzle;
    const boxes = digits.map((digit, position) => {
      const isEarned =
        digit.requires.length + digit.finds.length > 0 && isMet(digit, session.state);
      return html`<div ?data-earned=${isEarned}>
        <dt>${typeset(this.context, text(digit.label))}</dt>
        <dd>${isEarned ? answers[0]?.[position] : '?'}</dd>
      </div>`;
    });
    return boxes.length > 0 ? html`<dl class="make-up">${boxes}</dl>` : nothing;
  }

  /** A new hint may lie outside what a long panel is scrolled to. */
  #showEnd(): void {
    const { screen } = this.context;
    void screen.whenRendered().then(() => {
      const hint = [...screen.frame.querySelectorAll<HTMLElement>('.read-hint')].at(-1);
      const panel = hint?.closest('dialog');
      if (hint && panel) panel.scrollTop = hint.offsetTop - panel.clientHeight / 3;
    });
  }

  readonly #submitOnEnter = (event: KeyboardEvent): void => {
    // Safari ends a composition before its Enter arrives, and marks that only by this key code.
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    if (event.key !== 'Enter' || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    if (!event.repeat) this.#submit();
  };

  #submit(): void {
    const { session, sound, dialogs, screen } = this.context;
    const { index, puzzle } = this;
    const [given, lang] = [[...this.#form.reply], this.context.locale()];
    if (given.some(({ length }) => length > LONGEST_ANSWER)) this.#fault = 'tooLong';
    else {
      session.play(
        index === undefined ? { type: 'dial', given } : { type: 'answer', index, given, lang },
      );
      if (dialogs.current !== this) return this.forms?.forget(puzzle.control);
      this.#fault = isComplete(given) ? { verdict: puzzle.mark(given, lang), given } : 'unanswered';
    }
    this.#submissions++;
    sound.play('wrong');
    vibrate(40);
    this.#form.refused?.();
    screen.refresh();
  }

  #faultText(): TemplateResult {
    const { t, text, session, locale } = this.context;
    const fault = this.#fault;
    if (typeof fault !== 'object')
      return html`<p class="fault" role="alert">
        ${t(fault ?? 'unanswered', { count: LONGEST_ANSWER })}
      </p>`;
    const points = session.won || this.index === undefined ? 0 : session.level.wrongPenalty;
    const count = fault.verdict.rightParts;
    const sentences = [
      t(nearMissIn(this.puzzle, fault.given, locale()) ?? 'wrong'),
      count && t('partsRight', { count, total: fault.given.length }),
      points && t('penalty', { points }),
    ];
    const remark = this.puzzle.feedback?.(fault.verdict, locale());
    return html`<div role="alert">
      <p class="fault">${sentences.filter(Boolean).join(' ')}</p>
      ${remark === undefined ? nothing : html`<p class="remark lines">${typeset(this.context, text(remark))}</p>`}
    </div>`;
  }
}
