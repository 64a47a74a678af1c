/** The chunk that the campaign and a host's `levels` bring. */
import { html, nothing, type TemplateResult } from 'lit';
import { iconButton, ICONS, MAX_STARS, starsFor, textButton } from '../../../../core/hud/index.js';
import type { Change } from '../../../../core/model/index.js';
import { Celebration } from '../../../../core/runtime/index.js';
import type { RoomTypes } from '../../rules/index.js';
import { STAR_SCORES, type Request } from './rules/request.js';
import { isAmong, type Ask, type Fault, type Names } from './rules/verdict.js';
import { newItem, type Item } from '../../rules/room.js';
import { Pointers } from './scene/pointers.js';
import type { RoomPlugin, CatalogSection, PluginHost } from '../../hud/plugin.js';
import { ROOM_ICONS } from '../../hud/icons.js';
import { nameOf } from '../../hud/narrator.js';
import { meeting, moodFor, reaction, street } from './hud/dialogs.js';
import { describeAsk, moneyOf } from './hud/narrator.js';
import { styles } from './hud/styles.js';
import { standingOf, wishPanel } from './hud/wish-panel.js';

export { readCampaign, readRequests } from './content/read.js';
export { locales } from './locales/index.js';

const CELEBRATION_SECONDS = 1.8;
const MOST_GREETERS = 3;

function namesIn(ask: Ask): Names {
  if (ask.type === 'pathTo') return ask.what;
  if (ask.type !== 'things') return [];
  const near = ask.conditions.filter(({ type }) => type !== 'awayFrom');
  return [
    ...ask.what,
    ...near.flatMap((condition) => ('other' in condition ? condition.other : [])),
  ];
}

/** The neighbour whose room is open: their wishes, and what they make of each move. */
export class NeighboursPlugin implements RoomPlugin {
  readonly styles = styles;
  readonly #pointers: Pointers;
  readonly #celebration: Celebration;
  /** As they were before the last change. */
  #faults: readonly (Fault | undefined)[] = [];
  #current = 0;
  #isUnsure = false;
  /** The last request whose neighbour has said hello. */
  #met: Request | undefined;

  constructor(private readonly host: PluginHost) {
    this.#pointers = new Pointers(host.scene);
    this.#celebration = new Celebration(host.context, CELEBRATION_SECONDS);
  }

  caption(): unknown {
    const { context, editor, leave } = this.host;
    const { t, session, screen, dialogs } = context;
    if (!editor.canEdit) return nothing;
    const hasChoice = (session.levelCount > 1 && !screen.hides('levels')) || leave;
    const choose = (): void => dialogs.open(street(context, leave));
    return html`
      ${hasChoice ? iconButton({ label: t('neighbours'), icon: ICONS.levels, onClick: choose }) : nothing}
      ${textButton({
        label: t('present'),
        icon: ROOM_ICONS.heart,
        kind: this.#request.isReady(session.state) ? 'present primary' : 'present',
        silent: true,
        onClick: () => this.#present(),
      })}
    `;
  }

  panel(): TemplateResult {
    const { context } = this.host;
    const request = this.#request;
    return wishPanel(context, {
      request,
      mood: this.#isUnsure ? 'unsure' : moodFor(this.#stars),
      current: this.#current,
      choose: (index) => this.#explain(index),
      meet: () => context.dialogs.open(meeting(context, request)),
    });
  }

  /** What the wishes name, so that it need not be looked for. A shop opens on its own range. */
  sections(): readonly CatalogSection[] {
    const { context } = this.host;
    const { offered, shop } = context.session.level;
    const kinds = this.#request.asks
      .flatMap(namesIn)
      .flatMap((name) => offered.map(({ kind }) => kind).filter((kind) => isAmong(kind, [name])));
    const items = [...new Set(kinds)].map((kind) => ({
      sample: newItem(kind, ''),
      label: nameOf(context, kind),
    }));
    return shop || items.length === 0 ? [] : [{ id: 'wishes', title: context.t('wishes'), items }];
  }

  noteOn(item: Item): string | undefined {
    const { context } = this.host;
    const { asks, costOf } = this.#request;
    const hasCoins = !context.session.level.shop && asks.some(({ type }) => type === 'budget');
    return hasCoins && costOf(item) > 0 ? moneyOf(context, costOf(item)) : undefined;
  }

  show(change: Change<RoomTypes>): void {
    const { session } = this.host.context;
    const [before, faults] = [this.#faults, this.#request.faults(session.state)];
    this.#faults = faults;
    this.#isUnsure = false;
    this.#celebration.cancel();
    if (change.cause === 'move' && change.won) this.#celebrate();
    else if (change.cause === 'move') this.#cheer(before);
    this.#pointAt(this.#mostPressing(change.cause === 'open' ? 0 : this.#current));
    // Not within the change, which closes the dialogs that are open.
    if (change.cause === 'open') queueMicrotask(() => this.playChanged());
  }

  /** A neighbour says hello before their room has been touched. */
  playChanged(): void {
    const { context, editor } = this.host;
    const request = this.#request;
    if (!context.play.active || !editor.canEdit || this.#met === request) return;
    this.#met = request;
    if (!context.session.hasWork) context.dialogs.open(meeting(context, request));
  }

  get #request(): Request {
    const { request } = this.host.context.session.level;
    if (!request) throw new TypeError('The level is not a request.');
    return request;
  }

  get #stars(): number {
    const { session } = this.host.context;
    return this.#request.isReady(session.state) ? starsFor(session.score, STAR_SCORES) : 0;
  }

  /** An unmet wish about the thing in hand, else the one that was shown, else the first unmet. */
  #mostPressing(shown: number): number {
    const { selected } = this.host.editor;
    const { asks } = this.#request;
    const unmet = [shown, ...asks.keys()].filter((index) => this.#faults[index]);
    const inHand = unmet.find(
      (index) => selected && this.#faults[index]?.concerned[0] === selected,
    );
    return inHand ?? unmet[0] ?? shown;
  }

  #pointAt(index: number): void {
    const { stage, screen } = this.host.context;
    this.#current = index;
    this.#pointers.pointAt(this.host.editor.canEdit ? this.#faults[index] : undefined);
    stage.invalidate();
    screen.refresh();
    // Not `scrollIntoView`, which would scroll the host's page too.
    void screen.whenRendered().then(() => {
      const row = screen.frame.querySelector<HTMLElement>('.ask[aria-pressed=true]');
      const list = row?.parentElement;
      if (!row || !list) return;
      list.scrollTo(row.offsetLeft - list.clientWidth / 2, row.offsetTop - list.clientHeight / 3);
    });
  }

  #explain(index: number): void {
    const { context, scene } = this.host;
    const [culprit] = this.#faults[index]?.concerned ?? [];
    if (culprit) scene.reveal(culprit);
    this.#pointAt(index);
    context.messages.announce(standingOf(context, this.#request, index));
  }

  #present(): void {
    const { context, editor } = this.host;
    const { session, sound, messages, t } = context;
    if (this.#celebration.isOn) return;
    editor.select();
    if (session.play({ type: 'present' })) return;
    const index = this.#request.asks.findIndex(({ star }, each) => !star && this.#faults[each]);
    this.#isUnsure = true;
    sound.play('nope');
    this.#explain(index);
    messages.show(`${t('notYet')} ${standingOf(context, this.#request, index)}`);
  }

  /** Marks a wish that the move has granted. */
  #cheer(before: readonly (Fault | undefined)[]): void {
    const { context, editor, scene } = this.host;
    const { t, sound, messages } = context;
    const { asks } = this.#request;
    const granted = asks.filter((_, index) => before[index] && !this.#faults[index]);
    const [first] = granted;
    if (!first) return;
    sound.play('chime');
    scene.burst('stars', editor.selected);
    const isNewlyReady = granted.some(({ star }) => !star) && this.#stars > 0;
    if (isNewlyReady && this.#stars < MAX_STARS) messages.show(t('ready'));
    else if (this.#stars === MAX_STARS) messages.show(t('allGranted'));
    else messages.announce(t('granted', { wish: describeAsk(context, first) }));
  }

  #celebrate(): void {
    const { context, editor, scene } = this.host;
    const isPerfect = this.#stars === MAX_STARS;
    context.sound.play(isPerfect ? 'fanfare' : 'chime');
    scene.burst(isPerfect ? 'party' : 'hearts');
    const pets = editor.layout.solids.filter(({ entry }) => entry.voice);
    for (const pet of pets.slice(0, MOST_GREETERS)) editor.greet(pet);
    this.#celebration.start(() => context.dialogs.open(reaction(context, this.#request)));
  }
}
