import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { tickBox } from '../editors/json/controls.js';
import { icon } from '../icons.js';
import { LightElement, valueOf } from '../light-element.js';
import { fileNameOf, type Embed } from '../projects/project.js';
import { recall, remember } from '../store.js';
import { folderOf } from './folder.js';
import { routeLimit, type Remedy } from './route-limit.js';
import { ROUTES, writeSnippet, type Limit, type RouteName } from './routes.js';
import { SITE_FOLDER } from './site-files.js';

const SHOWN_OF_A_RUN = 160;
const LONGEST_RUN = 2000;
/** Past this, editors of pages grow slow, and a file is worth offering. */
const LONG_CONTENT = 100_000;

/** Laying out a picture's megabytes would hold the page, so the end of each long line is hidden. */
const folded = (snippet: string): unknown[] =>
  snippet
    .split(/(?<=\n)/)
    .map((line) =>
      line.length > LONGEST_RUN
        ? html`${line.slice(0, SHOWN_OF_A_RUN)}<span class="folded"
              ><span hidden>${line.slice(SHOWN_OF_A_RUN)}</span></span
            >`
        : line,
    );

/** The snippet to copy into a site. */
export class SiteSnippet extends LightElement {
  @property({ attribute: false }) embed!: Embed;
  /** The files that this game may fetch from beside the script. */
  @property({ attribute: false }) sideFiles: readonly string[] = [];
  @state() private route: RouteName = 'Tag';
  /** Where the visitor hosts the library, if not here. */
  @state() private ownFolder = recall('folder', '');
  /** The snippet names the content file in `src`, and does not hold the content. */
  @state() private usesFile = false;
  @state() private copied: string | undefined;
  @state() private fault = '';

  /** Shows the route that can carry anything. */
  async showTag(): Promise<void> {
    this.route = 'Tag';
    await this.updateComplete;
    this.querySelector<HTMLElement>('[name=route]')?.focus();
  }

  get #folder(): string {
    return folderOf(this.ownFolder) ?? SITE_FOLDER;
  }

  get #fileName(): string | undefined {
    return this.usesFile && this.embed.json ? fileNameOf(this.embed, '.json') : undefined;
  }

  get #written(): Embed {
    const { embed } = this;
    if (!this.#fileName) return embed;
    const src = this.#folder + encodeURIComponent(this.#fileName);
    const notes = { 'data-file': this.#fileName };
    return { ...embed, content: undefined, attributes: { ...embed.attributes, src }, notes };
  }

  async #copy(snippet: string): Promise<void> {
    this.fault = '';
    try {
      await navigator.clipboard.writeText(snippet);
      this.copied = snippet;
    } catch {
      // There is no clipboard over plain HTTP, or without leave to use it.
      getSelection()?.selectAllChildren(this.querySelector('pre') ?? this);
      this.fault = 'This browser would not copy it. It is selected, for you to copy.';
    }
  }

  /** What would surprise the visitor once the snippet is on their site. */
  #cautions(): string[] {
    const { attributes, json } = this.embed;
    const isLocal = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/.test(this.#folder);
    const needs = this.route === 'Iframe' ? 'embed.html and the script' : 'the script';
    return [
      this.route !== 'WordPress' &&
        this.route !== 'Module' &&
        this.#folder !== SITE_FOLDER &&
        this.sideFiles.length > 0 &&
        `That folder also needs ${this.sideFiles.join(', ')}, from Downloads below.`,
      this.#fileName !== undefined &&
        (this.#folder === SITE_FOLDER
          ? `Download the content file below, put it on your site${this.route === 'WordPress' ? '' : ` with ${needs}`}, and give that folder above.`
          : `Download the content file below, and put it in that folder as ${this.#fileName}. Do so again after each edit.`),
      this.route !== 'WordPress' &&
        isLocal &&
        'This address works only on this computer. Put the files on your site, and give their folder above.',
      json !== undefined && attributes.src !== undefined && 'The content of step 1 overrules src.',
    ].filter((caution) => caution !== false);
  }

  #renderFolder(): unknown {
    if (this.route === 'WordPress' && !this.#fileName) return nothing;
    const change = (event: Event): void => {
      this.ownFolder = valueOf(event);
      remember('folder', this.ownFolder);
    };
    const files: Partial<Record<RouteName, string>> = {
      Iframe: 'embed.html and the script',
      WordPress: 'the content file',
    };
    return html`
      <label class="field">
        The folder that has ${files[this.route] ?? 'the script'}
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

  #renderSnippet(snippet: string): TemplateResult {
    const isCopied = this.copied === snippet;
    // A copy made by hand would lack what is folded away.
    const copyWhole = (event: ClipboardEvent): void => {
      if (!this.querySelector('.folded')) return;
      event.clipboardData?.setData('text/plain', snippet);
      event.preventDefault();
    };
    return html`<div class="snippet" @copy=${copyWhole}>
      <pre tabindex="0" role="group" aria-label="Snippet">${folded(snippet)}</pre>
      <footer>
        <p>${ROUTES[this.route].advice}</p>
        <button class="button primary" aria-live="polite" @click=${() => this.#copy(snippet)}>
          ${icon(isCopied ? 'check' : 'copy')} ${isCopied ? 'Copied' : 'Copy'}
        </button>
      </footer>
    </div>`;
  }

  #renderLimits(limits: readonly Limit[]): unknown {
    const remedies: Remedy[] = [['Use the Tag snippet', () => void this.showTag()]];
    if (limits.some(({ isTooLong }) => isTooLong) && !this.usesFile)
      remedies.push(['Keep the content in a file', () => (this.usesFile = true)]);
    return routeLimit(limits, ...remedies);
  }

  protected override render(): TemplateResult {
    const { snippet, limits } = writeSnippet(this.route, this.#written, this.#folder);
    const offersFile = this.#fileName ?? (this.embed.content?.length ?? 0) > LONG_CONTENT;
    return html`
      <div class="segments" role="radiogroup" aria-label="Kind of snippet">
        ${(Object.keys(ROUTES) as RouteName[]).map(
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
      ${this.#renderLimits(limits)}
      ${limits.some(({ isTooLong }) => isTooLong) ? nothing : this.#renderSnippet(snippet)}
      <p class="note bad" role="alert" .textContent=${this.fault}></p>
      ${offersFile ? tickBox(html`Content in a file of its own <small>The snippet is then short.</small>`, this.usesFile, (usesFile) => (this.usesFile = usesFile)) : nothing}
      ${this.#renderFolder()}
      ${this.#cautions().map((caution) => html`<p class="note">${caution}</p>`)}
    `;
  }
}

customElements.define('site-snippet', SiteSnippet);
