import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { GameElement } from '../../../src/core/element/index.js';
import { cleanText, messageOf } from '../../../src/core/model/index.js';
import { icon, type IconName } from '../icons.js';
import { LightElement } from '../light-element.js';
import { recall, remember } from '../store.js';
import { tidyJson } from './tidy-json.js';

/** The game reloads once the visitor has paused for this long, and not on every key or cell. */
const SETTLE_MS = 350;
const MOST_UNDOS = 200;
const ICONS: Record<Verdict['kind'], IconName> = {
  checking: 'wait',
  empty: 'arrow',
  good: 'check',
  bad: 'alert',
};

/** What an editor may ask of its page. */
export interface EditorHost {
  readonly tag: string;
  liveGame(): GameElement;
  /** Puts playable content into the live game and the snippets. */
  use(content: string, level?: number): void;
  play(): void;
}

export interface Playable {
  readonly content: object;
  readonly summary: string;
  /** The level being edited, from 1. */
  readonly level?: number;
}

/** Thrown by a check when nothing has been made yet, which is no mistake. */
export class EmptyDraft extends Error {}

interface Verdict {
  readonly kind: 'checking' | 'empty' | 'good' | 'bad';
  readonly text: string;
}

/** Holds a draft: stores it, undoes edits, checks it, and hands it on whenever it is playable. */
export abstract class Editor<Draft extends object> extends LightElement {
  @state() protected draft: Draft;
  @state() private verdict: Verdict = { kind: 'checking', text: 'Checking…' };
  @state() private isStored = true;
  #history: Draft[] = [];
  #gesture: unknown;
  #checking = new AbortController();
  #handOver: (() => void) | undefined;

  constructor(
    protected readonly host: EditorHost,
    firstDraft: Draft,
  ) {
    super();
    this.className = 'editor';
    this.draft = recall(`${host.tag}:draft`, firstDraft);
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
    if (gesture === undefined || gesture !== this.#gesture)
      this.#history = [...this.#history, this.draft].slice(-MOST_UNDOS);
    this.#gesture = gesture;
    this.replace({ ...this.draft, ...change });
  }

  /** Changes the draft with no step to undo. */
  protected replace(draft: Draft): void {
    this.draft = draft;
    this.isStored = remember(`${this.host.tag}:draft`, draft);
    void this.#review(SETTLE_MS);
  }

  #undo(): void {
    this.#gesture = undefined;
    this.replace(this.#history.pop() ?? this.draft);
  }

  async #review(delay: number): Promise<void> {
    this.#checking.abort();
    const { signal } = (this.#checking = new AbortController());
    this.#handOver = undefined;
    this.verdict = { kind: 'checking', text: 'Checking…' };
    try {
      const { content, summary, level } = await this.check(signal);
      signal.throwIfAborted();
      const text = cleanText(tidyJson(content)); // Refuses what is too large for a tag.
      this.#handOver = () => this.host.use(text, level);
      this.verdict = { kind: 'good', text: summary };
      setTimeout(() => {
        if (!signal.aborted) this.#handOver?.();
      }, delay);
    } catch (error) {
      const kind = error instanceof EmptyDraft ? 'empty' : 'bad';
      if (!signal.aborted) this.verdict = { kind, text: messageOf(error) };
    }
  }

  #play(): void {
    this.#handOver?.();
    this.host.play();
  }

  protected override render(): TemplateResult {
    const { kind, text } = this.verdict;
    return html`
      ${this.renderForm()}
      <div class="verdict" data-kind=${kind}>
        ${icon(ICONS[kind])}
        <p role="status">
          <b>${text}</b>
          ${kind === 'bad' ? html`<small>The game and the snippet keep the last version that played.</small>` : nothing}
        </p>
      </div>
      <div class="row actions">
        <button class="button" ?disabled=${this.#history.length === 0} @click=${() => this.#undo()}>
          ${icon('undo')} Undo edit
        </button>
        <button class="button primary" ?disabled=${kind !== 'good'} @click=${() => this.#play()}>
          ${icon('play')} Play it
        </button>
      </div>
      ${this.isStored ? nothing : html`<p class="note">This browser is not keeping your work. Download the content file before you leave.</p>`}
    `;
  }
}
