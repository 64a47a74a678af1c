import { html, nothing, type TemplateResult } from 'lit';
import { textButton, type Dialog } from '../../../../../core/hud/index.js';
import type { Line, Sale, Shop } from '../rules/shop.js';
import type { RoomContext } from '../../../spec.js';
import { colorName, itemName } from '../../../hud/narrator.js';
import { itemPicture } from '../../../hud/widgets.js';

type Context = RoomContext<'session' | 'dialogs' | 'locale' | 't' | 'text'>;

/** How much of the budget is spent. The words beside it say the same. */
export function meter(spent: number, { budget }: Shop): unknown {
  if (budget === undefined) return nothing;
  const percent = spent > 0 ? Math.min(100, (100 * spent) / budget) : 0;
  return html`<svg class="meter" aria-hidden="true">
    <rect width="${percent}%" height="100%" />
  </svg>`;
}

export function balanceOf({ session, locale, t }: Context, shop: Shop): string {
  if (shop.budget === undefined) return '';
  const left = shop.budget - shop.cost(session.state);
  return t(left < 0 ? 'overBudget' : 'budgetLeft', {
    amount: shop.money(Math.abs(left), locale()),
  });
}

export function totalOf({ session, locale, t }: Context, shop: Shop): string {
  const amount = shop.money(shop.cost(session.state), locale());
  return shop.hasUnpriced(session.state) ? t('atLeast', { amount }) : amount;
}

export function shoppingList(
  context: Context,
  shop: Shop,
  photoOf: (sale: Sale) => unknown,
): Dialog {
  const { t, locale, session, dialogs } = context;
  const money = (amount: number): string => shop.money(amount, locale());
  const row = ({ item, sale, count }: Line): TemplateResult => {
    const { product, offer } = sale ?? {};
    const needsColor = product && product.offers.length > 1 && offer?.name === undefined;
    const title =
      itemName(context, item) + (needsColor ? `, ${colorName(context, item.color)}` : '');
    const price = offer?.price;
    const each = price === undefined ? `× ${count}` : `${count} × ${money(price)}`;
    return html`<li ?data-withdrawn=${!product}>
      ${(sale && photoOf(sale)) ?? itemPicture(item)}
      <p>
        ${product?.url ? html`<a href=${product.url} target="_blank" rel="noopener">${title}</a>` : html`<span>${title}</span>`}
        <small><bdi>${each}</bdi>${product ? nothing : html` · ${t('withdrawn')}`}</small>
      </p>
      <b>${price === undefined ? nothing : money(price * count)}</b>
    </li>`;
  };
  return {
    name: 'shopping',
    title: () => t('shoppingList'),
    body() {
      const [lines, cost] = [shop.lines(session.state), shop.cost(session.state)];
      const basket = shop.basketFor(session.state);
      const list = html`<ul tabindex="0" aria-label=${t('shoppingList')}>
        ${lines.map(row)}
      </ul>`;
      return html`
        ${lines.length > 0 ? list : html`<p>${t('emptyList')}</p>`}
        <div class="sum" ?data-over=${cost > (shop.budget ?? Infinity)}>
          <b>${t('total')}</b><b>${totalOf(context, shop)}</b>${meter(cost, shop)}
          <small>${balanceOf(context, shop)}</small>
        </div>
        ${basket ? html`<a part="button" class="button primary basket" href=${basket} target=${window.top === window ? nothing : '_blank'} rel="noopener">${t('addToBasket')}</a>` : nothing}
        <slot name="basket"></slot>
        ${textButton({ label: t('keepDecorating'), kind: basket ? undefined : 'primary', focus: true, onClick: () => dialogs.close() })}
      `;
    },
  };
}
