import { html, nothing, type TemplateResult } from 'lit';
import { asHeading } from '../../model/index.js';
import type { HudContext } from '../context.js';

type Context = HudContext<'t' | 'text' | 'session' | 'daily'>;

/** The level's number and name, between a cluster of buttons in each corner. */
export function topBar(
  { t, text, session, daily }: Context,
  left: unknown,
  right: unknown,
  name = text(session.level.name ?? daily?.name ?? ''),
): TemplateResult {
  const number = session.levelIndex + 1;
  return html`
    <div class="cluster menus">${left}</div>
    <div class="level ${daily ? 'dated' : ''}">
      <p class="level-number">${daily?.shortDate ?? t('level', { number })}</p>
      ${name ? html`<p class="level-name" data-number=${number}>${asHeading(name)}</p>` : nothing}
    </div>
    <div class="cluster corner">${right}</div>
  `;
}

/** Such as "Level 3, The Bridge", for a screen reader. */
export function levelTitle({ t, text, session, daily }: Context): string {
  const name = asHeading(text(session.level.name ?? ''));
  return (daily?.title ?? t('level', { number: session.levelIndex + 1 })) + (name && `, ${name}`);
}
