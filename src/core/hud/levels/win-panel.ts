import { html, nothing, type TemplateResult } from 'lit';
import { iconButton, textButton } from '../button.js';
import { ICONS } from '../icons.js';
import { MAX_STARS, PAR_STARS, starRow, starsFor } from './stars.js';
import type { HudContext } from '../context.js';
import type { Dialog } from '../dialogs.js';

type Context = HudContext<'t' | 'session' | 'commands'>;

export interface WinPlan {
  title(): string;
  /** The game's own figures, shown before the hints and the score. */
  figures(): [label: string, value: string | number][];
}

export function winPanel(context: Context, plan: WinPlan): Dialog {
  const { t, session, commands } = context;
  return {
    name: 'win-panel',
    isWin: true,
    title: () => plan.title(),
    crown() {
      const count = starsFor(session.score, PAR_STARS);
      return html`<div
        class="prize"
        role="img"
        aria-label=${t('stars', { count, total: MAX_STARS })}
      >
        ${starRow(count)}
      </div>`;
    },
    body() {
      const figures = plan.figures();
      if (session.hintsUsed > 0) figures.push([t('hintsUsed'), session.hintsUsed]);
      figures.push([t('score'), session.score]);
      const again = { label: t('playAgain'), icon: ICONS.restart, onClick: commands.restart };
      return html`
        ${session.complete && session.levelCount > 1 ? html`<p class="all-won">${t('allWon')}</p>` : nothing}
        <dl class="figures">
          ${figures.map(
            ([label, value]) =>
              html`<div>
                <dt>${label}</dt>
                <dd>${value}</dd>
              </div>`,
          )}
        </dl>
        <div class="actions">
          ${session.nextLevelIndex >= 0 ? iconButton(again) : nothing} ${onwardButton(context)}
        </div>
      `;
    },
  };
}

/** The way on from a won level. A HUD shows it too, for when the panel has been closed. */
export function onwardButton({ t, session, commands }: Context): TemplateResult {
  const hasNext = session.nextLevelIndex >= 0;
  return textButton({
    label: t(hasNext ? 'nextLevel' : 'playAgain'),
    icon: hasNext ? ICONS.next : ICONS.restart,
    kind: `primary onward ${hasNext ? 'mirrored' : ''}`,
    focus: true,
    onClick: commands.nextLevel,
  });
}
