/**
 * Puts the parts together. Input asks `moves` for a move; `act` says how it looks; the core then
 * commits it, and `show` hears of the change.
 */
import type { TemplateResult } from 'lit';
import { levelTitle } from '../../core/hud/index.js';
import type { PointerHandlers } from '../../core/input/index.js';
import type { Change, Direction, Step } from '../../core/model/index.js';
import {
  LevelFlow,
  defineGame,
  type Act,
  type Game,
  type GameContext,
} from '../../core/runtime/index.js';
import { levels } from './content/levels.js';
import { readContent } from './content/read.js';
import { hud, styles, tallyOf } from './hud.js';
import { pointers, pressKey } from './input.js';
import { strings } from './locales/index.js';
import { bestMove, rules, type TrackTypes } from './rules/index.js';
import { TrackView } from './scene.js';
import { sounds } from './sounds.js';
import type { TrackSpec } from './spec.js';

const HOP_SECONDS = 0.2;
const CELEBRATION_SECONDS = 0.6;

class TrackGame implements Game<TrackSpec> {
  readonly view: TrackView;
  readonly pointers: PointerHandlers;
  readonly #flow: LevelFlow;

  constructor(private readonly context: GameContext<TrackSpec>) {
    this.view = new TrackView(context.stage);
    this.pointers = pointers(context);
    this.#flow = new LevelFlow(context, {
      seconds: CELEBRATION_SECONDS,
      describe: () => `${levelTitle(context)}. ${this.#position()}`,
      tally: () => tallyOf(context),
    });
  }

  hud(): TemplateResult {
    return hud(this.context, this.#flow.isOver);
  }

  keyDown(event: KeyboardEvent): boolean {
    return pressKey(event, this.context);
  }

  act({ effects: { from, to } }: Step<TrackTypes>): Act<Direction> {
    this.context.sound.play('hop');
    return { seconds: HOP_SECONDS, show: (progress) => this.view.hop(from, to, progress) };
  }

  refuse(): void {
    const { sound, messages, t } = this.context;
    this.view.bounce(-0.3);
    sound.play('bump');
    messages.announce(t('blocked'));
  }

  show({ cause }: Change<TrackTypes>): void {
    if (cause === 'hint') return;
    const { session, sound, messages } = this.context;
    messages.clear();
    this.view.place(session.state.tile, session.level.flag);
    if (cause === 'open' || cause === 'restore') return this.#flow.open();
    if (!session.won) return messages.announce(this.#position());
    this.view.bounce(0.5);
    sound.play('win');
    this.#flow.celebrate();
  }

  hint(): boolean {
    const { session, sound, messages, t } = this.context;
    if (!session.spendHint()) return false;
    sound.play('hint');
    messages.show(t(bestMove(session.level, session.state) === 'R' ? 'hintRight' : 'hintLeft'));
    return true;
  }

  playChanged(): void {
    this.#flow.introduce();
  }

  /** For a player who uses a screen reader. */
  #position(): string {
    const { session, t } = this.context;
    return t('position', { tile: session.state.tile, flag: session.level.flag });
  }
}

export default defineGame<TrackSpec>({
  rules,
  strings,
  sounds,
  styles,
  read: (text) => (text === undefined ? { levels } : readContent(text)),
  create: (context) => new TrackGame(context),
});
