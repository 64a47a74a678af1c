/** The chunk that content with `products` brings. */
import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../../../core/hud/index.js';
import { pictureFault, quote, type Change } from '../../../../core/model/index.js';
import type { RoomTypes } from '../../rules/index.js';
import { newItem, type Item } from '../../rules/room.js';
import type { Product, Shop } from './rules/shop.js';
import { Prints } from './scene/prints.js';
import type { RoomPlugin, CatalogSection, CatalogItem, PluginHost } from '../../hud/plugin.js';
import { balanceOf, meter, shoppingList } from './hud/shopping-list.js';
import { styles } from './hud/styles.js';

export { readRange } from './content/read.js';
export { locales } from './locales/index.js';

const BAG = 'M5 8.5h14l1 11.5H4zM8.5 11V7a3.5 3.5 0 0 1 7 0v4';

/** The shop's part of the catalogue, its prices, and the running total. */
export class ShopPlugin implements RoomPlugin {
  readonly styles = [styles];
  #stock: { locale: string; sections: CatalogSection[] } | undefined;
  /** The images that did not come. */
  readonly #broken = new Set<string>();
  readonly #reported = new Set<Product>();
  #wasOver = false;

  constructor(
    private readonly host: PluginHost,
    private readonly shop: Shop,
  ) {
    const { context, scene } = host;
    const prints = new Prints(shop, (failed) => {
      if (context.signal.aborted) return;
      if (failed) this.#report(failed, ' (from another origin, one that is worn needs CORS)');
      else context.stage.invalidate();
    });
    scene.extras.push(prints.dress);
  }

  sections(): readonly CatalogSection[] {
    const locale = this.host.context.locale();
    if (this.#stock?.locale !== locale) this.#stock = { locale, sections: this.#makeSections() };
    return this.#stock.sections;
  }

  noteOn({ product: label }: Item): string | undefined {
    if (!label) return undefined;
    const { t, locale } = this.host.context;
    const product = this.shop.products.get(label.id);
    if (!product) return t('withdrawn');
    return product.price === undefined ? undefined : this.shop.money(product.price, locale());
  }

  caption(): TemplateResult {
    const { shop, host } = this;
    const { t, locale, session, dialogs } = host.context;
    const spent = shop.cost(session.state);
    const cost = shop.money(spent, locale());
    const budget = shop.budget === undefined ? undefined : shop.money(shop.budget, locale());
    const hasWithdrawn = shop.lines(session.state).some(({ product }) => !product);
    return html`<button
      type="button"
      part="button"
      class="button till"
      title=${t('shoppingList')}
      aria-label="${t('shoppingList')}: ${budget ? t('ofBudget', { cost, budget }) : cost}"
      ?data-over=${this.#isOver}
      @click=${() => dialogs.open(shoppingList(host.context, shop, (product) => this.#itemOf(product).picture))}
    >
      ${icon(BAG)}
      <span
        ><b>${cost}</b
        >${budget ? html` <small>/ ${budget}</small>` : nothing}${meter(spent, shop)}</span
      >
      ${hasWithdrawn ? html`<span class="badge">!</span>` : nothing}
    </button>`;
  }

  show({ cause }: Change<RoomTypes>): void {
    const { context } = this.host;
    if (cause === 'move' && this.#isOver && !this.#wasOver)
      context.messages.show(balanceOf(context, this.shop));
    this.#wasOver = this.#isOver;
  }

  get #isOver(): boolean {
    return this.shop.cost(this.host.context.session.state) > (this.shop.budget ?? Infinity);
  }

  #report(product: Product, advice = ''): void {
    if (this.#reported.has(product)) return;
    this.#reported.add(product);
    const { id, image = '' } = product;
    const isOnSite = /^https?:/.test(image);
    this.host.context.warn(pictureFault(`product ${quote(id)}`, image) + (isOnSite ? advice : ''));
  }

  #itemOf(product: Product): CatalogItem {
    const {
      like,
      name,
      label,
      image,
      colors: [color],
    } = product;
    const { text, screen } = this.host.context;
    const model = newItem(like, '');
    const sample = { ...model, color: color ?? model.color, product: label };
    const item = { sample, label: text(name) };
    if (!image || this.#broken.has(image)) return item;
    const giveUp = (): void => {
      this.#report(product);
      this.#broken.add(image);
      this.#stock = undefined;
      screen.refresh();
    };
    return { ...item, picture: html`<img alt="" loading="lazy" src=${image} @error=${giveUp} />` };
  }

  /** All of the range, and then each of its categories. */
  #makeSections(): CatalogSection[] {
    const { t, text } = this.host.context;
    const all: CatalogItem[] = [];
    const categories = new Map<string, CatalogSection & { items: CatalogItem[] }>();
    for (const product of this.shop.products.values()) {
      const item = this.#itemOf(product);
      all.push(item);
      if (!product.category) continue;
      const id = JSON.stringify(product.category).toLowerCase();
      const section = categories.get(id) ?? { id, title: text(product.category), items: [] };
      section.items.push(item);
      categories.set(id, section);
    }
    const whole = {
      id: 'products',
      items: all,
      get title() {
        return t('products');
      },
    };
    return all.length > 0 ? [whole, ...categories.values()] : [];
  }
}
