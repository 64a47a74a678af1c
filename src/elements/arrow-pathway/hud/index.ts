import { html, type TemplateResult } from 'lit';
import {
  expandButton,
  hintButton,
  iconButton,
  ICONS,
  levelsButton,
  muteButton,
  onwardButton,
  parCount,
  pauseButton,
  redoButton,
  textButton,
  toastMessage,
  topBar,
  undoButton,
  type Tally,
} from '../../../core/hud/index.js';
import type { Direction } from '../../../core/model/index.js';
import type { Actions } from '../input/index.js';
import type { Narrator } from './narrator.js';
import { hintName, type Hint } from '../rules/hint.js';
import type { ParSearch } from '../rules/par-search.js';
import type { Planner } from '../input/planner.js';
import type { ArrowContext } from '../spec.js';
import type { Tip } from './tips.js';

type Context = ArrowContext<
  'session' | 'moves' | 'screen' | 'commands' | 'dialogs' | 'messages' | 't' | 'text'
>;

const ARROW_ICON = 'M22 12 12 21.5v-5.7H2.5V8.2H12V2.5z';
const GO_ICON = 'M7.5 5v14l11.5-7z';
const STOP_ICON = 'M6.5 6.5h11v11h-11z';
const FAST_ICON = 'M4 7v10l7.5-5zM13 7v10l7.5-5z';

export interface HudState {
  planner: Planner;
  narrator: Narrator;
  search: ParSearch;
  hint: Hint | undefined;
  tip: Tip | undefined;
  /** The level is won, and its panel closed. */
  isOver: boolean;
}

export function hud(context: Context, actions: Actions, state: HudState): TemplateResult {
  const { t } = context;
  const menus = [levelsButton(context), pauseButton(context)];
  return html`
    ${topBar(context, menus, [muteButton(context), expandButton(context)])}
    <div class="playfield"></div>
    <div class="status">
      ${parCount(context, tallyOf(context, state.search))} ${tipLine(context, actions, state)}
      ${toastMessage(context)}
    </div>
    <div class="tools">
      ${undoButton(context, { silent: true })}
      <div class="tray" role="group" aria-label=${t('tray')} ?data-cue=${state.tip === 'tipPick'}>
        ${state.planner.slots.map((arrow) => traySlot(context, actions, state, arrow))}
      </div>
      ${redoButton(context, { silent: true })}
    </div>
    ${controlBar(context, actions, state)}
  `;
}

/** An empty place stays pressable: it takes its arrow back, or picks it up from the board. */
function traySlot(
  { t }: Context,
  actions: Actions,
  { planner, narrator }: HudState,
  arrow: Direction,
): TemplateResult {
  const count = planner.countOf(arrow);
  return iconButton({
    label: t('inTray', { arrow: narrator.nameOf(arrow), count }),
    icon: ARROW_ICON,
    kind: `slot slot-${arrow} ${count === 0 ? 'empty' : ''}`,
    badge: count > 1 ? count : undefined,
    pressed: planner.held?.arrow === arrow,
    disabled: !actions.isPlanning,
    silent: true,
    onClick: () => actions.choose(arrow),
  });
}

function controlBar(context: Context, actions: Actions, state: HudState): TemplateResult {
  const { t, session } = context;
  const run = context.moves.acting;
  const { hint } = state;
  const go = textButton({
    label: t(run ? 'stop' : 'go'),
    icon: run ? STOP_ICON : GO_ICON,
    kind: `primary go ${run ? 'stop' : ''}`,
    disabled: session.won,
    silent: true,
    onClick: () => actions.goOrStop(),
  });
  return html`
    <div class="bar" ?data-cue=${state.tip === 'tipGo' && !run}>
      ${
        context.screen.hides('restart')
          ? html`<span></span>`
          : textButton({
              label: t('resetLevel'),
              icon: ICONS.restart,
              kind: 'reset-level',
              silent: true,
              onClick: () => actions.resetLevel(),
            })
      }
      ${state.isOver ? onwardButton(context) : go}
      <div class="cluster aids">
        ${iconButton({
          label: t('fastForward'),
          icon: FAST_ICON,
          pressed: actions.fast,
          onClick: () => actions.toggleFast(),
        })}
        ${hintButton(context, { disabled: !hint, silent: true }, hint && hintName(hint))}
      </div>
    </div>
  `;
}

/** It keeps its room during a run, so that the board does not change size. */
function tipLine({ t }: Context, { isPlanning }: Actions, state: HudState): unknown {
  const line = state.search.verdict?.kind === 'unsolvable' ? 'unsolvable' : state.tip;
  return line && html`<p class="tip" part="message" ?data-idle=${!isPlanning}>${t(line)}</p>`;
}

export function tallyOf({ t, session }: Context, { par }: ParSearch): Tally {
  return { label: t('arrows'), count: session.state.plan.length, par };
}
