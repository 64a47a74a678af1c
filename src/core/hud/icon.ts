import { html, type TemplateResult } from 'lit';

export const PLAY_ICON = 'M8 5.5v13l10.5-6.5z';

/** A line icon, from a path on a 24 × 24 grid. */
export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
