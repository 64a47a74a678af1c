import { html, nothing, type TemplateResult } from 'lit';
import { textButton, type Dialog } from '../../../../../core/hud/index.js';
import type { Line, Product, Shop } from '../rules/shop.js';
import type { RoomContext } from '../../../spec.js';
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

export function shoppingList(
  context: Context,
  shop: Shop,
  photoOf: (product: Product) => unknown,
): Dialog {
  const { t, text, locale, session, dialogs } = context;
  const money = (amount: number): string => shop.money(amount, locale());
  const row = ({ id, product, name, count }: Line): TemplateResult => {
    const item = session.state.items.find((each) => each.product?.id === id);
    const title = product ? text(product.name) : name;
    const price = product?.price;
    const each = price === undefined ? `× ${count}` : `${count} × ${money(price)}`;
    return html`<li ?data-withdrawn=${!product}>
      ${(product && photoOf(product)) ?? (item && itemPicture(item))}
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
      const list = html`<ul tabindex="0" aria-label=${t('shoppingList')}>
        ${lines.map(row)}
      </ul>`;
      return html`
        ${lines.length > 0 ? list : html`<p>${t('emptyList')}</p>`}
        <div class="sum" ?data-over=${cost > (shop.budget ?? Infinity)}>
          <b>${t('total')}</b><b>${money(cost)}</b>${meter(cost, shop)}
          <small>${balanceOf(context, shop)}</small>
        </div>
        ${textButton({ label: t('keepDecorating'), kind: 'primary', focus: true, onClick: () => dialogs.close() })}
      `;
    },
  };
}
