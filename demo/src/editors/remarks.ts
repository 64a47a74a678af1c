import { html, nothing } from 'lit';

/** What could not be taken from a file as it is, and where it stands there. */
export interface Remark {
  readonly place: string;
  readonly reason: string;
}

export function remarks(title: string, all: readonly Remark[], isOpen: boolean): unknown {
  if (all.length === 0) return nothing;
  return html`<details class="remarks" ?open=${isOpen}>
    <summary>${title}</summary>
    <ul tabindex="0" aria-label=${title}>
      ${all.map(({ place, reason }) => html`<li><b>${place}</b> ${reason}</li>`)}
    </ul>
  </details>`;
}
