/** The catalogue's own controls: cards with a picture, and colour swatches. */
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { COLOR_NAMES, COLORS, type ColorName } from '../content/colors.js';
import type { Finish } from '../content/finishes.js';
import { toCss } from '../scene/patterns.js';
import { THUMBNAIL_PIXELS } from '../scene/thumbnails.js';
import type { RoomContext } from '../spec.js';

interface CardPlan {
  label: string;
  picture: unknown;
  pressed?: boolean;
  onClick: () => void;
}

export function card({ label, picture, pressed, onClick }: CardPlan): TemplateResult {
  return html`<button
    type="button"
    part="button"
    class="button tile"
    title=${label}
    aria-pressed=${pressed ?? nothing}
    data-silent
    @click=${onClick}
  >
    ${picture}<span class="label">${label}</span>
  </button>`;
}

/** A blank canvas, which `UIManager` paints once it is on the page. */
export function itemPicture(kind: string): unknown {
  return keyed(
    kind,
    html`<canvas width=${THUMBNAIL_PIXELS} height=${THUMBNAIL_PIXELS} data-kind=${kind}></canvas>`,
  );
}

export function finishPicture({ pattern, color }: Finish): unknown {
  return keyed(
    pattern + color,
    html`<canvas width="96" height="96" data-pattern=${pattern} data-color=${color}></canvas>`,
  );
}

export function swatches(
  { t }: RoomContext<'t'>,
  chosen: ColorName,
  choose: (color: ColorName) => void,
): TemplateResult {
  const swatch = (color: ColorName): TemplateResult => {
    const label = t(`color.${color}`);
    return html`<button
      type="button"
      part="button"
      class="button swatch"
      aria-label=${label}
      title=${label}
      aria-pressed=${color === chosen}
      data-silent
      @click=${() => choose(color)}
    >
      <svg viewBox="0 0 44 44">
        <circle cx="22" cy="22" r="14" fill=${toCss(COLORS[color].hex)} />
      </svg>
    </button>`;
  };
  return html`<div class="swatches strip" role="group" aria-label=${t('colors')}>
    ${COLOR_NAMES.map(swatch)}
  </div>`;
}
