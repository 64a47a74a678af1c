/** What the dock shows besides the catalogue. */
import { html, nothing, type TemplateResult } from 'lit';
import { iconButton, ICONS, textButton } from '../../../core/hud/index.js';
import type { Editor, Visit } from '../input/editor.js';
import { itemName } from './narrator.js';
import type { Solid } from '../rules/layout.js';
import { isOffered } from '../rules/index.js';
import type { RoomContext } from '../spec.js';
import { ROOM_ICONS } from './icons.js';
import { COLOR_NAMES } from '../content/colors.js';
import { noteOn, type RoomPlugin } from './plugin.js';
import { itemPicture, swatches } from './widgets.js';

type Context = RoomContext<'session' | 't' | 'text'>;

export function toolsPanel(
  context: Context,
  editor: Editor,
  { item, entry }: Solid,
  plugins: readonly RoomPlugin[],
): TemplateResult {
  const { t, session } = context;
  const tool = (
    label: string,
    icon: string,
    onClick: () => void,
    repeats = false,
  ): TemplateResult => textButton({ label, icon, onClick, repeats, kind: 'tool', silent: true });
  const done = {
    label: t('done'),
    icon: ICONS.check,
    kind: 'primary',
    onClick: () => editor.select(),
  };
  return html`
    <div class="tools">
      <div class="head">
        ${itemPicture({ ...item, color: item.product ? item.color : entry.color, pose: item.pose && 'sit' })}
        <p class="name">${itemName(context, item)}<small>${noteOn(plugins, item)}</small></p>
        ${iconButton(done)}
      </div>
      <div class="row">
        ${tool(t('rotate'), ROOM_ICONS.turn, () => editor.turn(), true)}
        ${item.pose ? tool(t('pose'), ROOM_ICONS.paw, () => editor.nextPose(), true) : nothing}
        ${isOffered(session.level, item) ? tool(t('duplicate'), ROOM_ICONS.duplicate, () => editor.duplicate()) : nothing}
        ${tool(t('delete'), ICONS.trash, () => editor.remove())}
      </div>
      ${plugins.map((plugin) => plugin.choicesFor?.(item)).find(Boolean) ?? swatches(context, COLOR_NAMES, item.color, (color) => editor.recolor(color))}
    </div>
  `;
}

export function visitPanel(
  { t, session }: Context,
  editor: Editor,
  { faults, name }: Visit,
  /** Whether a player who is at a neighbour's has rooms of their own. */
  hasHome: boolean,
): TemplateResult {
  const leftOut = html`<p>${t('leftOut')}</p>
    ${faults.map((fault) => html`<p lang="en">${fault}</p>`)}`;
  const isHome = !session.level.request;
  const keeping = [
    isHome
      ? textButton({ label: t('replaceMine'), onClick: () => editor.replaceWithVisit() })
      : nothing,
    textButton({ label: t('keep'), kind: 'primary', onClick: () => editor.keepVisit() }),
  ];
  return html`
    <div class="visit">
      <div class="story" part="message">
        <p class="name">${t('visiting')}${name && html`: <bdi>${name}</bdi>`}</p>
        <p>${t('visitingNote')}</p>
        ${faults.length > 0 ? leftOut : nothing}
      </div>
      <div class="actions">
        ${textButton({ label: t('goHome'), onClick: () => editor.setVisit() })}
        ${isHome || hasHome ? keeping : nothing}
      </div>
    </div>
  `;
}
