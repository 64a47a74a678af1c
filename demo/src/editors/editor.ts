import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { GameElement } from '../../../src/core/element/index.js';
import { checkSize, messageOf, plainText, type JsonObject } from '../../../src/core/model/index.js';
import { icon, type IconName } from '../icons.js';
import { LightElement } from '../light-element.js';
import { shapedLike, SharedValue, type Revive } from '../store.js';
import { iconButton } from './fields.js';
import { History } from './history.js';
import { sizeOfWork } from './pictures/size.js';
import { tidyJson } from './tidy-json.js';

/** The game reloads once the visitor has paused for this long, and not on every key or cell. */
const SETTLE_MS = 350;
/** A reload with many pictures holds up the next key, so it waits for a longer pause. */
const BYTES_A_MS = 8000;
const ICONS: Record<Verdict['kind'], IconName> = {
  checking: 'wait',
  empty: 'arrow',
  good: 'check',
  bad: 'alert',
};
const CHECKING: Verdict = { kind: 'checking', text: 'Checking…' };

/** What an editor may ask of its page. */
export interface EditorHost {
  readonly tag: string;
  liveGame(): GameElement;
  /** Puts playable content into the live game and the snippets. */
  use(content: string, level?: number): void;
  /** Holds back the snippets and downloads, with the reason, until content is next used. */
  withhold(fault: string): void;
  play(): void;
  /** Shows another game in place of the live one, until the visitor goes back to the editor. */
  trial(trial: Trial): void;
}

export interface Trial {
  readonly caption: string;
  readonly attributes: Readonly<Record<string, string>>;
  /** Called as the game begins to load. */
  run(game: GameElement, play: () => Promise<void>): Promise<void>;
}

export interface Playable {
  readonly content: object;
  readonly summary: string;
  /** The level being edited, from 1. */
  readonly level?: number;
}

/** A draft may have these, which join its content as they are. */
export interface Keeping {
  /** A file's fields that the editor has no control for, such as `strings`. */
  readonly kept?: JsonObject;
}

/** Thrown by a check when nothing has been made yet, which is no mistake. */
export class EmptyDraft extends Error {}

interface Verdict {
  readonly kind: 'checking' | 'empty' | 'good' | 'bad';
  readonly text: string;
}

/**
 * Holds a draft: stores it, keeps it in step with other tabs, undoes edits, checks it, and hands it
 * on whenever it is playable.
 */
export abstract class Editor<Draft extends object> extends LightElement {
  @state() protected draft: Draft & Keeping;
  @state() private verdict = CHECKING;
  @state() private isStored = true;
  @state() private isFromOtherTab = false;
  readonly #history = new History<Draft>();
  readonly #stored: SharedValue<Draft>;
  #checking = new AbortController();
  /** Tells the page how the draft stands. */
  #handOver: (() => void) | undefined;

  /** `revive` makes a draft of a stored one. Default: one that is built like the first. */
  constructor(
    protected readonly host: EditorHost,
    firstDraft: Draft,
    revive: Revive<Draft> = shapedLike(firstDraft),
  ) {
    super();
    this.className = 'editor';
    this.#stored = new SharedValue(`${host.tag}:draft`, revive, (draft) => this.#takeUp(draft));
    this.draft = this.#stored.read() ?? firstDraft;
    // Whoever goes straight from an edit to a download must not get the version before it.
    for (const type of ['pointerdown', 'focusin'])
      document.addEventListener(type, ({ target }) => {
        if (target instanceof Node && !this.contains(target)) this.#settle();
      });
  }

  /** Throws, for the visitor to read, when the draft cannot be played. */
  protected abstract check(signal: AbortSignal): Playable | Promise<Playable>;

  protected abstract renderForm(): TemplateResult;

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#review(0);
  }

  /** Edits in a row with the same `gesture`, such as one field or one drag, are undone as one. */
  protected edit(change: Partial<Draft>, gesture?: unknown): void {
    this.rewrite({ ...this.draft, ...change }, gesture);
  }

  /** An edit of the whole draft. */
  protected rewrite(draft: Draft, gesture?: unknown): void {
    this.#change(() => {
      this.#history.record(this.draft, gesture);
      return draft;
    });
  }

  /** Changes the draft with no step to undo. */
  protected replace(draft: Draft): void {
    this.#change(() => draft);
  }

  /** A change to a draft that another tab has since moved on from gives way to that tab's work. */
  #change(next: () => Draft): void {
    if (this.#stored.catchUp()) return;
    this.draft = next();
    this.isFromOtherTab = false;
    this.isStored = this.#stored.write(this.draft);
    void this.#review(SETTLE_MS);
  }

  #takeUp(draft: Draft): void {
    this.#history.record(this.draft, this.#stored);
    this.draft = draft;
    this.isFromOtherTab = this.isStored = true;
    void this.#review(SETTLE_MS);
  }

  async #review(delay: number): Promise<void> {
    this.#checking.abort();
    const { signal } = (this.#checking = new AbortController());
    this.#handOver = () => this.host.withhold('It is still being checked.');
    this.verdict = CHECKING;
    try {
      const { content, summary, level } = await this.check(signal);
      signal.throwIfAborted();
      const whole = { ...this.draft.kept, ...content };
      const size = sizeOfWork(whole);
      checkSize(size);
      this.#handOver = () => this.host.use(plainText(tidyJson(whole)), level);
      this.verdict = { kind: 'good', text: summary };
      setTimeout(
        () => {
          if (!signal.aborted) this.#settle();
        },
        delay && delay + size.media / BYTES_A_MS,
      );
    } catch (error) {
      if (signal.aborted) return;
      this.verdict = {
        kind: error instanceof EmptyDraft ? 'empty' : 'bad',
        text: messageOf(error),
      };
      this.#handOver = undefined;
      this.host.withhold(this.verdict.text);
    }
  }

  #settle(): void {
    this.#handOver?.();
    this.#handOver = undefined;
  }

  protected play(): void {
    this.#settle();
    this.host.play();
  }

  /** What stands under the reason why a draft cannot be played. */
  protected renderRemedy(): unknown {
    return html`<small>Until this is mended, the game keeps the last version that played.</small>`;
  }

  protected override render(): TemplateResult {
    const { kind, text } = this.verdict;
    const history = this.#history;
    return html`
      ${this.renderForm()}
      <div class="standing">
        <div class="verdict" data-kind=${kind}>
          ${icon(ICONS[kind])}
          <p role="status"><b>${text}</b> ${kind === 'bad' ? this.renderRemedy() : nothing}</p>
        </div>
        <div class="row actions">
          <button
            class="button"
            ?disabled=${!history.canUndo}
            @click=${() => this.#change(() => history.undo(this.draft))}
          >
            ${icon('undo')} Undo edit
          </button>
          ${iconButton('redo', 'Redo', () => this.#change(() => history.redo(this.draft)), !history.canRedo)}
          <button class="button primary" ?disabled=${kind !== 'good'} @click=${() => this.play()}>
            ${icon('play')} Play it
          </button>
        </div>
        ${this.isFromOtherTab ? html`<p class="note">This draft was changed in another tab, and is now up to date here.</p>` : nothing}
        ${this.isStored ? nothing : html`<p class="note">This browser is not keeping your work. Download the content file before you leave.</p>`}
      </div>
    `;
  }
}
