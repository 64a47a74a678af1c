/**
 * What a tag shows before play: the title card with Play, or why it cannot run. Words are set as
 * `textContent`, which outlasts a page translator's replacing the text nodes.
 */
import { html, nothing, type TemplateResult } from 'lit';
import { icon, PLAY_ICON } from '../hud/index.js';
import type { Wording } from '../language/index.js';
import type { Failure } from '../model/index.js';

export interface CoverState {
  /** The real first frame is behind the card. */
  ready: boolean;
  /** Play was pressed, and the game is still loading. */
  waiting: boolean;
  /** In place of the game's own. */
  tagline: string | undefined;
  poster: string | undefined;
  emblem: TemplateResult;
  onPlay: () => void;
  onPosterError: () => void;
}

/** In letters. A longer name is set in smaller type. */
const LONG_TITLE = 36;

export function titleCover(wording: Wording, state: CoverState): TemplateResult {
  const { t, isPending } = wording;
  const { ready, waiting, poster, emblem, onPlay, onPosterError } = state;
  const title = t('title');
  const backdrop = poster
    ? html`<img class="poster" src=${poster} alt="" @error=${onPosterError} />`
    : html`<div class="emblem" aria-hidden="true">${emblem}</div>`;
  return html`
    <div class="cover" data-layer tabindex="-1" ?data-ready=${ready}>
      ${ready ? nothing : backdrop}
      <div class="card" ?data-pending=${isPending}>
        <slot name="logo"></slot>
        <div class="heading">
          <p class="title" ?data-long=${title.length > LONG_TITLE} .textContent=${title}></p>
          <p class="tagline" .textContent=${state.tagline ?? t('tagline')}></p>
        </div>
        <button
          type="button"
          class="button primary play"
          part="button play"
          data-focus
          aria-busy=${waiting}
          @click=${onPlay}
        >
          ${waiting ? html`<span class="spinner"></span>` : icon(PLAY_ICON)}
          <span .textContent=${t(waiting ? 'loading' : 'play')}></span>
        </button>
      </div>
    </div>
  `;
}

export function errorCover({ t }: Wording, failure: Failure, onRetry: () => void): TemplateResult {
  return html`
    <div class="cover failed" data-layer tabindex="-1">
      <div role="alert">
        <p class="title" .textContent=${t('cannotRun')}></p>
        <p class="reason" part="message" lang="en" .textContent=${failure.message}></p>
        <p class="reason" .textContent=${failure.code === 'load' ? t('needsReload') : ''}></p>
      </div>
      <slot name="fallback"></slot>
      <button type="button" class="button primary" part="button" data-focus @click=${onRetry}>
        <span .textContent=${t('retry')}></span>
      </button>
    </div>
  `;
}
