import { css, html } from 'lit';
import { property } from 'lit/decorators/property.js';
import {
  coerced,
  define,
  GameElement,
  toFlag,
  type EventsWith,
  type Shell,
} from '../../core/element/index.js';
import { toText, type AttributeReader } from '../../core/model/index.js';
import type { CozyRoomFigures, CozyRoomState } from './content/format.js';
import { card } from './locales/card.js';

export type * from './content/format.js';
export type CozyRoomEventMap = EventsWith<CozyRoomFigures>;

const shell: Shell = {
  tag: 'cozy-room',
  card,
  emblem: html`
    <svg viewBox="0 0 120 100" stroke="#2b1d26" stroke-width="3" stroke-linejoin="round">
      <path d="M60 4 16 26v48l44 22 44-22V26z" fill="#ffedc9" />
      <path d="M60 4v48L16 74l44 22 44-22-44-22" fill="none" />
      <path d="m16 74 44-22 44 22-44 22z" fill="#e9b679" />
      <path d="m74 22 20 10v20L74 42z" fill="#9bd7f7" />
      <path d="M42 62V44l10 7h14l10-7v18c0 22-34 22-34 0z" fill="#403a4d" />
      <path d="M52 61v3m14-3v3" stroke="#ffd95e" stroke-width="5" stroke-linecap="round" />
    </svg>
  `,
  theme: css`
    .frame {
      --theme-accent: #ff9aa8;
      --theme-text: #2b1d26;
      --theme-surface: #fffaf0;
      --dark-surface: #32232e;
      --dark-text: #fff3e6;
      --theme-backdrop: linear-gradient(#9ed9fa 25%, #ffdbd6);
    }
  `,
  importLocales: () => import('./locales/load.js'),
  importGame: () => import('./game.js'),
};

function isAddress(url: string, base: string): boolean {
  try {
    return Boolean(new URL(url, base));
  } catch {
    return false;
  }
}

/**
 * An isometric room to furnish and decorate, with pets.
 *
 * @tagname cozy-room
 * @slot basket - Shown in a shop's shopping list: its own button to order with.
 */
export class CozyRoom extends GameElement<CozyRoomEventMap, CozyRoomState> {
  /** Shows the content's room without the tools, and leaves the player's save alone. */
  @property() @coerced(toFlag) readonly: boolean | string = false;

  /** Opens the neighbours' requests, a campaign of levels, in place of the sandbox. */
  @property() @coerced(toFlag) requests: boolean | string = false;

  /** The address that shared links lead to. With it, the tag also opens a room in the page's fragment. */
  @property({ attribute: 'share-url' }) shareUrl?: string;

  /** The id of a product or variant to put into the shopper's room, once, and to select. */
  @property() product?: string;

  constructor() {
    super(shell);
  }

  /** @internal */
  protected override readOptions(read: AttributeReader): object {
    const url = toText(this.shareUrl);
    const isValid = url !== undefined && isAddress(url, this.baseURI);
    read.check('share-url', url, isValid, 'an address', 'no links');
    return {
      readonly: this.readonly,
      requests: this.requests,
      product: toText(this.product),
      shareUrl: isValid ? url : undefined,
    };
  }

  /** @internal */
  protected override contentAttributes(): { unsaved: boolean; seed: string; keepsWork: true } {
    return {
      unsaved: Boolean(this.readonly),
      seed: this.requests ? 'requests' : '',
      keepsWork: true,
    };
  }
}

define(shell.tag, CozyRoom);

declare global {
  interface HTMLElementTagNameMap {
    'cozy-room': CozyRoom;
  }
}
