/** Meeting a neighbour, hearing what they think, and choosing the next. */
import { html, nothing, type TemplateResult } from 'lit';
import {
  icon,
  ICONS,
  MAX_STARS,
  starRow,
  starsFor,
  textButton,
  type Dialog,
} from '../../../../../core/hud/index.js';
import { STAR_SCORES, type Request } from '../rules/request.js';
import type { RoomContext } from '../../../spec.js';
import { ROOM_ICONS } from '../../../hud/icons.js';
import { itemPicture } from '../../../hud/widgets.js';
import { asSentence, describeAsk, mention, wordsOf } from './narrator.js';
import { portrait, type Mood } from './portraits.js';
import { askPicture } from './wish-panel.js';

type Context = RoomContext<'t' | 'text' | 'locale' | 'session' | 'dialogs' | 'commands'>;

export const moodFor = (stars: number): Mood =>
  stars === MAX_STARS ? 'delighted' : stars > 0 ? 'glad' : 'calm';

const rating = ({ t }: Context, count: number): TemplateResult =>
  html`<span role="img" aria-label=${t('stars', { count, total: MAX_STARS })}
    >${starRow(count)}</span
  >`;

const speech = (words: string): unknown => (words ? html`<p class="speech">${words}</p>` : nothing);

export function meeting(context: Context, { neighbour, asks }: Request): Dialog {
  const { t, text, session, dialogs } = context;
  const list = (star: boolean): unknown => {
    const rows = asks
      .filter((ask) => ask.star === star)
      .map(
        (ask) =>
          html`<li><span class="emblem">${askPicture(ask)}</span>${describeAsk(context, ask)}</li>`,
      );
    if (rows.length === 0) return nothing;
    return html`<h3>${star ? [icon(ICONS.star), t('forStar')] : t('needed')}</h3>
      <ul>
        ${rows}
      </ul>`;
  };
  return {
    name: 'meeting',
    crown: () => portrait(neighbour.portrait, 'calm'),
    title: () =>
      [wordsOf(context, neighbour, 'name'), text(session.level.name ?? '')]
        .filter(Boolean)
        .join(' · '),
    body: () => html`
      ${speech(wordsOf(context, neighbour, 'says'))}
      <div class="lists" tabindex="0" role="group" aria-label=${t('wishes')}>
        ${list(false)}${list(true)}
      </div>
      ${textButton({ label: t('begin'), kind: 'primary', focus: true, onClick: () => dialogs.close() })}
    `,
  };
}

export function reaction(context: Context, { neighbour }: Request): Dialog {
  const { t, session, dialogs, commands } = context;
  const stars = starsFor(session.score, STAR_SCORES);
  const isPerfect = stars === MAX_STARS;
  const pet = session.state.items.find(({ pose }) => pose);
  const hasNext = session.nextLevelIndex >= 0;
  return {
    name: 'reaction',
    isWin: true,
    crown: () => portrait(neighbour.portrait, moodFor(stars)),
    title: () => wordsOf(context, neighbour, 'name'),
    body: () => html`
      <div class="earned">${rating(context, stars)}</div>
      ${speech(isPerfect ? wordsOf(context, neighbour, 'thanks') : t('pleased'))}
      ${
        pet &&
        html`<p class="pet">
          ${itemPicture({ ...pet, pose: isPerfect ? 'sleep' : 'stand' })}
          ${asSentence(context, t(isPerfect ? 'petAtHome' : 'petCurious', { item: mention(context, pet) }))}
        </p>`
      }
      ${session.complete && session.levelCount > 1 ? html`<p class="name">${t('allPleased')}</p>` : nothing}
      <div class="actions">
        ${textButton({ label: t('keepDecorating'), focus: !hasNext, onClick: () => dialogs.close() })}
        ${hasNext ? textButton({ label: t('nextNeighbour'), kind: 'primary', focus: true, onClick: commands.nextLevel }) : nothing}
      </div>
    `,
  };
}

/** Every neighbour's room stays as it was left, so going to another throws nothing away. */
export function street(context: Context, leave?: () => void): Dialog {
  const { t, session, dialogs } = context;
  return {
    name: 'street',
    title: () => t('neighbours'),
    body() {
      const { bestScores } = session;
      const doors = session.levels.map(({ request }, index) => {
        if (!request) return nothing;
        const stars = starsFor(bestScores[index], STAR_SCORES);
        const isCurrent = index === session.levelIndex;
        return html`<button
          type="button"
          part="button"
          class="button tile"
          aria-current=${isCurrent ? 'true' : nothing}
          ?data-focus=${isCurrent}
          @click=${() => (isCurrent ? dialogs.close() : session.open(index))}
        >
          ${portrait(request.neighbour.portrait, moodFor(stars))}
          <span class="label">${wordsOf(context, request.neighbour, 'name')}</span>
          ${rating(context, stars)}
        </button>`;
      });
      return html`
        <div class="doors">${doors}</div>
        ${leave && textButton({ label: t('myRooms'), icon: ROOM_ICONS.home, onClick: leave })}
      `;
    },
  };
}
