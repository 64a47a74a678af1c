import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { icon, iconButton } from '../../../core/hud/index.js';
import { CATEGORIES, type Category, type Entry } from '../content/catalog.js';
import { finishesFor, SIDES, type Side } from '../content/finishes.js';
import type { Editor } from '../input/editor.js';
import { nameOf } from './narrator.js';
import type { RoomContext } from '../spec.js';
import { ROOM_ICONS } from './icons.js';
import { card, finishPicture, itemPicture, swatches } from './widgets.js';

type Context = RoomContext<'session' | 'sound' | 'screen' | 'messages' | 't'>;

type Page = Category | Side;

const isSide = (page: Page): page is Side => page === 'walls' || page === 'floor';

/** The catalogue: its categories, or the one that is open. */
export class CatalogPanel {
  page: Page | undefined;

  constructor(
    private readonly context: Context,
    private readonly editor: Editor,
    /** Says where the keyboard's focus should be after the next render. */
    private readonly focusOn: (selector: string) => void,
  ) {}

  open(page?: Page): void {
    const { context } = this;
    const previous = this.#pages.indexOf(this.page ?? 'walls');
    this.page = page;
    this.editor.select();
    context.sound.play('woosh', { rate: page ? 1 : 1.25 });
    if (page) context.messages.announce(this.#title(page));
    this.focusOn(`.shelf .tile:nth-child(${page ? 1 : previous + 1})`);
    context.screen.refresh();
  }

  render(): TemplateResult {
    const { page, context, editor } = this;
    const { t } = context;
    if (!page) {
      const tiles = this.#pages.map((each) => this.#pageCard(each));
      return html`<div class="catalog">
        <div class="shelf index" role="group" aria-label=${t('catalog')}>${tiles}</div>
      </div>`;
    }
    const back = iconButton({
      label: t('catalog'),
      icon: ROOM_ICONS.back,
      silent: true,
      onClick: () => this.open(),
    });
    const others = isSide(page)
      ? swatches(context, editor.room[page].color, (color) =>
          editor.refinish(page, { ...editor.room[page], color }),
        )
      : html`<div class="tabs strip">${this.#pages.map((each) => this.#pageCard(each))}</div>`;
    const cards = isSide(page) ? this.#finishCards(page) : this.#itemCards(page);
    return html`
      <div class="catalog open">
        <div class="head">
          ${back}
          <p class="name">${this.#title(page)}</p>
        </div>
        ${keyed(page, html`<div class="shelf strip" role="group" aria-label=${this.#title(page)}>${cards}</div>`)}
        ${others}
      </div>
    `;
  }

  get #pages(): Page[] {
    return [...CATEGORIES.filter((category) => this.#entries(category).length > 0), ...SIDES];
  }

  #entries(category: Category): Entry[] {
    return this.context.session.level.offered.filter((entry) => entry.category === category);
  }

  #title(page: Page): string {
    return isSide(page) ? this.context.t(page) : nameOf(this.context, page);
  }

  #pageCard(page: Page): TemplateResult {
    return card({
      label: this.#title(page),
      picture: isSide(page)
        ? finishPicture(this.editor.room[page])
        : itemPicture(this.#entries(page)[0]?.kind ?? ''),
      pressed: this.page && page === this.page,
      onClick: () => this.open(page),
    });
  }

  #itemCards(category: Category): TemplateResult[] {
    const { wishes } = this.context.session.level;
    const isWished = (kind: string): boolean =>
      wishes.some(({ what, on }) => what === kind || on === kind);
    return this.#entries(category).map(({ kind }) =>
      card({
        label: nameOf(this.context, kind),
        picture: [itemPicture(kind), isWished(kind) ? icon(ROOM_ICONS.heart) : nothing],
        onClick: () => {
          this.editor.add(kind);
          if (this.editor.selected) this.focusOn('.stage');
        },
      }),
    );
  }

  #finishCards(side: Side): TemplateResult[] {
    const current = this.editor.room[side];
    return finishesFor(side).map((standard) => {
      const pressed = standard.pattern === current.pattern;
      const finish = pressed ? current : standard;
      return card({
        label: this.context.t(`${side}.${finish.pattern}`),
        picture: finishPicture(finish),
        pressed,
        onClick: () => this.editor.refinish(side, finish),
      });
    });
  }
}
