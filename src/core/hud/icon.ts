import { html, type TemplateResult } from 'lit';

/** A line icon, from a path on a 24 × 24 grid. */
export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
