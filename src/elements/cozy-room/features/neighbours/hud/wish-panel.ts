/** A neighbour's wishes, as they stand beside the room. */
import { html, nothing, type TemplateResult } from 'lit';
import { icon, ICONS } from '../../../../../core/hud/index.js';
import { ENTRIES } from '../../../content/catalog.js';
import type { Request } from '../rules/request.js';
import { isAmong, type Ask } from '../rules/verdict.js';
import { newItem } from '../../../rules/room.js';
import type { RoomContext } from '../../../spec.js';
import { finishPicture, itemPicture } from '../../../hud/widgets.js';
import { describeAsk, describeFault, moneyOf, wordsOf } from './narrator.js';
import { portrait, type Mood } from './portraits.js';

type Context = RoomContext<'t' | 'text' | 'locale' | 'session'>;

const COIN = 'M12 3.5a8.5 8.5 0 1 0 .01 0zM14.8 9.5a3.6 3.6 0 1 0 0 5';
const BARRED = 'M12 2a10 10 0 1 0 .01 0zM5 5l14 14';

export function askPicture(ask: Ask): unknown {
  if (ask.type === 'budget') return html`<span class="coin">${icon(COIN)}</span>`;
  if (ask.type === 'scheme')
    return finishPicture({ pattern: 'stripes', color: ask.colors[0] ?? 'cream' });
  const names = ask.type === 'pathTo' ? ['door'] : ask.what.slice(0, 1);
  const picture = itemPicture(
    newItem(ENTRIES.find(({ kind }) => isAmong(kind, names))?.kind ?? 'door', ''),
  );
  return ask.type === 'none'
    ? [picture, html`<span class="barred">${icon(BARRED)}</span>`]
    : picture;
}

export interface PanelPlan {
  readonly request: Request;
  readonly mood: Mood;
  /** The wish that is explained and pointed at. */
  readonly current: number;
  readonly choose: (index: number) => void;
  readonly meet: () => void;
}

/** Why a wish is not met, or else that it is. */
export function standingOf(context: Context, request: Request, index: number): string {
  const { state } = context.session;
  const fault = request.faults(state)[index];
  if (fault) return describeFault(context, fault);
  if (request.asks[index]?.type !== 'budget') return context.t('met');
  const spent = state.items.reduce((sum, item) => sum + request.costOf(item), 0);
  return context.t('spent', { amount: moneyOf(context, spent) });
}

export function wishPanel(context: Context, plan: PanelPlan): TemplateResult {
  const { t, session } = context;
  const { request, current } = plan;
  const { neighbour, asks } = request;
  const faults = request.faults(session.state);
  const words = (ask: Ask, index: number): TemplateResult =>
    html`<b>${describeAsk(context, ask)}</b> <small>${standingOf(context, request, index)}</small>`;
  const row = (ask: Ask, index: number): TemplateResult =>
    html`<button
      type="button"
      part="button"
      class="button tile ask"
      aria-pressed=${index === current}
      aria-description=${t(ask.star ? 'forStar' : 'needed')}
      ?data-met=${!faults[index]}
      @click=${() => plan.choose(index)}
    >
      <span class="emblem">
        ${askPicture(ask)}
        ${ask.star ? html`<span class="mark star">${icon(ICONS.star)}</span>` : nothing}
        ${faults[index] ? nothing : html`<span class="mark tick">${icon(ICONS.check)}</span>`}
      </span>
      <span class="about">${words(ask, index)}</span>
    </button>`;
  const shown = asks[current];
  return html`<section class="request" aria-label=${t('wishes')}>
    <button type="button" part="button" class="button tile who" @click=${plan.meet}>
      ${portrait(neighbour.portrait, plan.mood)}
      <span class="about name">${wordsOf(context, neighbour, 'name')}</span>
    </button>
    <div class="asks strip">${asks.map(row)}</div>
    <p class="bubble" aria-hidden="true">${shown && words(shown, current)}</p>
  </section>`;
}
