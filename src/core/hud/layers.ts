/** What lies over the stage of a loaded game: its HUD, a dialog, or the pause menu. */
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { iconButton, textButton } from './button.js';
import type { HudContext } from './context.js';
import { expandButton, muteButton } from './controls.js';
import type { Dialog } from './dialogs.js';
import { PLAY_ICON } from './icon.js';
import { ICONS } from './icons.js';

type Context = HudContext<'t' | 'screen' | 'commands' | 'dialogs'>;

export interface PlayStanding {
  readonly state: string;
  readonly active: boolean;
  readonly paused: boolean;
}

export function layers(context: Context, hud: TemplateResult, play: PlayStanding): TemplateResult {
  const dialog = context.dialogs.current;
  return html`
    <div class="hud" part="hud" ?inert=${!play.active} ?data-waiting=${play.state === 'ready'}>
      ${hud}
    </div>
    ${dialog ? keyed(dialog, dialogLayer(context, dialog, play.state === 'asking')) : nothing}
    ${play.paused ? pauseMenu(context, play.state === 'paused') : nothing}
  `;
}

/** Not `showModal()`, which would freeze the host's whole page and trap Tab. */
function dialogLayer({ t, dialogs }: Context, dialog: Dialog, isShown: boolean): TemplateResult {
  const close = (): void => dialogs.close();
  return html`
    <div class="scrim ${dialog.name}-scrim" ?hidden=${!isShown}>
      <dialog
        open
        class="dialog ${dialog.name}"
        part="dialog"
        tabindex="-1"
        aria-labelledby="dialog-title"
        data-layer
        ?hidden=${!isShown}
      >
        ${dialog.crown?.()}
        <h2 id="dialog-title">${dialog.title()}</h2>
        ${dialog.body()}
        ${iconButton({ label: t('close'), icon: ICONS.close, kind: 'quiet close', onClick: close })}
      </dialog>
    </div>
  `;
}

function pauseMenu(context: Context, isByPlayer: boolean): TemplateResult {
  const { t, commands, dialogs } = context;
  const resumeAnd = (action: () => void) => (): void => {
    commands.resume();
    action();
  };
  return html`
    <div class="scrim pause-scrim">
      <dialog
        open
        class="dialog pause-menu"
        part="dialog"
        tabindex="-1"
        aria-labelledby="pause-title"
        data-layer
      >
        <h2 id="pause-title">${t('paused')}</h2>
        ${textButton({
          label: t('resume'),
          icon: PLAY_ICON,
          kind: 'primary resume',
          // When the page has been scrolled away, Space should go on scrolling it.
          focus: isByPlayer,
          onClick: commands.resume,
        })}
        <div class="actions more">
          ${textButton({ label: t('restart'), icon: ICONS.restart, onClick: resumeAnd(commands.restart) })}
          ${muteButton(context)} ${expandButton(context)}
        </div>
        ${textButton({ label: t('reset'), kind: 'quiet more', onClick: resumeAnd(() => dialogs.open(resetDialog(context))) })}
      </dialog>
    </div>
  `;
}

function resetDialog({ t, commands, dialogs }: Context): Dialog {
  return {
    name: 'confirm',
    title: () => t('resetQuestion'),
    body: () => html`
      <p>${t('resetWarning')}</p>
      <div class="actions">
        ${textButton({ label: t('cancel'), focus: true, onClick: () => dialogs.close() })}
        ${textButton({ label: t('resetConfirm'), kind: 'primary', onClick: commands.reset })}
      </div>
    `,
  };
}
