import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import {
  iconButton,
  ICONS,
  textButton,
  toastMessage,
  type Dialog,
} from '../../../../core/hud/index.js';
import { ENTRIES } from '../../content/catalog.js';
import { STARTING_ROOMS } from './content/starting-rooms.js';
import type { Editor } from '../../input/editor.js';
import { MAX_ROOMS, ownRooms, roomOf, type StoredRoom } from '../../rules/home.js';
import { MAX_SIDE, type Room } from '../../rules/room.js';
import { RoomPictures } from './room-pictures.js';
import type { RoomContext } from '../../spec.js';
import { ROOM_ICONS } from '../../hud/icons.js';
import { nameOf } from '../../hud/narrator.js';
import { card } from '../../hud/widgets.js';

type Context = RoomContext<
  'session' | 'stage' | 'screen' | 'commands' | 'dialogs' | 'messages' | 'inBackground' | 't'
>;

const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

/** The player's rooms, or in their place what a new one can begin from. */
export class RoomsDialog implements Dialog {
  readonly name = 'rooms';
  readonly #pictures: RoomPictures;
  /** Set while a new room is being chosen. */
  #size: [width: number, depth: number] | undefined;
  /** A name that is being typed. */
  #draft: { id: string; name: string } | undefined;

  constructor(
    private readonly context: Context,
    private readonly editor: Editor,
  ) {
    this.#pictures = new RoomPictures(context, editor.scene);
    context.messages.clear();
    editor.select();
  }

  title(): string {
    return this.context.t(this.#size ? 'newRoom' : 'myRooms');
  }

  body(): TemplateResult {
    const { context } = this;
    const { t, session } = context;
    if (this.#size) return this.#choices(this.#size);
    const rooms = ownRooms(session.state);
    const begin = (): void => {
      if (rooms.length >= MAX_ROOMS)
        return context.messages.show(t('roomsFull', { count: MAX_ROOMS }));
      this.#size = [...session.level.start.size];
      context.screen.refresh();
      void context.screen.whenRendered().then(() => this.#focus('input'));
    };
    return html`
      <div class="gallery">
        ${rooms.map((kept) => keyed(kept.id, this.#room(kept, rooms.length > 1)))}
      </div>
      ${toastMessage(context)}
      ${textButton({ label: t('newRoom'), icon: ROOM_ICONS.home, kind: 'primary', focus: true, onClick: begin })}
    `;
  }

  closed(): void {
    this.#rename();
    this.#pictures.close();
  }

  #focus(selector: string): void {
    this.context.screen.frame.querySelector<HTMLElement>(`.rooms ${selector}`)?.focus();
  }

  readonly #rename = (): void => {
    const draft = this.#draft;
    this.#draft = undefined;
    if (draft?.name) this.context.session.play({ type: 'rename-room', ...draft });
  };

  #room(kept: StoredRoom, mayGo: boolean): TemplateResult {
    const { t, session, dialogs, messages, commands } = this.context;
    const { id, room, name = t('roomName', { number: 1 }) } = kept;
    const read = (): Room => roomOf(session.state, kept);
    const open = (): void => {
      dialogs.close();
      session.play({ type: 'open-room', id });
      messages.announce(name);
    };
    const remove = (): void => {
      this.#focus('[data-focus]');
      session.play({ type: 'delete-room', id });
      messages.offerUndo(t('removed', { item: name }), commands.undo);
    };
    const copy = (): unknown => this.editor.addRoom(read(), t('copyOf', { name }));
    return html`<div role="group" aria-label=${name}>
      ${card({ label: name, picture: this.#pictures.of(room ?? session.state.items, read), pressed: !room, onClick: open })}
      <input
        class="link"
        aria-label=${t('rename')}
        title=${t('rename')}
        placeholder=${name}
        .value=${name}
        @input=${(event: Event) => (this.#draft = { id, name: valueOf(event).trim() })}
        @change=${this.#rename}
      />
      ${iconButton({ label: t('duplicate'), icon: ROOM_ICONS.duplicate, onClick: copy })}
      ${mayGo ? iconButton({ label: t('delete'), icon: ICONS.trash, onClick: remove }) : nothing}
    </div>`;
  }

  #choices(size: [number, number]): TemplateResult {
    const { context } = this;
    const { t, session, dialogs, screen } = context;
    const { start, offered, wishes } = session.level;
    const begin = (room: Room, name?: string): void => {
      dialogs.close();
      this.editor.addRoom(room, name);
    };
    const slider = (name: 'width' | 'depth', axis: number): TemplateResult => {
      const slide = (event: Event): void => {
        size[axis] = Number(valueOf(event));
        screen.refresh();
      };
      return html`<label>
        ${t(name)}<input
          type="range"
          min="4"
          max=${MAX_SIDE}
          .value=${String(size[axis])}
          @input=${slide}
        /><b>${size[axis]}</b>
      </label>`;
    };
    const furnished = (key: object, room: StoredRoom['room'], name?: string): TemplateResult => {
      const read = (): Room => roomOf(start, { id: '', room });
      return card({
        label: name ?? t('title'),
        picture: this.#pictures.of(key, read),
        onClick: () => begin(read(), name),
      });
    };
    // They would bring what the host does not offer, or grant its wishes.
    const starters =
      offered === ENTRIES && wishes.length === 0 ? Object.entries(STARTING_ROOMS) : [];
    return html`
      <div class="sizes">
        ${start.unit ? nothing : [slider('width', 0), slider('depth', 1)]}
        ${textButton({ label: t('startEmpty'), kind: 'primary', onClick: () => begin({ ...start, size, items: [] }) })}
      </div>
      <div class="gallery">
        ${starters.map(([category, room]) => furnished(room, room, nameOf(context, category)))}
        ${start.items.length > 0 ? furnished(start, undefined) : nothing}
      </div>
    `;
  }
}
