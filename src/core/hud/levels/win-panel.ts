import { html, nothing, type TemplateResult } from 'lit';
import { iconButton, textButton } from '../button.js';
import { ICONS } from '../icons.js';
import { MAX_STARS, PAR_STARS, starRow, starsFor } from './stars.js';
import type { HudContext, WinPlan } from '../context.js';
import type { Dialog } from '../dialogs.js';

type Context = HudContext<'t' | 'session' | 'commands' | 'daily'>;

export function winPanel(context: Context, plan: WinPlan): Dialog {
  const { t, session, commands, daily } = context;
  if (daily) return daily.winPanel(plan);
  return {
    name: 'win-panel',
    isWin: true,
    title: () => plan.title(),
    crown: () => prize(context, starsFor(session.score, PAR_STARS)),
    body() {
      const figures = plan.figures();
      if (session.hintsUsed > 0) figures.push([t('hintsUsed'), session.hintsUsed]);
      figures.push([t('score'), session.score]);
      const again = { label: t('playAgain'), icon: ICONS.restart, onClick: commands.restart };
      return html`
        ${session.complete && session.levelCount > 1 ? html`<p class="all-won">${t('allWon')}</p>` : nothing}
        ${figureList(figures)}
        <div class="actions">
          ${session.nextLevelIndex >= 0 ? iconButton(again) : nothing} ${onwardButton(context)}
        </div>
      `;
    },
  };
}

export function prize({ t }: HudContext<'t'>, count: number): TemplateResult {
  return html`<div class="prize" role="img" aria-label=${t('stars', { count, total: MAX_STARS })}>
    ${starRow(count)}
  </div>`;
}

export function figureList(figures: ReturnType<WinPlan['figures']>): TemplateResult {
  const items = figures.map(
    ([label, value]) =>
      html`<div>
        <dt>${label}</dt>
        <dd>${value}</dd>
      </div>`,
  );
  return html`<dl class="figures">${items}</dl>`;
}

/** The way on from a won level. A HUD shows it too, for when the panel has been closed. */
export function onwardButton({ t, session, commands, daily }: Context): TemplateResult {
  if (daily) return daily.resultsButton();
  const hasNext = session.nextLevelIndex >= 0;
  return textButton({
    label: t(hasNext ? 'nextLevel' : 'playAgain'),
    icon: hasNext ? ICONS.next : ICONS.restart,
    kind: `primary onward ${hasNext ? 'mirrored' : ''}`,
    focus: true,
    onClick: commands.nextLevel,
  });
}
