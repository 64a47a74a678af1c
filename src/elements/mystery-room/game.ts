import type { TemplateResult } from 'lit';
import { vibrate } from '../../core/input/index.js';
import { parseJson, type Change } from '../../core/model/index.js';
import { Celebration, defineGame, type Game, type GameContext } from '../../core/runtime/index.js';
import { builtIn } from './content/built-in.js';
import { readScenario } from './content/read.js';
import { Controls } from './input/index.js';
import { examine } from './input/examine.js';
import { giveHint } from './input/hints.js';
import { overlayStyles } from './hud/styles/overlay.js';
import { overlay } from './hud/index.js';
import { panelStyles } from './hud/styles/panels.js';
import { escapePanel, lookAroundPanel } from './hud/panels.js';
import { itemName, roomName, writingOn, type Thing } from './hud/names.js';
import { rules, type RoomTypes } from './rules/index.js';
import { RoomView } from './scene/room-view.js';
import { sounds } from './sounds.js';
import type { RoomSpec } from './spec.js';
import { hasKey, paperOf, type Item } from './rules/state.js';
import { strings } from './locales/index.js';
import { arrival, ROOMS, type Stance } from './content/plan.js';

const CELEBRATION_SECONDS = 1.6;

class MysteryRoomGame implements Game<RoomSpec> {
  readonly view: RoomView;
  readonly pointers: Controls;
  /** What was last examined, where its outcome is celebrated. */
  #examined: Thing | undefined;
  readonly #celebration: Celebration;
  #introduced = false;
  #isLeftFoot = false;

  constructor(private readonly context: GameContext<RoomSpec>) {
    this.#celebration = new Celebration(context, CELEBRATION_SECONDS);
    this.view = new RoomView(context.stage, context.session.level, {
      steer: (seconds) => this.pointers.steer(seconds),
      footfall: (isLanding) => this.#footfall(isLanding),
    });
    this.pointers = new Controls(context, this.view, (thing) => this.#examine(thing, false));
  }

  hud(): TemplateResult {
    return overlay(this.context, this.pointers, () => this.#lookAround());
  }

  show(change: Change<RoomTypes>): void {
    const { session, play } = this.context;
    const { state } = session;
    this.settingsChanged();
    if (change.cause === 'move') return this.#showMove(change.step.effects);
    this.#celebration.cancel();
    this.#enter(ROOMS[state.room].start, play.running);
    this.view.house.lockbox.open(Number(hasKey(state)));
    this.view.house.exitDoor.open(Number(state.escaped));
    this.#introduced = false;
    this.playChanged();
  }

  hint(): boolean {
    return giveHint(this.context);
  }

  keyDown(event: KeyboardEvent): boolean {
    if (event.key !== 'Enter') return this.pointers.keyDown(event);
    if (!event.repeat) this.#lookAround();
    return true;
  }

  playChanged(): void {
    const { t, session, messages, play } = this.context;
    if (!play.active) this.pointers.release();
    if (this.#introduced || !play.running || session.won) return;
    this.#introduced = true;
    void this.context.inBackground(this.view.house.prepare());
    messages.show(t(hasKey(session.state) ? 'goToExit' : 'goal'));
  }

  settingsChanged(): void {
    const { context } = this;
    const { items, puzzleSolved } = context.session.state;
    this.view.house.caption({
      note(note) {
        const isTaken = items.includes(paperOf(note)?.id ?? '');
        const mark = puzzleSolved[note.index] ? 'solved' : isTaken ? 'taken' : 'none';
        return { text: writingOn(context, note), mark };
      },
      room: (room) => roomName(context, room),
      exit: context.t('exitSign'),
    });
    context.stage.invalidate();
  }

  #lookAround(): void {
    const notes = [...this.view.house.notes.keys()];
    const choose = (thing: Thing): void => this.#examine(thing, true);
    this.context.dialogs.open(lookAroundPanel(this.context, notes, choose));
  }

  #examine(thing: Thing, withCamera: boolean): void {
    this.#examined = thing;
    if (thing.kind !== 'rug') this.view.attend(thing, { withCamera });
    examine(this.context, this.view, thing);
  }

  #showMove({ move, gained }: RoomTypes['effects']): void {
    const { t, session, sound, messages } = this.context;
    if (move.type === 'go') {
      this.#enter(arrival(ROOMS[move.room], this.view.walker.room.name), true);
      sound.play('door');
      messages.show(t('entered', { room: roomName(this.context, move.room) }));
    } else if (move.type === 'answer' && session.state.puzzleSolved[move.index]) {
      this.#showSolved(move.index, gained);
    } else if (move.type === 'escape') {
      this.#showEscape();
    }
  }

  #enter(stance: Stance, fadeIn: boolean): void {
    this.pointers.release();
    this.view.enter(ROOMS[this.context.session.state.room], stance, { fadeIn });
    this.#tuneClock();
  }

  #showSolved(index: number, gained: readonly Item[]): void {
    const { t, text, session, sound, messages, dialogs } = this.context;
    const reward = gained.find(({ kind }) => kind === 'reward');
    const foundKey = gained.some(({ kind }) => kind === 'key');
    const receipt = reward ? ` ${t('received', { item: itemName(this.context, reward) })}` : '';
    const success = text(session.level.puzzles[index]?.success ?? t('right') + receipt);
    dialogs.close();
    messages.show(foundKey ? `${success} ${t('boxOpened')}` : success);
    sound.play(foundKey ? 'unlock' : 'right');
    vibrate(20);
    const lockbox = this.view.walker.room.furnishings.find(({ kind }) => kind === 'lockbox');
    const centre = (foundKey ? lockbox : undefined) ?? this.#examined;
    if (centre) this.view.celebrate(centre, foundKey ? 1.2 : 0.8);
    if (foundKey) this.view.openLockbox();
  }

  #showEscape(): void {
    const { t, session, sound, messages, dialogs } = this.context;
    sound.play('escape');
    vibrate([15, 60, 15]);
    messages.clear();
    messages.announce(`${t('escaped')} ${t('finalScore')} ${session.score}`);
    this.view.openExit();
    if (this.#examined) this.view.celebrate(this.#examined, 2.2);
    this.#celebration.start(() => dialogs.open(escapePanel(this.context)));
  }

  #footfall(isLanding: boolean): void {
    this.#isLeftFoot = !this.#isLeftFoot;
    const rate = isLanding ? 0.7 : this.#isLeftFoot ? 0.93 : 1.06;
    this.context.sound.play('step', { rate, volume: isLanding ? 1 : 0.7 });
    this.#tuneClock();
  }

  /** The clock ticks louder as she nears it, and faintly from the other rooms. */
  #tuneClock(): void {
    const { room, x, z } = this.view.walker;
    const clock = room.furnishings.find(({ kind }) => kind === 'clock');
    const distance = clock ? Math.hypot(clock.x - x, clock.z - z) : 30;
    this.context.sound.loop('clock', { volume: 3 / (3 + distance) });
  }
}

export default defineGame<RoomSpec>({
  rules,
  strings,
  sounds,
  styles: [overlayStyles, panelStyles],
  read: (text) => readScenario(text === undefined ? builtIn : parseJson(text)),
  create: (context) => new MysteryRoomGame(context),
});
