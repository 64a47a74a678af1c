import { html, nothing, type TemplateResult } from 'lit';
import { icon } from './icon.js';

export interface ButtonPlan {
  label: string;
  onClick: () => unknown;
  /** A path for `icon()`. */
  icon?: string;
  /** More classes: `primary`, `quiet`, or the game's own. */
  kind?: string;
  /** It keeps its focus and its place, and does nothing. */
  disabled?: boolean;
  /** For a toggle. */
  pressed?: boolean;
  /** Gets the focus when its dialog opens. */
  focus?: boolean;
  /** Makes no click, because the game answers it with a sound of its own. */
  silent?: boolean;
  /** A small count on its corner. Say it in the label too. */
  badge?: number;
  /** What a press takes off the score. Such a button never keeps the focus. */
  cost?: { points: number; inWords: string };
  /** A quick second press is meant, as on Undo or a keypad. Other buttons ignore it. */
  repeats?: boolean;
}

/** A button that shows its label. */
export function textButton(plan: ButtonPlan): TemplateResult {
  return button(plan, false);
}

/** A square button that shows only its icon. */
export function iconButton(plan: ButtonPlan): TemplateResult {
  return button(plan, true);
}

function button(plan: ButtonPlan, isIconOnly: boolean): TemplateResult {
  const { label, cost } = plan;
  // Named outright, so that the price which is drawn after the words stays out of the name.
  const shownWords = cost ? `${label} ${plan.badge ?? ''}`.trim() : nothing;
  const hiddenLabel = isIconOnly ? label : shownWords;
  return html`
    <button
      type="button"
      part="button"
      class="button ${isIconOnly ? 'square' : ''} ${plan.kind ?? ''}"
      aria-label=${hiddenLabel}
      aria-description=${cost?.inWords ?? nothing}
      title=${cost ? `${label}: ${cost.inWords}` : hiddenLabel}
      aria-disabled=${plan.disabled ? 'true' : nothing}
      aria-pressed=${plan.pressed ?? nothing}
      ?data-focus=${plan.focus}
      ?data-silent=${plan.silent}
      ?data-repeats=${plan.repeats}
      data-cost=${cost ? `−${cost.points}` : nothing}
      @click=${() => plan.onClick()}
    >
      ${plan.icon ? icon(plan.icon) : nothing}
      ${isIconOnly ? nothing : html`<span class="label">${label}</span>`}
      ${plan.badge === undefined ? nothing : html`<span class="badge">${plan.badge}</span>`}
    </button>
  `;
}
