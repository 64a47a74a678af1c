import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { messageOf } from '../../../src/core/model/index.js';
import type { EditorHost, Trial } from '../editors/editor.js';
import { exampleOf, siteAttributes, type Game } from '../games.js';
import { LightElement } from '../light-element.js';
import { shapedLike, SharedValue } from '../store.js';
import { EventLog } from './event-log.js';
import { apiOf, type Api } from './manifest.js';
import { Preview } from './preview.js';
import { attributeSettings, slotSettings, themeSettings } from './settings.js';
import { slotted, type Embed, type Values } from './snippets.js';
import './take-away.js';

const OWN = 'Make your own';

interface Setup {
  /** The built-in content or an example, by name. It stays in play until the editor has made some. */
  readonly source: string;
  readonly isEditing: boolean;
  /** The last playable content that the editor made. */
  readonly own: string;
  readonly attributes: Values;
  readonly theme: Values;
  /** Absent from a set-up that an earlier visit left. */
  readonly slots?: Values;
}

const withValue = (values: Values, name: string, value: string): Values =>
  Object.fromEntries(
    Object.entries({ ...values, [name]: value }).filter(([, each]) => each !== ''),
  );

/** One game, beside the three steps that take it to a visitor's own site. */
export class GamePage extends LightElement {
  @state() private setup: Setup;
  @state() private editor: HTMLElement | undefined;
  /** The level that is open in the editor, which the preview follows. */
  @state() private editedLevel: number | undefined;
  @state() private editorFault = '';
  /** Why the editor's draft is not what `own` holds, if it is not. */
  @state() private draftFault = 'The editor is still opening.';
  @state() private settingFault = '';
  /** A game that stands in for the live one, and the control that asked for it. */
  @state() private trial: { preview: Preview; caption: string; opener: Element | null } | undefined;
  readonly #stored: SharedValue<Setup>;
  readonly #api: Api;
  readonly #preview: Preview;
  readonly #log = new EventLog();

  constructor(private readonly game: Game) {
    super();
    this.#api = apiOf(game.tag);
    this.#preview = new Preview(game.tag);
    const first: Setup = {
      source: game.featured ?? game.builtIn,
      isEditing: false,
      own: '',
      attributes: {},
      theme: {},
    };
    // Tabs share the work and the settings, but each keeps to the content that it is showing.
    this.#stored = new SharedValue(game.tag, shapedLike(first), (setup) => {
      this.setup = { ...setup, source: this.setup.source, isEditing: this.setup.isEditing };
    });
    this.setup = this.#stored.read() ?? first;
    for (const type of this.#api.events)
      this.addEventListener(type, (event) => this.#log.add(event as CustomEvent<object>));
    this.addEventListener('game-error', ({ detail }) => {
      if (detail.code === 'attribute' || detail.code === 'fetch')
        this.settingFault = detail.message;
    });
    if (this.setup.isEditing) void this.#openEditor();
  }

  #change(change: Partial<Setup>): void {
    this.#stored.catchUp();
    this.setup = { ...this.setup, ...change };
    this.#stored.write(this.setup);
  }

  #choose(source: string): void {
    this.settingFault = '';
    this.#change(source === OWN ? { isEditing: true } : { isEditing: false, source });
    if (source === OWN) void this.#openEditor();
  }

  async #openEditor(): Promise<void> {
    if (!this.game.importEditor) return;
    const host: EditorHost = {
      tag: this.game.tag,
      liveGame: () => this.#preview.element,
      use: (own, level) => {
        if (own !== this.setup.own) this.#change({ own });
        this.editedLevel = level;
        this.draftFault = '';
      },
      withhold: (fault) => (this.draftFault = fault),
      play: () => {
        this.trial = undefined;
        this.#whenShown(() => this.#preview.play());
      },
      trial: (trial) => this.#try(trial),
    };
    try {
      const { default: GameEditor } = await this.game.importEditor();
      this.editor ??= new GameEditor(host);
    } catch (error) {
      this.editorFault = `The editor could not be loaded. Reload the page to try again. (${messageOf(error)})`;
    }
  }

  #whenShown(start: () => Promise<void>): void {
    // A game that cannot start says why in its own box.
    this.updateComplete.then(start).catch(() => undefined);
  }

  #try(trial: Trial): void {
    const preview = new Preview(this.game.tag);
    const { lang = 'en' } = this.setup.attributes;
    preview.show({ ...trial.attributes, lang, storage: 'off', loading: 'eager' }, this.setup.theme);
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

  get #embed(): Embed {
    const { source, isEditing, own, attributes, theme, slots = {} } = this.setup;
    const content = isEditing && own ? own : exampleOf(this.game, source);
    return { tag: this.game.tag, title: this.game.title, attributes, theme, slots, content };
  }

  protected override willUpdate(): void {
    const { tag, attributes, theme, slots, content } = this.#embed;
    const { source, isEditing, own } = this.setup;
    const level = isEditing && !attributes.levels ? this.editedLevel : undefined;
    this.#preview.show(
      {
        ...siteAttributes(tag, isEditing && own ? OWN : source),
        ...(level !== undefined && { level: String(level) }),
        ...attributes,
        ...(content !== undefined && { config: content }),
      },
      theme,
    );
    this.#preview.showSlots(slotted(slots));
  }

  #contentStep(): TemplateResult {
    const { builtIn, examples, importEditor } = this.game;
    const source = this.setup.isEditing ? OWN : this.setup.source;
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
                @change=${() => this.#choose(name)}
              />${name}</label
            >`,
        )}
      </div>
      ${source === OWN ? editor : nothing}
    `;
  }

  #settingsStep(): TemplateResult {
    const { attributes, theme, slots = {} } = this.setup;
    const change = (part: Partial<Setup>): void => {
      this.settingFault = '';
      this.#change(part);
    };
    return html`
      ${attributeSettings(this.#api, attributes, (name, value) =>
        change({ attributes: withValue(this.setup.attributes, name, value) }),
      )}
      ${themeSettings(
        this.#api,
        theme,
        this.game.colors,
        (name, value) => this.#change({ theme: withValue(this.setup.theme, name, value) }),
        (ready) => this.#change({ theme: ready }),
      )}
      ${slotSettings(slots, (name, value) => this.#change({ slots: withValue(this.setup.slots ?? {}, name, value) }))}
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
          ${(this.trial?.preview ?? this.#preview).element} ${this.#renderTrial()}
        </figure>
        ${this.#log}
      </div>
      <div class="steps" @input=${() => (this.trial = undefined)}>
        <section>
          <h2>Choose the content</h2>
          ${this.#contentStep()}
        </section>
        <section>
          <h2>Set it up</h2>
          ${this.#settingsStep()}
        </section>
        <section>
          <h2>Take it with you</h2>
          <take-away
            .embed=${this.#embed}
            .draftFault=${this.setup.isEditing ? this.editorFault || this.draftFault : ''}
          ></take-away>
        </section>
      </div>
    `;
  }
}

customElements.define('game-page', GamePage);
