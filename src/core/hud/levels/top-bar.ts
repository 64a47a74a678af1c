import { html, nothing, type TemplateResult } from 'lit';
import type { HudContext } from '../context.js';

type Context = HudContext<'t' | 'text' | 'session'>;

/** The level's number and name, between a cluster of buttons in each corner. */
export function topBar(
  { t, text, session }: Context,
  left: unknown,
  right: unknown,
  name = text(session.level.name ?? ''),
): TemplateResult {
  const number = session.levelIndex + 1;
  return html`
    <div class="cluster menus">${left}</div>
    <div class="level">
      <p class="level-number">${t('level', { number })}</p>
      ${name ? html`<p class="level-name" data-number=${number}>${name}</p>` : nothing}
    </div>
    <div class="cluster corner">${right}</div>
  `;
}

/** Such as "Level 3, The Bridge", for a screen reader. */
export function levelTitle({ t, text, session }: Context): string {
  const name = text(session.level.name ?? '');
  return t('level', { number: session.levelIndex + 1 }) + (name && `, ${name}`);
}
