import type { TemplateResult } from 'lit';
import { Ceremony, levelHudStyles, levelStyles } from '../../core/hud/index.js';
import { DIRECTION_KEYS, letterOf, swipes, vibrate } from '../../core/input/index.js';
import { DIRECTIONS, isDirection, tipFor, type Change } from '../../core/model/index.js';
import { runInSlices, type Game, type GameDefinition } from '../../core/runtime/index.js';
import { boardOf } from './rules/board.js';
import { levels } from './content/levels.js';
import { generateLevel } from './rules/generator.js';
import { hud, tallyOf } from './hud/index.js';
import { Mover } from './scene/roll.js';
import { DIRECTION_NAMES, Narrator } from './hud/narrator.js';
import { readContent } from './content/read.js';
import { rules, type RoadTypes } from './rules/index.js';
import { BoardView } from './scene/board-view.js';
import { resolveSeed } from './rules/seed.js';
import type { Slide } from './rules/slide.js';
import { shortestRoute } from './rules/solver.js';
import { sounds } from './sounds.js';
import type { RoadContext, RoadSpec } from './spec.js';
import { strings } from './locales/index.js';
import { styles } from './hud/styles.js';
import { TIPS, type Tip } from './hud/tips.js';

const CELEBRATION_SECONDS = 0.9;

class RoadBlocksGame implements Game<RoadSpec> {
  readonly view: BoardView;
  readonly pointers = swipes((direction) => this.#mover.push(direction));
  readonly #mover: Mover;
  readonly #narrator: Narrator;
  readonly #ceremony: Ceremony;
  /** A shortest way from where the ball is; null when the exit is out of reach. */
  #route: string | null = null;
  #tip: Tip | undefined;

  constructor(private readonly context: RoadContext) {
    this.view = new BoardView(context.stage);
    this.#narrator = new Narrator(context);
    this.#ceremony = new Ceremony(context, {
      seconds: CELEBRATION_SECONDS,
      describe: () =>
        this.#narrator.describeLevel() + (this.#tip ? ` ${context.t(this.#tip)}` : ''),
      tally: () => tallyOf(context),
    });
    this.#mover = new Mover(context, this.view.acting, () => {
      this.#clearGuides();
      context.messages.clear();
    });
  }

  hud(): TemplateResult {
    return hud(this.context, {
      stuck: this.#route === null,
      tip: this.#tip,
      isOver: this.#ceremony.isOver,
    });
  }

  show(change: Change<RoadTypes>): void {
    if (change.cause === 'hint') return;
    const { session, sound, messages, running } = this.context;
    const { position } = session.state;
    this.#route = session.won ? '' : shortestRoute(boardOf(session.level.grid), position);
    this.#clearGuides();

    if (change.cause === 'move') return this.#showMove(change.step.effects);
    if (change.cause === 'undo' || change.cause === 'redo') {
      messages.clear();
      this.view.acting.placeBall(position, true);
      sound.play('rewind', { rate: change.cause === 'undo' ? 1 : 1.3 });
      return this.#announceBall();
    }
    this.#mover.cancel();
    this.#tip =
      session.levelIndex === 0 ? 'tipMove' : tipFor(TIPS, session.levels, session.levelIndex);
    if (this.#tip === 'tipMove' && session.state.moves === '')
      this.view.ways = DIRECTIONS.flatMap((way) => session.preview(way)?.effects ?? []);
    this.view.open(session.level.grid, position, { animated: running, won: session.won });
    this.#ceremony.open();
  }

  activityChanged(): void {
    this.#ceremony.introduce();
  }

  hint(): boolean {
    const { session, sound, messages, t } = this.context;
    const direction = this.#route?.charAt(0) ?? '';
    if (!isDirection(direction) || !session.canHint) return false;
    const isShowing = this.view.hint !== undefined;
    this.view.hint = session.preview(direction)?.effects;
    sound.play('hint');
    messages.show(t('hintMove', { direction: t(DIRECTION_NAMES[direction]) }));
    // Asking again for the move that is already shown costs nothing.
    return isShowing || session.spendHint();
  }

  keyDown(event: KeyboardEvent): boolean {
    const { session, commands, messages } = this.context;
    const direction = DIRECTION_KEYS[event.code];
    if (direction && event.shiftKey && event.code.startsWith('Arrow')) {
      messages.announce(this.#narrator.inspect(direction));
      this.view.cursor = this.#narrator.cursor;
    } else if (direction) {
      if (!event.repeat) this.#mover.push(direction);
    } else if (letterOf(event) === 'r') {
      if (!event.repeat) commands.restart();
    } else if (event.key === 'Enter' && session.won) {
      commands.nextLevel();
    } else {
      return false;
    }
    return true;
  }

  finishMove(): void {
    this.#mover.finish();
  }

  #clearGuides(): void {
    this.view.hint = this.view.cursor = this.#narrator.cursor = undefined;
    this.view.ways = [];
  }

  #showMove(slide: Slide): void {
    const { session, sound, messages, t } = this.context;
    this.view.acting.arrive(slide, session.state.position);
    switch (slide.outcome) {
      case 'stopped':
        return this.#announceBall();
      case 'won':
        sound.play('chime');
        return this.#ceremony.celebrate();
      case 'trapped':
        sound.play('zap');
        vibrate([30, 40, 30]);
        return messages.show(t('trapped'));
      case 'endless':
        sound.play('rewind');
        return messages.show(t('endless'));
    }
  }

  #announceBall(): void {
    const warning = this.#route === null ? ` ${this.context.t('stuck')}` : '';
    this.context.messages.announce(this.#narrator.describeBall() + warning);
  }
}

export default {
  rules,
  strings,
  sounds,
  styles: [levelStyles, levelHudStyles, styles],
  async read(text, { options: { seed, difficulty }, signal }) {
    if (text !== undefined) return runInSlices(readContent(text), signal);
    if (seed === undefined) return { levels };
    return {
      levels: [await runInSlices(generateLevel(resolveSeed(seed, new Date()), difficulty), signal)],
    };
  },
  create: (context) => new RoadBlocksGame(context),
} satisfies GameDefinition<RoadSpec>;
