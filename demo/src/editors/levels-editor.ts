import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import {
  cleanText,
  MAX_CONTENT_BYTES,
  messageOf,
  tooLarge,
} from '../../../src/core/model/index.js';
import { icon } from '../icons.js';
import { Editor, type EditorHost, type Playable } from './editor.js';
import { iconButton, textField, without } from './fields.js';

/** The fewest that any game takes. */
const MOST_LEVELS = 200;

export interface Named {
  readonly name: string;
}

interface Levels<Level> {
  readonly levels: readonly Level[];
  readonly open: number;
}

/** An editor of a list of levels, one open at a time. Files can be chosen or dropped on it. */
export abstract class LevelsEditor<Level extends Named> extends Editor<Levels<Level>> {
  @state() private fileFault = '';
  readonly #summaries = new WeakMap<Level, string>();

  constructor(host: EditorHost, first: Level) {
    super(host, { levels: [first], open: 0 });
    this.addEventListener('dragover', (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      this.classList.add('dropping');
    });
    this.addEventListener('dragleave', () => this.classList.remove('dropping'));
    this.addEventListener('drop', (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.classList.remove('dropping');
      void this.#addFiles(Array.from(event.dataTransfer.files));
    });
  }

  /** The label of the file button, and the kinds of file that it offers. */
  protected abstract readonly files: { label: string; accept: string };

  protected abstract blankLevel(): Level;

  /** Says what is good to know of a playable level. Throws for any other. */
  protected abstract checkLevel(level: Level, signal: AbortSignal): string | Promise<string>;

  protected abstract readFile(text: string): Promise<Level[]>;

  protected abstract renderLevel(): TemplateResult;

  protected get level(): Level {
    return this.draft.levels[this.draft.open] ?? this.blankLevel();
  }

  protected editLevel(change: Partial<Level>, gesture?: unknown): void {
    const { levels, open } = this.draft;
    this.edit({ levels: levels.with(open, { ...this.level, ...change }) }, gesture);
  }

  async #summaryOf(level: Level, signal: AbortSignal): Promise<string> {
    const summary = this.#summaries.get(level) ?? (await this.checkLevel(level, signal));
    this.#summaries.set(level, summary);
    return summary;
  }

  protected override async check(signal: AbortSignal): Promise<Playable> {
    const { levels, open } = this.draft;
    const summary = await this.#summaryOf(this.level, signal);
    for (const [index, level] of levels.entries()) {
      await this.#summaryOf(level, signal).catch((error: unknown) => {
        throw new Error(`${summary} But see level ${index + 1}. ${messageOf(error)}`);
      });
    }
    const written = levels.map((level) => ({ ...level, name: level.name.trim() || undefined }));
    return { content: { levels: written }, summary, level: open + 1 };
  }

  #add(added: readonly Level[], kept = this.draft.levels): void {
    this.edit({ levels: [...kept, ...added], open: kept.length });
  }

  #remove(): void {
    const { levels, open } = this.draft;
    const rest = levels.length > 1 ? without(levels, open) : [this.blankLevel()];
    this.edit({ levels: rest, open: Math.max(0, open - 1) });
  }

  async #addFiles(files: readonly File[]): Promise<void> {
    const faults: string[] = [];
    for (const file of files) {
      try {
        if (file.size > MAX_CONTENT_BYTES) throw tooLarge();
        const read = await this.readFile(cleanText(new Uint8Array(await file.arrayBuffer())));
        const blank = JSON.stringify(this.blankLevel());
        const kept = this.draft.levels.filter((level) => JSON.stringify(level) !== blank);
        if (kept.length + read.length > MOST_LEVELS)
          throw new Error(`The editor holds ${MOST_LEVELS} levels at most.`);
        const name = read.length === 1 ? file.name.replace(/\.\w+$/, '') : '';
        this.#add(
          read.map((level) => ({ ...level, name: level.name || name })),
          kept,
        );
      } catch (error) {
        faults.push(`${file.name} was not added. ${messageOf(error)}`);
      }
    }
    this.fileFault = faults.join(' ');
  }

  #onFilesChosen(event: Event): void {
    const input = event.target as HTMLInputElement;
    void this.#addFiles(Array.from(input.files ?? []));
    input.value = ''; // So that the same file can be chosen again.
  }

  protected override renderForm(): TemplateResult {
    const { levels, open } = this.draft;
    return html`
      <div class="row">
        <div class="segments" role="radiogroup" aria-label="Level to edit">
          ${levels.map(
            (_, index) =>
              html`<label
                ><input
                  type="radio"
                  name="open-level"
                  aria-label="Level ${index + 1}"
                  .checked=${live(index === open)}
                  @change=${() => this.replace({ levels, open: index })}
                />${index + 1}</label
              >`,
          )}
        </div>
        ${iconButton('plus', 'Add a level', () => this.#add([this.blankLevel()]), levels.length >= MOST_LEVELS)}
        <label class="button file">
          ${icon('upload')} ${this.files.label}
          <input
            type="file"
            multiple
            accept=${this.files.accept}
            @change=${(event: Event) => this.#onFilesChosen(event)}
          />
        </label>
      </div>
      <p class="note bad" role="alert" .textContent=${this.fileFault}></p>
      <div class="row">
        ${textField('Name', this.level.name, (name, field) => this.editLevel({ name } as Partial<Level>, field), 'Optional')}
        ${iconButton('trash', 'Delete this level', () => this.#remove())}
      </div>
      ${this.renderLevel()}
    `;
  }
}
