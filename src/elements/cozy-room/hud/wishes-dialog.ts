import { html, type TemplateResult } from 'lit';
import { icon, ICONS, textButton, type Dialog } from '../../../core/hud/index.js';
import { describeWish } from './narrator.js';
import { metWishes, progressOf } from '../rules/wishes.js';
import type { RoomContext } from '../spec.js';
import { ROOM_ICONS } from './icons.js';

type Context = RoomContext<'session' | 'dialogs' | 't'>;

function wishList(context: Context): TemplateResult {
  const { level, state } = context.session;
  const rows = level.wishes.map((wish) => {
    const count = progressOf(state, wish);
    const isMet = count === wish.count;
    return html`<li ?data-met=${isMet}>
      ${icon(isMet ? ICONS.check : ROOM_ICONS.heart)}<span>${describeWish(context, wish)}</span
      ><b>${count}/${wish.count}</b>
    </li>`;
  });
  return html`<ul class="wish-list">
    ${rows}
  </ul>`;
}

export function wishesDialog(context: Context): Dialog {
  const { t, session, dialogs } = context;
  const { wishes } = session.level;
  const allMet = (): boolean => metWishes(session.state, wishes).length === wishes.length;
  return {
    name: 'wishes',
    get isWin() {
      return session.won;
    },
    title: () => t(allMet() ? 'allGranted' : 'wishes'),
    crown: () => html`<div class="crown" ?data-met=${allMet()}>${icon(ROOM_ICONS.heart)}</div>`,
    body: () => html`
      ${wishList(context)}
      ${textButton({ label: t('keepDecorating'), kind: 'primary', focus: true, onClick: () => dialogs.close() })}
    `,
  };
}
