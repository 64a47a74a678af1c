import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { finish } from '../../../src/core/model/index.js';
import {
  CATEGORIES,
  ENTRIES,
  isCategory,
} from '../../../src/elements/cozy-room/content/catalog.js';
import { readContent } from '../../../src/elements/cozy-room/content/read.js';
import { progressOf } from '../../../src/elements/cozy-room/rules/wishes.js';
import { icon } from '../icons.js';
import { Editor, EmptyDraft, type EditorHost, type Playable } from './editor.js';
import { choiceField, counted, iconButton, stepper, textField, without } from './fields.js';

interface Wish {
  /** A kind or a category. */
  readonly what: string;
  readonly count: number;
  readonly on: string;
}

interface Design {
  readonly name: string;
  /** The room as the game exports it, in JSON; empty until one is taken. */
  readonly room: string;
  readonly wishes: readonly Wish[];
}

const MOST_WISHES = 20;
const inWords = (name: string): string => name.replaceAll('-', ' ');
const KINDS = ENTRIES.map(({ kind }) => [kind, inWords(kind)] as const).sort(([a], [b]) =>
  a.localeCompare(b),
);
const THINGS = [...CATEGORIES.map((name) => [name, `any: ${inWords(name)}`] as const), ...KINDS];
const PLACES = [['', 'anywhere'] as const, ...KINDS];

const writeWish = ({ what, count, on }: Wish): object => ({
  [isCategory(what) ? 'category' : 'kind']: what,
  ...(count > 1 && { count }),
  ...(on && { on }),
});

/** The game itself is the editor: this takes its room, and adds a name and wishes. */
export default class RoomEditor extends Editor<Design> {
  @state() private fault = '';

  constructor(host: EditorHost) {
    super(host, { name: '', room: '', wishes: [] });
  }

  protected override check(): Playable {
    const { name, room, wishes } = this.draft;
    if (!room) throw new EmptyDraft('Furnish the room in the game, then press “Use this room”.');
    const content = {
      ...(name.trim() && { name }),
      room: JSON.parse(room) as object,
      ...(wishes.length > 0 && { wishes: wishes.map(writeWish) }),
    };
    const {
      levels: [level],
      warnings = [],
    } = finish(readContent(JSON.stringify(content)));
    if (!level || warnings.length > 0) throw new Error(warnings.join(' '));
    const open = level.wishes.filter((wish) => progressOf(level.start, wish) < wish.count).length;
    if (wishes.length > 0 && open === 0)
      throw new Error('The room already meets every wish. Wish for something more.');
    const goal =
      open === 0 ? 'for free play' : `with ${open} ${open === 1 ? 'wish' : 'wishes'} to meet`;
    return {
      content,
      summary: `Ready: a room of ${counted(level.start.items.length, 'thing')}, ${goal}.`,
    };
  }

  #takeRoom(): void {
    const game = this.host.liveGame();
    const room: unknown = game.levelCount > 0 && Reflect.get(game.exportState(), 'room');
    this.fault = room ? '' : 'The game has not loaded yet. Press Play in it first.';
    if (room) this.edit({ room: JSON.stringify(room) });
  }

  #renderWish(wish: Wish, index: number): TemplateResult {
    const { wishes } = this.draft;
    const change = (part: Partial<Wish>): void =>
      this.edit({ wishes: wishes.with(index, { ...wish, ...part }) });
    return html`
      <fieldset>
        <legend>Wish ${index + 1}</legend>
        <div class="row">
          ${choiceField('Thing', wish.what, THINGS, (what) => change({ what }))}
          ${choiceField('Standing on', wish.on, PLACES, (on) => change({ on }))}
        </div>
        <div class="row spread">
          ${stepper('Wanted', wish.count, [1, 20], (count) => change({ count }))}
          ${iconButton('trash', `Delete wish ${index + 1}`, () => this.edit({ wishes: without(wishes, index) }))}
        </div>
      </fieldset>
    `;
  }

  #renderDetails(): TemplateResult {
    const { name, wishes } = this.draft;
    const add = (): void => this.edit({ wishes: [...wishes, { what: 'pets', count: 1, on: '' }] });
    return html`
      ${textField('Name', name, (text, field) => this.edit({ name: text }, field), 'Optional')}
      ${wishes.map((wish, index) => this.#renderWish(wish, index))}
      <button class="button" ?disabled=${wishes.length >= MOST_WISHES} @click=${add}>
        ${icon('plus')} Add a wish
      </button>
    `;
  }

  protected override renderForm(): TemplateResult {
    return html`
      <p class="hint">
        The game is the editor. Furnish the room there, and your players start from it. Add wishes,
        and they have something to win.
      </p>
      <button class="button primary" @click=${() => this.#takeRoom()}>
        ${icon('check')} Use this room
      </button>
      <p class="note bad" role="alert" .textContent=${this.fault}></p>
      ${this.draft.room ? this.#renderDetails() : nothing}
    `;
  }
}

customElements.define('room-editor', RoomEditor);
