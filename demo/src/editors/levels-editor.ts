import { html, type TemplateResult } from 'lit';
import {
  COMMON_FIELDS,
  isList,
  isObject,
  looksLikeJson,
  messageOf,
  parseJson,
  readFields,
  type Json,
  type JsonObject,
  type Text,
} from '../../../src/core/model/index.js';
import { shapedLike, type EditorHost, type Keeping, type Playable } from './editor.js';
import { counted, iconButton, levelSegments, without, wordsField, writtenWords } from './fields.js';
import { FileEditor } from './file-editor.js';
import { fieldsBut } from './kept.js';

export interface Named extends Keeping {
  readonly name: Text;
}

/** A level as its game reads it. */
export type Read<Level> = Omit<Level, 'name'> & { readonly name?: Text; readonly date?: string };

interface Levels<Level> extends Keeping {
  readonly levels: readonly Level[];
  readonly open: number;
}

/** A file's levels as they are written, and what it has beside them. */
function partsOf(text: string): { written: readonly Json[]; kept: JsonObject } {
  const content = looksLikeJson(text) ? parseJson(text) : [];
  if (!isObject(content)) return { written: isList(content) ? content : [], kept: {} };
  const { levels, ...common } = readFields(content, ['levels', ...COMMON_FIELDS], []);
  return isList(levels)
    ? { written: levels, kept: fieldsBut(content, ['levels']) }
    : { written: [fieldsBut(content, COMMON_FIELDS)], kept: common };
}

/** An editor of a list of levels, one open at a time. */
export abstract class LevelsEditor<Level extends Named> extends FileEditor<Levels<Level>> {
  readonly #summaries = new WeakMap<Level, string>();

  constructor(host: EditorHost, first: Level) {
    // A name is one text, or one for each language.
    super(
      host,
      { levels: [first], open: 0 },
      shapedLike({ levels: [{ ...first, name: undefined }], open: 0 }),
    );
  }

  protected abstract readonly mostLevels: number;

  protected abstract blankLevel(): Level;

  /** Says what is good to know of a playable level. Throws for any other. */
  protected abstract checkLevel(level: Level, signal: AbortSignal): string | Promise<string>;

  protected abstract readLevels(text: string): Promise<readonly Read<Level>[]>;

  protected abstract renderLevel(): TemplateResult;

  protected get level(): Level {
    return this.draft.levels[this.draft.open] ?? this.blankLevel();
  }

  protected editLevel(change: Partial<Level>, gesture?: unknown): void {
    const { levels, open } = this.draft;
    this.edit({ levels: levels.with(open, { ...this.level, ...change }) }, gesture);
  }

  protected writeLevel({ name, kept, ...fields }: Level): object {
    return { name: writtenWords(name), ...kept, ...fields };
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
    const written = levels.map((level) => this.writeLevel(level));
    return { content: { levels: written }, summary, level: open + 1 };
  }

  protected override async readFile(text: string, fileName: string): Promise<Levels<Level>> {
    const read = await this.readLevels(text);
    const { written, kept } = partsOf(text);
    const usualName =
      read.length === 1 && written.length === 0 ? fileName.replace(/\.\w+$/, '') : '';
    const edited = Object.keys(this.blankLevel());
    const levels = read.map((level, index): Level => {
      const { name = usualName, date } = level;
      const own = Object.entries(level).filter(([field]) => edited.includes(field));
      const others = fieldsBut(written[index], [...edited, 'date']);
      return { ...this.blankLevel(), ...Object.fromEntries(own), name, kept: { date, ...others } };
    });
    return { levels, open: 0, kept };
  }

  #made({ levels }: Levels<Level>): Level[] {
    const blank = JSON.stringify(this.blankLevel());
    return levels.filter((level) => JSON.stringify(level) !== blank);
  }

  protected override join(first: Levels<Level>, second: Levels<Level>): Levels<Level> {
    const made = this.#made(first);
    if (made.length + second.levels.length > this.mostLevels)
      throw new Error(`The game takes ${this.mostLevels} levels at most.`);
    return { levels: [...made, ...second.levels], open: made.length };
  }

  protected override describe(draft: Levels<Level>): string {
    const { length } = this.#made(draft);
    return length > 0 ? counted(length, 'level') : '';
  }

  #remove(): void {
    const { levels, open } = this.draft;
    const rest = levels.length > 1 ? without(levels, open) : [this.blankLevel()];
    this.edit({ levels: rest, open: Math.max(0, open - 1) });
  }

  protected override renderForm(): TemplateResult {
    const { levels, open } = this.draft;
    const add = (): void =>
      this.edit({ levels: [...levels, this.blankLevel()], open: levels.length });
    return html`
      <div class="row">
        ${levelSegments(levels.length, open, (at) => this.replace({ ...this.draft, open: at }))}
        ${iconButton('plus', 'Add a level', add, levels.length >= this.mostLevels)}
        ${this.renderFileButton()}
      </div>
      ${this.renderOpening()}
      <div class="row">
        ${wordsField('Name', this.level.name, (name, field) => this.editLevel({ name } as Partial<Level>, field), 'Optional')}
        ${iconButton('trash', 'Delete this level', () => this.#remove())}
      </div>
      ${this.renderLevel()}
    `;
  }
}
