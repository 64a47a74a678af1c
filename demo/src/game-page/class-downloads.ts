import { html, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Version } from '../../../src/tools/packages/index.js';
import { messageOf } from '../../../src/core/model/index.js';
import { RESULTS_PAGE } from '../chrome.js';
import type { IconName } from '../icons.js';
import { LightElement } from '../light-element.js';
import type { Embed } from '../projects/project.js';
import { card } from './card.js';
import { markCaution } from './mark-caution.js';
import { routeLimit } from './route-limit.js';
import { pageLimit } from './routes.js';
import { saveOfflinePage, savePackage } from './site-files.js';

interface Way {
  readonly icon: IconName;
  readonly title: string;
  readonly about: string;
  /** Downloads it, and gives what to do next. */
  save(embed: Embed): Promise<TemplateResult>;
}

const packageWay = (version: Version, about: string): Way => ({
  icon: 'school',
  title: `SCORM ${version} package`,
  about,
  async save(embed) {
    const { file, warnings } = await savePackage(embed, version);
    return html`
      <p class="note good">
        <b>${file}</b> is in your downloads. Do not unzip it. In Moodle, turn on Edit mode, choose
        <b>Add an activity or resource</b>, then <b>SCORM package</b>, and drop it there.
      </p>
      ${warnings.map((warning) => html`<p class="note">${warning}</p>`)}
    `;
  },
});

const USUAL_PACKAGE = packageWay(
  '1.2',
  'For Moodle and other platforms. Marks go to your gradebook.',
);
/** So that the project opens again without it. */
const ADDED_HAND_IN = { 'data-added': 'hand-in' };

const WAYS: readonly Way[] = [
  USUAL_PACKAGE,
  packageWay('2004', 'Only if your platform asks for this version.'),
  {
    icon: 'play',
    title: 'Page with hand-in',
    about: 'With no platform. One file for pupils, which ends in a result code.',
    async save(embed) {
      const attributes = { 'hand-in': RESULTS_PAGE, ...embed.attributes };
      const notes = { ...embed.notes, ...(!embed.attributes['hand-in'] && ADDED_HAND_IN) };
      const file = await saveOfflinePage({ ...embed, attributes, notes }, ' (hand-in).html');
      return html`<p class="note good">
        <b>${file}</b> is in your downloads. Send it to your pupils, and paste the codes that they
        send back into the <a href=${RESULTS_PAGE}>Results page</a>.
      </p>`;
    },
  },
];

/** The ways to get marks back: a package for a learning platform, or result codes. */
export class ClassDownloads extends LightElement {
  @property({ attribute: false }) embed!: Embed;
  @property({ attribute: false }) isHeld = false;
  @state() private busy: Way | undefined;
  @state() private advice: TemplateResult | undefined;
  @state() private fault = '';

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('embed') || this.isHeld) this.advice = undefined;
  }

  async #save(way: Way): Promise<void> {
    if (this.busy) return;
    [this.busy, this.advice, this.fault] = [way, undefined, ''];
    try {
      this.advice = await way.save(this.embed);
    } catch (error) {
      this.fault = `The ${way.title} could not be made: ${messageOf(error)}`;
    }
    this.busy = undefined;
  }

  protected override render(): TemplateResult {
    const buttons = WAYS.map(
      (way, at) =>
        html`<button
          class="download ${at === 0 ? 'featured' : ''}"
          ?disabled=${this.isHeld}
          @click=${() => this.#save(way)}
        >
          ${way === this.busy ? card('wait', way.title, 'Packing…') : card(way.icon, way.title, way.about)}
        </button>`,
    );
    const limit = this.isHeld ? undefined : pageLimit(this.embed);
    return html`
      <h3>For a class</h3>
      <div class="downloads">${buttons}</div>
      ${routeLimit(limit ? [limit] : [], ['Make a package, which takes copies', () => void this.#save(USUAL_PACKAGE)])}
      <div class="outcome" role="status">${this.advice}</div>
      <p class="note bad" role="alert" .textContent=${this.fault}></p>
      <p class="note" .textContent=${markCaution(this.embed) ?? ''}></p>
    `;
  }
}

customElements.define('class-downloads', ClassDownloads);
