import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { LightElement } from '../light-element.js';

const MOST_LINES = 100;

interface Line {
  readonly type: string;
  readonly detail: string;
  readonly time: string;
}

/** A game's events, newest first. */
export class EventLog extends LightElement {
  @state() private lines: readonly Line[] = [];

  add({ type, detail }: CustomEvent<object>): void {
    const fields = Object.entries(detail)
      .filter(([name]) => name !== 'game')
      .map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
    const line = { type, detail: fields.join(', '), time: new Date().toLocaleTimeString('en-GB') };
    this.lines = [line, ...this.lines].slice(0, MOST_LINES);
  }

  protected override render(): TemplateResult {
    return html`
      <header>
        <h2 id="events">Events</h2>
        <p>As your page hears them</p>
        <button @click=${() => (this.lines = [])}>Clear</button>
      </header>
      <ol aria-labelledby="events" tabindex="0">
        ${this.lines.map(
          ({ type, detail, time }) =>
            html`<li data-type=${type}>
              <time>${time}</time> <b>${type}</b> <span>${detail}</span>
            </li>`,
        )}
      </ol>
    `;
  }
}

customElements.define('event-log', EventLog);
