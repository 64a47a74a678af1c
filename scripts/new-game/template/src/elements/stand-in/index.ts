/** The shell. Every page pays for it, so it reaches the rest of the game only by `import()`. */
import { css, html } from 'lit';
import { define, GameElement, type EventsWith, type Shell } from '../../core/element/index.js';
import type { StandInFigures, StandInState } from './content/format.js';
import { card } from './locales/card.js';

export type * from './content/format.js';
export type StandInEventMap = EventsWith<StandInFigures>;

const shell: Shell = {
  tag: 'stand-in',
  card,
  emblem: html`
    <svg viewBox="0 0 120 100">
      <path d="M8 78h104v10H8zM82 14h5v64h-5z" fill="#f4f1e6" />
      <path d="M87 14l27 14-27 14z" fill="#ff6b5a" />
      <circle cx="32" cy="63" r="15" fill="#ffd25e" />
    </svg>
  `,
  theme: css`
    .frame {
      --theme-accent: #ffd25e;
      --theme-text: #f4f1e6;
      --theme-surface: #17303a;
      --theme-backdrop: #0f222a;
    }
  `,
  importLocales: () => import('./locales/load.js'),
  importGame: () => import('./game.js'),
};

/**
 * A short walk: a piece steps along a track to a flag.
 *
 * @tagname stand-in
 */
export class StandIn extends GameElement<StandInEventMap, StandInState> {
  constructor() {
    super(shell);
  }
}

define(shell.tag, StandIn);

declare global {
  interface HTMLElementTagNameMap {
    'stand-in': StandIn;
  }
}
