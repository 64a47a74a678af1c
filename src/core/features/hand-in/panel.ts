import { html, nothing, type TemplateResult } from 'lit';
import { encode } from 'uqr';
import { ICONS, textButton, type Dialog, type HudParts } from '../../hud/index.js';
import { writeCode, type Result } from '../../model/index.js';
import { linkTo } from './link.js';
import type { HandInStringName } from './locales/index.js';

export type PanelContext = Pick<HudParts<HandInStringName>, 't' | 'screen' | 'messages'>;

export interface PanelPlan {
  readonly result: Omit<Result, 'name'>;
  /** Outlasts the panel, so that the name is typed once. */
  readonly typed: { name: string };
  /** The code of a link that has been opened, which is only shown. */
  readonly linkedCode?: string;
  /** The attribute's value. */
  readonly target: string;
  /** The win screen that the panel stands in front of, and takes its heading from. */
  readonly win?: Dialog;
  gaveCode(): void;
  closed(): void;
}

type Remark = 'handInNeedsName' | 'tooLong' | 'handInCopyByHand' | 'handInCopied';

/** A longer one would make a code too long to be read back. */
const LONGEST_NAME = 60;

const tidy = (name: string): string =>
  name
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

function qrCode(link: string, label: string): TemplateResult {
  const { size, data } = encode(link, { border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return html`<svg class="qr" role="img" aria-label=${label} viewBox="0 0 ${size} ${size}">
    <path d=${squares.join('')} />
  </svg>`;
}

/** Asks for the name, then shows the code. */
export class HandInPanel implements Dialog {
  #code: string | undefined;
  #remark: Remark | undefined;

  constructor(
    private readonly context: PanelContext,
    private readonly plan: PanelPlan,
  ) {
    this.#code = plan.linkedCode;
  }

  get name(): string {
    return this.#code ? 'hand-in coded' : 'hand-in';
  }

  title(): string | TemplateResult {
    const { win, typed } = this.plan;
    if (this.#code) return html`<bdi translate="no">${tidy(typed.name)}</bdi>`;
    return win?.title() ?? this.context.t('handIn');
  }

  body(): TemplateResult {
    const { t } = this.context;
    const { mark, isComplete } = this.plan.result;
    return html`
      <p class="hand-in-mark">${t('handInMark', { mark })}</p>
      ${isComplete || this.#code ? nothing : html`<p class="hand-in-note">${t('handInUnfinished')}</p>`}
      ${this.#code ? this.#showing(this.#code) : this.#asking()}
    `;
  }

  closed(): void {
    this.plan.closed();
  }

  #asking(): TemplateResult {
    const { t } = this.context;
    const { typed } = this.plan;
    const fault = this.#remark;
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Enter' || event.isComposing || event.repeat) return;
      event.preventDefault(); // Or it would press the button that takes the focus.
      this.#makeCode();
    };
    return html`
      <label class="hand-in-name">
        ${t('handInName')}
        <input
          type="text"
          dir="auto"
          autocomplete="off"
          autocapitalize="words"
          enterkeyhint="done"
          spellcheck="false"
          aria-invalid=${fault ? 'true' : 'false'}
          data-focus
          .value=${typed.name}
          @input=${({ target }: Event) => (typed.name = (target as HTMLInputElement).value)}
          @keydown=${onKey}
        />
      </label>
      ${fault ? html`<p class="hand-in-note">${t(fault, { count: LONGEST_NAME })}</p>` : nothing}
      ${textButton({ label: t('handInGet'), kind: 'primary', onClick: () => this.#makeCode() })}
    `;
  }

  #showing(code: string): TemplateResult {
    const { t } = this.context;
    const link = linkTo(this.plan.target, code, document);
    const isCopied = this.#remark === 'handInCopied';
    const rename = {
      label: t('handInRename'),
      kind: 'quiet',
      onClick: () => this.#turnTo(undefined),
    };
    return html`
      ${qrCode(link, t('handInQr'))}
      <p class="hand-in-code" role="group" aria-label=${t('handInCode')} translate="no" dir="ltr">
        ${code}
      </p>
      <p class="hand-in-note">
        ${t(this.#remark === 'handInCopyByHand' ? this.#remark : 'handInGive')}
      </p>
      <div class="actions">
        ${textButton({
          label: t(isCopied ? 'handInCopied' : 'handInCopy'),
          icon: isCopied ? ICONS.check : undefined,
          kind: 'primary',
          focus: true,
          onClick: () => this.#copy(code),
        })}
        <a class="button" part="button" href=${link} target="_blank" rel="noreferrer"
          >${t('handInLink')}</a
        >
      </div>
      ${this.plan.linkedCode ? nothing : textButton(rename)}
    `;
  }

  #makeCode(): void {
    const { result, typed } = this.plan;
    const name = tidy(typed.name);
    if (!name) return this.#say('handInNeedsName');
    if (name.length > LONGEST_NAME) return this.#say('tooLong');
    this.#turnTo(writeCode({ ...result, name }));
    this.plan.gaveCode();
    this.context.messages.announce(this.context.t('handInGive'));
  }

  #turnTo(code: string | undefined): void {
    this.#code = code;
    this.#remark = undefined;
    this.context.screen.refresh();
  }

  async #copy(code: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      this.#say('handInCopied');
    } catch {
      // There is no clipboard over plain HTTP, or in a frame without leave to use it.
      const shown = this.context.screen.frame.querySelector('.hand-in-code');
      if (shown) getSelection()?.selectAllChildren(shown);
      this.#say('handInCopyByHand');
    }
  }

  #say(remark: Remark): void {
    this.#remark = remark;
    this.context.messages.announce(this.context.t(remark, { count: LONGEST_NAME }));
  }
}
