import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Values } from '../../../src/tools/packages/index.js';
import { messageOf } from '../../../src/core/model/index.js';
import type { EditorHost, GameEditor, Trial } from '../editors/editor.js';
import { siteAttributes, type Game } from '../games.js';
import { LightElement } from '../light-element.js';
import type { OpenProject } from '../projects/open-project.js';
import { ProjectBar } from '../projects/project-bar.js';
import type { Project } from '../projects/project.js';
import { Projects } from '../projects/projects.js';
import { EventLog } from './event-log.js';
import { apiOf, type Api } from './manifest.js';
import { Preview } from './preview.js';
import { attributeSettings, slotSettings, themeSettings } from './settings.js';
import './take-away.js';

const OWN = 'Make your own';
const OPENING = 'The editor is still opening.';

const withValue = (values: Values, name: string, value: string): Values =>
  Object.fromEntries(
    Object.entries({ ...values, [name]: value }).filter(([, each]) => each !== ''),
  );

/** One game, beside the three steps that take it to a visitor's own site. */
export class GamePage extends LightElement {
  @state() private editor: GameEditor | undefined;
  /** The level that is open in the editor, which the preview follows. */
  @state() private editedLevel: number | undefined;
  @state() private editorFault = '';
  /** Why the editor's draft is not what the project's `own` holds, if it is not. */
  @state() private draftFault = OPENING;
  @state() private settingFault = '';
  /** A game that stands in for the live one, and the control that asked for it. */
  @state() private trial: { preview: Preview; caption: string; opener: Element | null } | undefined;
  readonly #projects: Projects;
  readonly #bar: ProjectBar;
  readonly #api: Api;
  readonly #log = new EventLog();
  #preview: Preview;
  /** The project that the editor and the preview belong to. */
  #shown: OpenProject | undefined;

  constructor(private readonly game: Game) {
    super();
    this.#api = apiOf(game.tag);
    this.#preview = new Preview(game.tag);
    this.#projects = new Projects(game, {
      changed: () => {
        this.requestUpdate();
        this.#bar.requestUpdate();
      },
      tookUp: (project, fields) => {
        if (project === this.#shown && 'draft' in fields) this.editor?.takeUp(fields.draft);
      },
      replaced: () => (this.#shown = undefined),
    });
    this.#bar = new ProjectBar(game, this.#projects, async (content) =>
      (await this.#loadEditor()).draftOf(content),
    );
    for (const type of this.#api.events)
      this.addEventListener(type, (event) => this.#log.add(event as CustomEvent<object>));
    this.addEventListener('game-error', ({ detail }) => {
      if (detail.code === 'attribute' || detail.code === 'fetch')
        this.settingFault = detail.message;
    });
  }

  #show(project: OpenProject): void {
    this.#shown = project;
    this.#preview = new Preview(this.game.tag);
    this.editor = this.editedLevel = this.trial = undefined;
    [this.draftFault, this.settingFault] = [OPENING, ''];
    if (project.value.isEditing) void this.#openEditor();
  }

  #choose(project: OpenProject, source: string): void {
    this.settingFault = '';
    project.change(source === OWN ? { isEditing: true } : { isEditing: false, source });
    if (source === OWN) void this.#openEditor();
  }

  async #openEditor(): Promise<void> {
    await this.#loadEditor().catch((error: unknown) => {
      this.editorFault = `The editor could not be loaded. Reload the page to try again. (${messageOf(error)})`;
    });
  }

  async #loadEditor(): Promise<GameEditor> {
    const Editor = (await this.game.importEditor?.())?.default;
    if (!Editor || !this.#shown) throw new Error('This game has no editor.');
    if (this.editor) return this.editor;
    const editor: GameEditor = new Editor(this.#hostFor(this.#shown, () => this.editor === editor));
    return (this.editor = editor);
  }

  /** An editor may finish a check after another project has been opened. */
  #hostFor(project: OpenProject, isShown: () => boolean): EditorHost {
    return {
      projectId: project.value.id,
      storedDraft: project.value.draft,
      keep: (draft) => project.change({ draft, isDraftAhead: true }),
      openProject: (download) => this.#bar.openDownload(download, project),
      liveGame: () => this.#preview.element,
      use: (own, level) => {
        if (!isShown()) return;
        project.change({ own, isDraftAhead: false });
        this.editedLevel = level;
        this.draftFault = '';
      },
      withhold: (fault) => {
        if (isShown()) this.draftFault = fault;
      },
      play: () => {
        this.trial = undefined;
        this.#whenShown(() => this.#preview.play());
      },
      trial: (trial) => this.#try(trial, project.value),
    };
  }

  #whenShown(start: () => Promise<void>): void {
    // A game that cannot start says why in its own box.
    this.updateComplete.then(start).catch(() => undefined);
  }

  #try(trial: Trial, { attributes, theme }: Project): void {
    const preview = new Preview(this.game.tag);
    const { lang = 'en' } = attributes;
    preview.show({ ...trial.attributes, lang, storage: 'off', loading: 'eager' }, theme);
    this.trial = { preview, caption: trial.caption, opener: document.activeElement };
    this.#whenShown(() => trial.run(preview.element, () => preview.play()));
  }

  #renderTrial(): unknown {
    if (!this.trial) return nothing;
    const { caption, opener } = this.trial;
    const back = (): void => {
      this.trial = undefined;
      if (opener instanceof HTMLElement) opener.focus();
    };
    return html`<div class="trial">
      <p>${caption}</p>
      <button class="button" @click=${back}>Back to the editor</button>
    </div>`;
  }

  protected override willUpdate(): void {
    const { current } = this.#projects;
    if (!current) return;
    if (current !== this.#shown) this.#show(current);
    const { tag, attributes, theme, slots, content } = current.embed;
    const { id, source, isEditing, own } = current.value;
    const level = isEditing && !attributes.levels ? this.editedLevel : undefined;
    this.#preview.show(
      {
        ...siteAttributes(tag, isEditing && own ? id : source),
        ...(level !== undefined && { level: String(level) }),
        ...attributes,
        ...(content !== undefined && { config: content }),
      },
      theme,
    );
    this.#preview.showSlots(slots);
  }

  #contentStep(project: OpenProject): TemplateResult {
    const { builtIn, examples, importEditor } = this.game;
    const source = project.value.isEditing ? OWN : project.value.source;
    const editor =
      this.editor ?? html`<p class="note">${this.editorFault || 'Opening the editor…'}</p>`;
    return html`
      <div class="segments" role="radiogroup" aria-label="Content">
        ${[builtIn, ...examples.map(({ name }) => name), ...(importEditor ? [OWN] : [])].map(
          (name) =>
            html`<label
              ><input
                type="radio"
                name="source"
                .checked=${name === source}
                @change=${() => this.#choose(project, name)}
              />${name}</label
            >`,
        )}
      </div>
      ${source === OWN ? editor : nothing}
    `;
  }

  #settingsStep(project: OpenProject): TemplateResult {
    const { attributes, theme, slots } = project.value;
    const change = (part: Partial<Project>): void => {
      this.settingFault = '';
      project.change(part);
    };
    const setter = (field: 'attributes' | 'theme' | 'slots') => (name: string, value: string) =>
      change({ [field]: withValue(project.value[field], name, value) });
    return html`
      ${attributeSettings(this.#api, attributes, setter('attributes'))}
      ${themeSettings(this.#api, theme, this.game.colors, setter('theme'), (ready) => change({ theme: ready }))}
      ${slotSettings(slots, setter('slots'))}
      <p class="note bad" role="alert" .textContent=${this.settingFault}></p>
      <button
        class="button"
        ?disabled=${Object.keys({ ...attributes, ...theme, ...slots }).length === 0}
        @click=${() => change({ attributes: {}, theme: {}, slots: {} })}
      >
        Reset the settings
      </button>
    `;
  }

  #renderSteps(project: OpenProject): TemplateResult {
    return html`
      <div class="steps" @input=${() => (this.trial = undefined)}>
        <section>
          <h2>Choose the content</h2>
          ${this.#contentStep(project)}
        </section>
        <section>
          <h2>Set it up</h2>
          ${this.#settingsStep(project)}
        </section>
        <section>
          <h2>Take it with you</h2>
          <take-away
            .embed=${project.embed}
            .draftFault=${project.value.isEditing ? this.editorFault || this.draftFault : ''}
          ></take-away>
        </section>
      </div>
    `;
  }

  protected override render(): TemplateResult {
    const { tag, title, genre, pitch } = this.game;
    return html`
      <header class="intro">
        <div>
          <p class="eyebrow">${genre}</p>
          <h1>${title}</h1>
        </div>
        <p class="pitch">${pitch}</p>
      </header>
      <div class="stage-column">
        <figure class="cabinet">
          <figcaption>&lt;${tag}&gt;</figcaption>
          ${this.#shown ? (this.trial?.preview ?? this.#preview).element : html`<div class="live-game"></div>`}
          ${this.#renderTrial()}
        </figure>
        ${this.#log}
      </div>
      <div class="work-column">
        ${this.#bar} ${this.#shown ? keyed(this.#shown, this.#renderSteps(this.#shown)) : nothing}
      </div>
    `;
  }
}

customElements.define('game-page', GamePage);
