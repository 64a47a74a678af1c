import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { messageOf } from '../../../src/core/model/index.js';
import { SCRIPT_FILE, sideFilesOf } from '../../../src/tools/packages/index.js';
import type { IconName } from '../icons.js';
import { LightElement } from '../light-element.js';
import { fileNameOf, type Embed } from '../projects/project.js';
import { saveFile } from '../save-file.js';
import { card } from './card.js';
import './class-downloads.js';
import { routeLimit } from './route-limit.js';
import { pageLimit } from './routes.js';
import { fetchSizes, saveOfflinePage, SITE_FOLDER } from './site-files.js';
import { SiteSnippet } from './site-snippet.js';
import { contentFile } from './snippets.js';

const PLUGIN_FILE = 'game-tags-wordpress.zip';

/** The snippet to copy, and the files to download. */
export class TakeAway extends LightElement {
  @property({ attribute: false }) embed!: Embed;
  /** Why the editor's draft cannot be played. `embed` then holds an older one, which is held back. */
  @property({ attribute: false }) draftFault = '';
  @state() private sizes: Readonly<Record<string, number>> = {};
  @state() private fault = '';
  /** It keeps the visitor's choices while a draft is held back. */
  readonly #snippet = new SiteSnippet();

  protected override willUpdate(): void {
    this.#snippet.embed = this.embed;
    this.#snippet.sideFiles = sideFilesOf(this.embed, Object.keys(this.sizes));
  }

  protected override firstUpdated(changed: PropertyValues): void {
    super.firstUpdated(changed);
    void this.#attempt(async () => {
      this.sizes = await fetchSizes();
    });
  }

  async #attempt(action: () => Promise<unknown>): Promise<void> {
    this.fault = '';
    await action().catch((error: unknown) => (this.fault = messageOf(error)));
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

  protected override render(): TemplateResult {
    const { embed } = this;
    const isHeld = this.draftFault !== '';
    const limit = isHeld ? undefined : pageLimit(embed);
    const saveContent = (): void =>
      saveFile(fileNameOf(embed, '.json'), contentFile(embed), 'application/json');
    return html`
      ${isHeld ? this.#heldBack() : nothing}
      <class-downloads .embed=${embed} .isHeld=${isHeld}></class-downloads>
      ${
        isHeld
          ? nothing
          : html`<h3>For a site</h3>
              ${this.#snippet}`
      }
      <h3>Downloads</h3>
      <p class="note bad" role="alert" .textContent=${this.fault}></p>
      <div class="downloads">
        <button
          class="download featured"
          ?disabled=${isHeld}
          @click=${() => this.#attempt(() => saveOfflinePage(embed))}
        >
          ${card('play', 'Offline page', 'This game as you set it up, in one HTML file. Send it to anyone.')}
        </button>
        ${routeLimit(limit ? [limit] : [], ['Use the Tag snippet', () => void this.#snippet.showTag()])}
        ${
          embed.json === undefined
            ? nothing
            : html`<button class="download" ?disabled=${isHeld} @click=${saveContent}>
                ${card('file', 'Content file', 'The whole project, to keep, or to host and name in src.')}
              </button>`
        }
        ${this.#fileLink(SCRIPT_FILE, 'code', 'Script', 'All five games, to put on your site.')}
        ${this.#snippet.sideFiles.map((file) =>
          file.startsWith('locales/')
            ? this.#fileLink(
                file,
                'code',
                'Language',
                'Goes in a folder named locales, beside the script.',
              )
            : this.#fileLink(file, 'code', file, 'Goes beside the script.'),
        )}
        ${this.#fileLink('embed.html', 'frame', 'Iframe page', 'Goes beside the script.')}
        ${this.#fileLink(PLUGIN_FILE, 'plug', 'WordPress plugin', 'Upload it under Plugins.')}
      </div>
    `;
  }
}

customElements.define('take-away', TakeAway);
