import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { VERSIONS, type Version } from '../../../integrations/scorm/setup.js';
import { messageOf } from '../../../src/core/model/index.js';
import { RESULTS_PAGE } from '../chrome.js';
import { LightElement } from '../light-element.js';
import { saveFile } from '../save-file.js';
import { card } from './card.js';
import { fetchFile, fetchSizes } from './site-files.js';
import type { Embed } from './snippets.js';

const PATIENCE_MS = 20_000;
const ABOUT: Record<Version, string> = {
  '1.2': 'For Moodle and most other platforms. Marks go to your gradebook.',
  '2004': 'Only if your platform asks for this version.',
};

const bytesOf = async (response: Response): Promise<Uint8Array> =>
  new Uint8Array(await response.arrayBuffer());

async function fetchHosts(address: string, base = ''): Promise<Uint8Array> {
  const url = new URL(address, new URL(base, location.href));
  const response = await fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => {
    throw new Error(`${url.host} did not allow a copy`);
  });
  if (!response.ok) throw new Error(`${url.host} answered ${response.status}`);
  return bytesOf(response);
}

/** What a teacher would not expect of the mark. */
function cautionFor({ tag, attributes, content }: Embed): string | undefined {
  const isBuiltIn = content === undefined && attributes.src === undefined;
  const isChosen = ['levels', 'seed', 'daily', 'date'].some((name) => name in attributes);
  if (tag === 'cozy-room') {
    const hasGoal =
      /"(wishes|levels)"/i.test(content ?? '') || 'requests' in attributes || 'src' in attributes;
    return hasGoal
      ? undefined
      : 'A room with no wishes has no end and no mark. The course only keeps it.';
  }
  return tag !== 'mystery-room' && isBuiltIn && !isChosen
    ? 'The mark is the average over every built-in level. For one lesson, set levels in step 2, such as 1-5.'
    : undefined;
}

/** The ways to get marks back: a package for a learning platform, or result codes. */
export class ClassDownloads extends LightElement {
  @property({ attribute: false }) embed!: Embed;
  @property({ attribute: false }) isHeld = false;
  @state() private packing: Version | undefined;
  @state() private made: { file: string; warnings: readonly string[] } | undefined;
  @state() private fault = '';

  protected override willUpdate(changed: PropertyValues<this>): void {
    const isOther =
      changed.has('embed') && JSON.stringify(changed.get('embed')) !== JSON.stringify(this.embed);
    if (isOther || this.isHeld) this.made = undefined;
  }

  async #save(version: Version): Promise<void> {
    if (this.packing) return;
    const { embed } = this;
    [this.packing, this.made, this.fault] = [version, undefined, ''];
    try {
      const [{ packScorm }, sizes] = await Promise.all([
        import('../../../integrations/scorm/package/index.js'),
        fetchSizes(),
      ]);
      const { zip, warnings } = await packScorm(
        { ...embed, version },
        {
          libraryFiles: Object.keys(sizes),
          readLibrary: async (name) => bytesOf(await fetchFile(name)),
          fetchFile: fetchHosts,
        },
      );
      const file = `${embed.tag}-scorm-${version}.zip`;
      saveFile(file, zip, 'application/zip');
      this.made = { file, warnings };
    } catch (error) {
      this.fault = `The package could not be made: ${messageOf(error)}`;
    }
    this.packing = undefined;
  }

  #outcome(): unknown {
    if (!this.made) return nothing;
    return html`
      <p class="note good">
        <b>${this.made.file}</b> is in your downloads. Do not unzip it. In Moodle, turn on Edit
        mode, choose <b>Add an activity or resource</b>, then <b>SCORM package</b>, and drop it
        there.
      </p>
      ${this.made.warnings.map((warning) => html`<p class="note">${warning}</p>`)}
    `;
  }

  protected override render(): TemplateResult {
    const button = (version: Version): TemplateResult =>
      html`<button
        class="download ${version === '1.2' ? 'featured' : ''}"
        ?disabled=${this.isHeld}
        @click=${() => this.#save(version)}
      >
        ${this.packing === version ? card('wait', `SCORM ${version} package`, 'Packing…') : card('school', `SCORM ${version} package`, ABOUT[version])}
      </button>`;
    const results = html`<a href=${RESULTS_PAGE}>Results page</a>`;
    return html`
      <h3>For a class</h3>
      <div class="downloads">${VERSIONS.map(button)}</div>
      <div class="outcome" role="status">${this.#outcome()}</div>
      <p class="note bad" role="alert" .textContent=${this.fault}></p>
      <p class="note" .textContent=${cautionFor(this.embed) ?? ''}></p>
      <p class="hint">
        ${
          this.embed.attributes['hand-in']
            ? html`With no platform, send pupils the offline page. Each ends with a code, for you to
              paste into the ${results}.`
            : html`No platform? Turn on <b>hand-in</b> in step 2, and send pupils the offline page.
                Each ends with a code for the ${results}.`
        }
      </p>
    `;
  }
}

customElements.define('class-downloads', ClassDownloads);
