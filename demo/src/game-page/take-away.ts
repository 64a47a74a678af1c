import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { messageOf } from '../../../src/core/model/index.js';
import { icon, type IconName } from '../icons.js';
import { LightElement, valueOf } from '../light-element.js';
import { saveFile } from '../save-file.js';
import { recall, remember } from '../store.js';
import { card } from './card.js';
import './class-downloads.js';
import { folderOf } from './folder.js';
import { fetchSizes, saveOfflinePage, SITE_FOLDER } from './site-files.js';
import {
  chunkFiles,
  iframeSnippet,
  isJson,
  languageFile,
  SCRIPT_FILE,
  shortcodeSnippet,
  tagSnippet,
  type Embed,
} from './snippets.js';

const PLUGIN_FILE = 'game-tags-wordpress.zip';

const ROUTES = {
  Tag: { write: tagSnippet, advice: 'Paste this wherever you can edit a page’s HTML.' },
  Iframe: { write: iframeSnippet, advice: 'For an editor that strips scripts or unknown tags.' },
  WordPress: {
    write: shortcodeSnippet,
    advice: 'With the plugin active, paste this into a Shortcode block.',
  },
};
type Route = keyof typeof ROUTES;

/** The snippet to copy, and the files to download. */
export class TakeAway extends LightElement {
  @property({ attribute: false }) embed!: Embed;
  /** Why the editor's draft cannot be played. `embed` then holds an older one, which is held back. */
  @property({ attribute: false }) draftFault = '';
  @state() private route: Route = 'Tag';
  /** Where the visitor hosts the library, if not here. */
  @state() private ownFolder = recall('folder', '');
  @state() private sizes: Readonly<Record<string, number>> = {};
  @state() private copied: string | undefined;
  @state() private fault = '';

  protected override firstUpdated(changed: PropertyValues): void {
    super.firstUpdated(changed);
    void this.#attempt(async () => {
      this.sizes = await fetchSizes();
    });
  }

  get #folder(): string {
    return folderOf(this.ownFolder) ?? SITE_FOLDER;
  }

  async #attempt(action: () => Promise<unknown>): Promise<void> {
    this.fault = '';
    await action().catch((error: unknown) => (this.fault = messageOf(error)));
  }

  async #copy(snippet: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(snippet);
      this.copied = snippet;
    } catch {
      // There is no clipboard over plain HTTP, or without leave to use it.
      getSelection()?.selectAllChildren(this.querySelector('pre') ?? this);
      throw new Error('This browser would not copy it. It is selected, for you to copy.');
    }
  }

  #saveContent(content: string): void {
    const [extension, type] = isJson(content)
      ? ['json', 'application/json']
      : ['txt', 'text/plain'];
    saveFile(`${this.embed.tag}.${extension}`, content, type);
  }

  /** What would surprise the visitor once the snippet is on their site. */
  #cautions(): string[] {
    const { theme, slots, attributes, content } = this.embed;
    const isLocal = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/.test(this.#folder);
    const hasAddress = Boolean(attributes.src ?? attributes.poster);
    return [
      this.route !== 'WordPress' &&
        isLocal &&
        'This address works only on this computer. Put the files on your site, and give their folder above.',
      this.route !== 'Tag' &&
        Object.keys({ ...theme, ...slots }).length > 0 &&
        'Your colours, font, corners, logo and winner’s line go only into the tag and the offline page.',
      this.route === 'Iframe' &&
        hasAddress &&
        'An iframe takes src and poster only from the site that has embed.html.',
      hasAddress && 'The offline page does not hold the files that src and poster name.',
      content !== undefined &&
        attributes.src !== undefined &&
        'The content of step 1 overrules src.',
    ].filter((caution) => caution !== false);
  }

  #folderField(): TemplateResult {
    const change = (event: Event): void => {
      this.ownFolder = valueOf(event);
      remember('folder', this.ownFolder);
    };
    return html`
      <label class="field">
        The folder that has ${this.route === 'Iframe' ? 'embed.html and ' : ''}the script
        <input
          type="text"
          inputmode="url"
          autocapitalize="off"
          spellcheck="false"
          placeholder=${SITE_FOLDER}
          .value=${this.ownFolder}
          @input=${change}
        />
      </label>
    `;
  }

  #fileLink(file: string, name: IconName, title: string, about: string): unknown {
    const size = this.sizes[file];
    if (size === undefined) return nothing;
    return html`<a class="download" href=${SITE_FOLDER + file} download>
      ${card(name, title, `${about} ${Math.ceil(size / 1000).toLocaleString('en')}\u00a0kB`)}
    </a>`;
  }

  #heldBack(): TemplateResult {
    return html`<p class="note bad held-back" role="status">
      <b>Your draft cannot be played yet, so there is nothing to copy or download.</b>
      Mend this in step 1: ${this.draftFault}
    </p>`;
  }

  #snippet(): TemplateResult {
    const { write, advice } = ROUTES[this.route];
    const snippet = write(this.embed, this.#folder);
    const isCopied = this.copied === snippet;
    return html`
      <div class="segments" role="radiogroup" aria-label="Kind of snippet">
        ${(Object.keys(ROUTES) as Route[]).map(
          (route) =>
            html`<label
              ><input
                type="radio"
                name="route"
                .checked=${route === this.route}
                @change=${() => (this.route = route)}
              />${route}</label
            >`,
        )}
      </div>
      <div class="snippet">
        <pre tabindex="0" role="group" aria-label="Snippet" .textContent=${snippet}></pre>
        <footer>
          <p>${advice}</p>
          <button
            class="button primary"
            aria-live="polite"
            @click=${() => this.#attempt(() => this.#copy(snippet))}
          >
            ${icon(isCopied ? 'check' : 'copy')} ${isCopied ? 'Copied' : 'Copy'}
          </button>
        </footer>
      </div>
      <p class="note bad" role="alert" .textContent=${this.fault}></p>
      ${this.route === 'WordPress' ? nothing : this.#folderField()}
      ${this.#cautions().map((caution) => html`<p class="note">${caution}</p>`)}
    `;
  }

  protected override render(): TemplateResult {
    const { content } = this.embed;
    const isHeld = this.draftFault !== '';
    return html`
      ${isHeld ? this.#heldBack() : nothing}
      <class-downloads .embed=${this.embed} .isHeld=${isHeld}></class-downloads>
      ${
        isHeld
          ? nothing
          : html`<h3>For a site</h3>
              ${this.#snippet()}`
      }
      <h3>Downloads</h3>
      <div class="downloads">
        <button
          class="download featured"
          ?disabled=${isHeld}
          @click=${() => this.#attempt(() => saveOfflinePage(this.embed))}
        >
          ${card('play', 'Offline page', 'This game as you set it up, in one HTML file. Send it to anyone.')}
        </button>
        ${
          content === undefined
            ? nothing
            : html`<button
                class="download"
                ?disabled=${isHeld}
                @click=${() => this.#saveContent(content)}
              >
                ${card('file', 'Content file', 'To keep, or to host and name in src.')}
              </button>`
        }
        ${this.#fileLink(SCRIPT_FILE, 'code', 'Script', 'All five games, to put on your site.')}
        ${this.#fileLink(languageFile(this.embed) ?? '', 'code', 'Language', 'Goes in a folder named locales, beside the script.')}
        ${chunkFiles(this.embed).map((file) => this.#fileLink(file, 'code', file, 'This game needs it beside the script.'))}
        ${this.#fileLink('embed.html', 'frame', 'Iframe page', 'Goes beside the script.')}
        ${this.#fileLink(PLUGIN_FILE, 'plug', 'WordPress plugin', 'Upload it under Plugins.')}
      </div>
    `;
  }
}

customElements.define('take-away', TakeAway);
