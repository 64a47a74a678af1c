import type { TemplateResult } from 'lit';
import type { Change } from '../../core/model/index.js';
import { Celebration, defineGame, type Game, type GameContext } from '../../core/runtime/index.js';

import { Editor } from './input/editor.js';
import { wishesDialog } from './hud/dialogs.js';
import { styles } from './hud/styles/index.js';
import { isCramped } from './hud/styles/landscape.js';
import { UIManager } from './hud/index.js';
import { InputController } from './input/index.js';
import { onStageKey } from './input/keys.js';
import { describeWish } from './hud/narrator.js';
import { readContent } from './content/read.js';
import { rules, type RoomTypes } from './rules/index.js';
import type { Wish } from './rules/wishes.js';
import { SceneManager } from './scene/scene-manager.js';
import { Sharing } from './hud/sharing.js';
import { sounds } from './sounds.js';
import type { RoomSpec } from './spec.js';
import { strings } from './locales/index.js';

const CELEBRATION_SECONDS = 1.5;
const GREETERS = 3;

class CozyRoomGame implements Game<RoomSpec> {
  readonly view: SceneManager;
  readonly pointers: InputController;
  readonly #editor: Editor;
  readonly #sharing: Sharing;
  readonly #ui: UIManager;
  readonly #celebration: Celebration;
  #introduced = false;

  constructor(private readonly context: GameContext<RoomSpec>) {
    this.#celebration = new Celebration(context, CELEBRATION_SECONDS);
    this.view = new SceneManager(context.stage);
    this.#editor = new Editor(context, this.view);
    this.pointers = new InputController(context, this.#editor, this.view);
    this.#sharing = new Sharing(context, this.#editor, this.view);
    this.#ui = new UIManager(context, this.#editor, this.#sharing, this.view.assets);
    this.#sharing.checkFragment();
  }

  hud(): TemplateResult {
    return this.#ui.render();
  }

  rendered(): void {
    this.#ui.rendered();
  }

  show(change: Change<RoomTypes>): void {
    const { messages, play, t } = this.context;
    const { cause } = change;
    const isFresh = cause === 'open' || cause === 'restore';
    this.pointers.letGo();
    if (isFresh) this.#celebration.cancel();
    else if (messages.toast) messages.clear();
    if (cause === 'open') this.#editor.setVisit();
    this.#editor.refresh(play.running && !isFresh);
    if (cause === 'undo' || cause === 'redo')
      messages.announce(t(cause === 'undo' ? 'undone' : 'redone'));
    if (change.cause !== 'move') return;
    if (change.won) this.#celebrate();
    else this.#grant(change.step.effects);
  }

  keyDown(event: KeyboardEvent): boolean {
    this.pointers.letGo();
    return this.#ui.keyDown(event) || onStageKey(event, this.#editor, this.view.rig);
  }

  /** Undo is about to change the player's own room, so that is the one to show. */
  letGo(): void {
    this.pointers.letGo();
    if (this.context.session.canUndo) this.#editor.setVisit();
  }

  closePanel(): boolean {
    this.pointers.letGo();
    return this.#ui.close();
  }

  isCramped(width: number, height: number): boolean {
    return !this.context.options.readonly && isCramped(width, height);
  }

  settingsChanged(): void {
    this.#sharing.checkFragment();
  }

  playChanged(): void {
    if (this.context.play.running && !this.#introduced) this.#introduce();
    this.#sharing.tellProblem();
  }

  /** The pets say hello, and on a first visit a tip points at them. */
  #introduce(): void {
    const { session, messages, t } = this.context;
    const { layout, canEdit } = this.#editor;
    const pets = layout.solids.filter(({ entry }) => entry.voice);
    this.#introduced = true;
    for (const pet of pets.slice(0, GREETERS)) this.view.delight(pet);
    const hasCat = pets.some(({ entry }) => entry.voice === 'meow');
    if (canEdit && hasCat && session.state === session.level.start) messages.show(t('tip'));
  }

  #grant([wish]: readonly Wish[]): void {
    if (!wish) return;
    const { context } = this;
    context.sound.play('chime');
    context.messages.show(context.t('granted', { wish: describeWish(context, wish) }));
    this.view.burst('stars', this.#editor.selected);
  }

  #celebrate(): void {
    const { context } = this;
    const { sound, messages, dialogs, t } = context;
    sound.play('fanfare');
    messages.announce(t('allGranted'));
    this.view.burst('party');
    this.#celebration.start(() => {
      sound.play('woosh');
      dialogs.open(wishesDialog(context));
    });
  }
}

export default defineGame<RoomSpec>({
  rules,
  strings,
  sounds,
  styles,
  read: (text, { inSlices }) => inSlices(readContent(text)),
  create: (context) => new CozyRoomGame(context),
});
