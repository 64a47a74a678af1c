import type { TemplateResult } from 'lit';
import { levelHudStyles, levelStyles } from '../../core/hud/index.js';
import { vibrate, type PointerHandlers } from '../../core/input/index.js';
import {
  levelPlace,
  sizeOf,
  tipFor,
  type Change,
  type Direction,
  type Step,
} from '../../core/model/index.js';
import {
  LevelFlow,
  defineGame,
  type Act,
  type Game,
  type GameContext,
} from '../../core/runtime/index.js';
import { levels } from './content/levels.js';
import { pressKey, type Actions } from './input/index.js';
import { Pointing } from './input/pointing.js';
import { hud, tallyOf } from './hud/index.js';
import { Narrator } from './hud/narrator.js';
import { ParSearch } from './rules/par-search.js';
import { readContent, STEPS_ON_LOADING, unsolvable } from './content/read.js';
import { Planner } from './input/planner.js';
import { rules, type ArrowMove, type ArrowTypes } from './rules/index.js';
import { hintName, nextHint, type Hint } from './rules/hint.js';
import { runOf, type Run } from './rules/run.js';
import { runAlong } from './scene/run.js';
import { BoardView } from './scene/board-view.js';
import { themeOf } from './scene/palette.js';
import type { Verdict } from './rules/solver.js';
import { sounds } from './sounds.js';
import type { ArrowSpec } from './spec.js';
import { strings } from './locales/index.js';
import { styles } from './hud/styles/index.js';
import { firstLevelTip, loneLevelTip, TIPS, type Tip } from './hud/tips.js';

const CELEBRATION_SECONDS = 1.25;
/** The last hint's arrow is seen to land before the cube sets off. */
const DEMONSTRATION_DELAY = 0.7;
const RUN: ArrowMove = { type: 'run', par: null };

class ArrowPathwayGame implements Game<ArrowSpec>, Actions {
  readonly pointers: PointerHandlers;
  fast = false;
  readonly #narrator: Narrator;
  readonly #planner: Planner;
  readonly #search: ParSearch;
  readonly #flow: LevelFlow;
  #tip: Tip | undefined;

  constructor(
    private readonly context: GameContext<ArrowSpec>,
    readonly view: BoardView,
  ) {
    this.#narrator = new Narrator(context);
    this.#planner = new Planner(context, this.#narrator, () => this.#showPlanning());
    this.#search = new ParSearch(context.inBackground, (verdict) => this.#onVerdict(verdict));
    this.#flow = new LevelFlow(context, {
      seconds: CELEBRATION_SECONDS,
      describe: () =>
        this.#narrator.describeLevel(this.#search.par) +
        (this.#tip ? ` ${context.t(this.#tip)}` : ''),
      tally: () => tallyOf(context, this.#search),
    });
    this.pointers = new Pointing(this, this.#planner, this.view);
  }

  get isPlanning(): boolean {
    return !this.context.moves.acting && !this.context.session.won;
  }

  get #shownTip(): Tip | undefined {
    const { level, levelIndex, state } = this.context.session;
    const isHolding = this.#planner.held !== undefined;
    if (level.isGenerated ?? this.context.daily)
      return loneLevelTip(this.context.session, isHolding);
    return levelIndex === 0 ? firstLevelTip(level, state.plan, isHolding) : this.#tip;
  }

  get #nextHint(): Hint | undefined {
    const { level, state } = this.context.session;
    const { verdict } = this.#search;
    const isOnOffer = verdict?.kind === 'solved' && this.isPlanning;
    return isOnOffer ? nextHint(level, state.plan, verdict.plans) : undefined;
  }

  hud(): TemplateResult {
    return hud(this.context, this, {
      planner: this.#planner,
      narrator: this.#narrator,
      search: this.#search,
      hint: this.#nextHint,
      tip: this.#shownTip,
      isOver: this.#flow.isOver,
    });
  }

  show(change: Change<ArrowTypes>): void {
    const { sound, messages } = this.context;
    const run = change.cause === 'move' ? change.step.effects : undefined;
    this.#planner.held = undefined;
    if (run) this.#showEnding(run);
    else if (change.cause === 'open' || change.cause === 'restore') this.#openLevel();
    if (!run) messages.clear();
    if (change.cause === 'undo' || change.cause === 'redo') {
      sound.play('lift', { rate: change.cause === 'undo' ? 0.85 : 1.2 });
      messages.announce(this.#narrator.describeTray());
    }
    this.#showPlanning();
  }

  act({ effects: run }: Step<ArrowTypes>): Act<ArrowMove> | undefined {
    const { messages, t } = this.context;
    if (!run) return undefined;
    const look = runAlong(this.context, this.view, run, () => this.fast);
    this.#planner.held = undefined;
    this.#showPlanning();
    messages.clear();
    messages.announce(t('running'));
    return {
      ...look,
      amend: () => this.#scoredRun(run),
      ended: (how) => {
        this.#narrator.trail = this.view.trail;
        if (how === 'dropped') this.view.returnToStart();
      },
    };
  }

  playChanged(): void {
    this.#flow.introduce();
  }

  /** Too narrow for the tray to stand beside the board, and too low for it to go below. */
  isCramped(width: number, height: number): boolean {
    return width < 420 && height < 380;
  }

  rendered(): void {
    const { width, height } = sizeOf(this.context.session.level.grid);
    const hud = this.context.screen.frame.querySelector<HTMLElement>('.hud');
    hud?.style.setProperty('--board-aspect', String(width / height));
  }

  keyDown(event: KeyboardEvent): boolean {
    return pressKey(event, this.context, this, this.#planner);
  }

  closePanel(): boolean {
    return this.#planner.release();
  }

  hint(): boolean {
    const { session, sound, messages } = this.context;
    const hint = this.#nextHint;
    if (!hint || !(session.canHint || session.hasPaidFor(hintName(hint)))) return false;
    const { plan, added, isLast } = hint;
    // With nothing to add or take away it does no more than GO, and so costs nothing.
    if (added || plan.length < session.state.plan.length) {
      session.spendHint({ move: { type: 'arrange', plan }, name: hintName(hint) });
      // A listener may have opened another level.
      if (session.state.plan !== plan) return true;
    }
    sound.play('hint');
    if (isLast) this.context.moves.make(RUN, DEMONSTRATION_DELAY);
    if (added) {
      this.#planner.snap();
      this.view.spotlight(added);
      messages.announce(this.#narrator.describePlaced(added));
    }
    return true;
  }

  choose(arrow: Direction): void {
    if (this.isPlanning) this.#planner.choose(arrow);
  }

  goOrStop(): void {
    const { moves, sound, messages, t } = this.context;
    if (this.isPlanning) {
      sound.play('go');
      return moves.make(RUN);
    }
    if (!moves.acting) return;
    moves.drop();
    sound.play('lift');
    messages.announce(t('stopped'));
  }

  resetLevel(): void {
    const { session, commands, moves, sound, messages, t } = this.context;
    if (session.won) return commands.restart();
    moves.drop();
    this.#planner.release();
    sound.play('lift');
    if (session.state.plan.length === 0) return messages.announce(t('allReturned'));
    this.#planner.arrange([]);
    messages.offerUndo(t('allReturned'), commands.undo);
  }

  toggleFast(): void {
    this.fast = !this.fast;
    this.context.screen.refresh();
  }

  #openLevel(): void {
    const { session, play } = this.context;
    const { level, levelIndex, state } = session;
    this.#planner.cursor = undefined;
    this.#narrator.trail = [];
    this.#tip = tipFor(TIPS, session.levels, levelIndex);
    this.#search.open(level);
    this.view.open(level.grid, state.plan, themeOf(level, levelIndex), play.running);
    if (session.won) this.view.showWon(runOf(level.grid, state.plan));
    this.#flow.open();
  }

  #showPlanning(): void {
    const { held } = this.#planner;
    const cursor = this.isPlanning ? this.#planner.cursor : undefined;
    const { level, state } = this.context.session;
    const strides = this.#shownTip === 'tipPlace' ? runOf(level.grid, state.plan).strides : [];
    const way = strides.map(({ from }) => from);
    this.view.showPlanning({ plan: state.plan, held, cursor, way });
    this.context.screen.refresh();
  }

  /** A win waits at the door until its par is known. */
  #scoredRun({ ending }: Run): ArrowMove | Promise<ArrowMove> {
    const scored = (): ArrowMove => ({ type: 'run', par: this.#search.par ?? null });
    if (ending !== 'won' || this.#search.verdict) return scored();
    this.context.messages.show(this.context.t('findingPar'));
    return this.#search.ended.then(scored);
  }

  #onVerdict({ kind }: Verdict): void {
    const { session } = this.context;
    this.context.screen.refresh();
    if (kind !== 'unsolvable') return;
    const place = levelPlace(session.levelIndex, session.level.name);
    this.context.warn(unsolvable(session.level, place).message);
  }

  #showEnding(run: Run): void {
    const { sound, messages, t } = this.context;
    this.view.endRun(run);
    if (run.ending !== 'won') {
      sound.play('womp');
      if (run.ending === 'spiked') sound.play('pop');
      vibrate([30, 40, 30]);
      messages.show(t(run.ending));
      return messages.announce(`${t(run.ending)} ${this.#narrator.describeEnd(run)}`);
    }
    sound.play('success');
    messages.clear();
    this.#flow.celebrate();
  }
}

export default defineGame<ArrowSpec>({
  rules,
  strings,
  sounds,
  styles: [levelStyles, levelHudStyles, ...styles],
  async read(text, { options: { seed, difficulty }, inSlices }) {
    if (text !== undefined) return inSlices(readContent(text, STEPS_ON_LOADING));
    if (seed === undefined) return { levels };
    const { generateLevel } = await import('./rules/generator.js');
    return { levels: [await inSlices(generateLevel(seed, difficulty))] };
  },
  daily: { levelOn: async (day) => (await import('./rules/generator.js')).dailyLevel(day) },
  *create(context) {
    return new ArrowPathwayGame(context, yield* BoardView.build(context.stage));
  },
});
