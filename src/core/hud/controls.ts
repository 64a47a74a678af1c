/** The controls that every HUD has. Each game places them. */
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { HINT_COST } from '../model/index.js';
import { iconButton, textButton, type ButtonPlan } from './button.js';
import type { HudContext } from './context.js';
import { ICONS } from './icons.js';

type Context = HudContext<'t' | 'session' | 'commands' | 'screen'>;

/** Changes to a standard button, such as another label or class. */
type Changes = Partial<ButtonPlan>;

export function pauseButton({
  t,
  commands,
  screen,
}: HudContext<'t' | 'commands' | 'screen'>): TemplateResult | undefined {
  if (screen.hides('pause')) return undefined;
  return iconButton({ label: t('pause'), icon: ICONS.pause, onClick: commands.pause });
}

export function muteButton({ t, screen }: HudContext<'t' | 'screen'>): TemplateResult | undefined {
  if (screen.hides('mute')) return undefined;
  return iconButton({
    label: t(screen.muted ? 'unmute' : 'mute'),
    icon: screen.muted ? ICONS.muted : ICONS.sound,
    onClick: () => screen.toggleMuted(),
  });
}

export function expandButton({
  t,
  screen,
}: HudContext<'t' | 'screen'>): TemplateResult | undefined {
  if (screen.hides('expand')) return undefined;
  const name = screen.expanded ? 'collapse' : 'expand';
  return iconButton({ label: t(name), icon: ICONS[name], onClick: () => screen.toggleExpanded() });
}

export function undoButton(
  { t, session, commands, screen }: Context,
  changes?: Changes,
): TemplateResult | undefined {
  if (screen.hides('undo')) return undefined;
  return iconButton({
    label: t('undo'),
    icon: ICONS.undo,
    kind: 'mirrored',
    disabled: !session.canUndo,
    repeats: true,
    onClick: commands.undo,
    ...changes,
  });
}

export function redoButton(
  { t, session, commands, screen }: Context,
  changes?: Changes,
): TemplateResult | undefined {
  if (screen.hides('redo')) return undefined;
  return iconButton({
    label: t('redo'),
    icon: ICONS.redo,
    kind: 'mirrored',
    disabled: !session.canRedo,
    repeats: true,
    onClick: commands.redo,
    ...changes,
  });
}

/** Nothing at all under `max-hints="0"`. `name` is that of the hint that it would give. */
export function hintButton(
  { t, session, commands, screen }: Context,
  changes?: Changes,
  name?: string,
): TemplateResult | undefined {
  if (session.hintLimit === 0 || screen.hides('hint')) return undefined;
  const count = Number.isFinite(session.hintsLeft) ? session.hintsLeft : undefined;
  const label = changes?.label ?? t('hint');
  const isFree = session.hasPaidFor(name);
  const disabled = changes?.disabled === true || !(session.canHint || isFree);
  return iconButton({
    icon: ICONS.hint,
    badge: count,
    cost: isFree || disabled ? undefined : hintCost({ t }),
    onClick: commands.hint,
    ...changes,
    disabled,
    label: count === undefined ? label : `${label} (${t('hintsLeft', { count })})`,
  });
}

export function hintCost({ t }: HudContext<'t'>): ButtonPlan['cost'] {
  return { points: HINT_COST, inWords: t('costs', { points: HINT_COST }) };
}

/** What `messages.show()` last said, while it lasts. */
export function toastMessage(
  { t, messages: { toast, undo } }: HudContext<'t' | 'messages'>,
  typeset = (words: string): unknown => words,
): unknown {
  if (!undo)
    return toast && keyed(toast, html`<p class="message" part="message">${typeset(toast)}</p>`);
  const back = textButton({
    label: t('bringBack'),
    kind: 'primary',
    onClick: undo,
  });
  return html`<div class="message offer" part="message"><span>${toast}</span>${back}</div>`;
}
