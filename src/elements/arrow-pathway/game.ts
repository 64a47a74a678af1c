import type { TemplateResult } from 'lit';
import { Ceremony, levelHudStyles, levelStyles } from '../../core/hud/index.js';
import { vibrate, type PointerHandlers } from '../../core/input/index.js';
import { levelPlace, sizeOf, tipFor, type Change, type Direction } from '../../core/model/index.js';
import { runInSlices, type Game, type GameDefinition } from '../../core/runtime/index.js';
import { levels } from './content/levels.js';
import { pointerControls, pressKey, type Actions } from './input/index.js';
import { hud, tallyOf } from './hud/index.js';
import { Narrator } from './hud/narrator.js';
import { ParSearch } from './rules/par-search.js';
import { readContent, STEPS_ON_LOADING, unsolvable } from './content/read.js';
import { Planner } from './input/planner.js';
import { rules, type ArrowTypes } from './rules/index.js';
import { nextHint } from './rules/hint.js';
import { runOf, type Run } from './rules/run.js';
import { Runner } from './scene/run.js';
import { BoardView } from './scene/board-view.js';
import { themeOf } from './scene/palette.js';
import type { Verdict } from './rules/solver.js';
import { sounds } from './sounds.js';
import type { ArrowContext, ArrowSpec } from './spec.js';
import { strings } from './locales/index.js';
import { styles } from './hud/styles/index.js';
import { firstLevelTip, TIPS, type Tip } from './hud/tips.js';

const CELEBRATION_SECONDS = 1.25;
/** The last hint's arrow is seen to land before the cube sets off. */
const DEMONSTRATION_DELAY = 0.7;

class ArrowPathwayGame implements Game<ArrowSpec>, Actions {
  readonly view: BoardView;
  readonly pointers: PointerHandlers;
  readonly #narrator: Narrator;
  readonly #planner: Planner;
  readonly #runner: Runner;
  readonly #search: ParSearch;
  readonly #ceremony: Ceremony;
  #tip: Tip | undefined;

  constructor(private readonly context: ArrowContext) {
    this.view = new BoardView(context.stage);
    this.#narrator = new Narrator(context);
    this.#planner = new Planner(context, this.#narrator, () => this.#showPlanning());
    this.#runner = new Runner(context, this.view, () => this.#settleRun());
    this.#search = new ParSearch(context.signal, (verdict) => this.#onVerdict(verdict));
    this.#ceremony = new Ceremony(context, {
      seconds: CELEBRATION_SECONDS,
      describe: () =>
        this.#narrator.describeLevel(this.#search.par) +
        (this.#tip ? ` ${context.t(this.#tip)}` : ''),
      tally: () => tallyOf(context, this.#search),
    });
    this.pointers = pointerControls(this, this.#planner, this.view);
  }

  get isPlanning(): boolean {
    return !this.#runner.run && !this.context.session.won;
  }

  get #shownTip(): Tip | undefined {
    const { level, levelIndex, state } = this.context.session;
    const isHolding = this.#planner.held !== undefined;
    return levelIndex === 0 ? firstLevelTip(level, state.plan, isHolding) : this.#tip;
  }

  hud(): TemplateResult {
    return hud(this.context, this, {
      planner: this.#planner,
      narrator: this.#narrator,
      runner: this.#runner,
      search: this.#search,
      tip: this.#shownTip,
      isOver: this.#ceremony.isOver,
    });
  }

  show(change: Change<ArrowTypes>): void {
    const { sound, messages } = this.context;
    const run = change.cause === 'move' ? change.step.effects : undefined;
    this.#planner.held = undefined;
    if (run) this.#showEnding(run);
    else if (change.cause === 'open' || change.cause === 'restore') this.#openLevel();
    else this.#stop();
    if (!run) messages.clear();
    if (change.cause === 'undo' || change.cause === 'redo') {
      sound.play('lift', { rate: change.cause === 'undo' ? 0.85 : 1.2 });
      messages.announce(this.#narrator.describeTray());
    }
    this.#showPlanning();
  }

  activityChanged(): void {
    this.#ceremony.introduce();
  }

  /** Too narrow for the tray to stand beside the board, and too low for it to go below. */
  isCramped(width: number, height: number): boolean {
    return width < 420 && height < 380;
  }

  rendered(): void {
    const { width, height } = sizeOf(this.context.session.level.grid);
    const hud = this.context.frame.querySelector<HTMLElement>('.hud');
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
    const { verdict } = this.#search;
    if (verdict?.kind !== 'solved' || !session.canHint || !this.isPlanning) return false;
    const { plan, added, isLast } = nextHint(session.level, session.state.plan, verdict.plans);
    // With nothing to add or take away it does no more than GO, and so costs nothing.
    if (added || plan.length < session.state.plan.length) {
      session.spendHint({ type: 'arrange', plan });
      // A listener may have opened another level.
      if (session.state.plan !== plan) return true;
    }
    sound.play('hint');
    if (isLast) this.#go(DEMONSTRATION_DELAY);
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
    const { sound, messages, t } = this.context;
    if (this.isPlanning) {
      sound.play('go');
      return this.#go(0);
    }
    if (!this.#runner.run) return;
    this.#stop();
    sound.play('lift');
    messages.announce(t('stopped'));
  }

  resetLevel(): void {
    const { session, commands, sound, messages, t } = this.context;
    if (session.won) return commands.restart();
    this.#stop();
    this.#planner.release();
    if (session.state.plan.length > 0) this.#planner.arrange([]);
    sound.play('lift');
    messages.announce(t('allReturned'));
  }

  toggleFast(): void {
    this.#runner.toggleFast();
    this.context.refresh();
  }

  #openLevel(): void {
    const { session, running } = this.context;
    const { level, levelIndex, state } = session;
    this.#runner.stop();
    this.#planner.cursor = undefined;
    this.#narrator.trail = [];
    this.#tip = tipFor(TIPS, session.levels, levelIndex);
    this.#search.open(level);
    this.view.open(level.grid, state.plan, themeOf(level, levelIndex), running);
    if (session.won) this.view.showWon(runOf(level.grid, state.plan));
    this.#ceremony.open();
  }

  #showPlanning(): void {
    const { held, cursor } = this.#planner;
    const { level, state } = this.context.session;
    const strides = this.#shownTip === 'tipPlace' ? runOf(level.grid, state.plan).strides : [];
    const way = strides.map(({ from }) => from);
    this.view.showPlanning({ plan: state.plan, held, cursor, way });
    this.context.refresh();
  }

  #go(delay: number): void {
    const { session, messages, t } = this.context;
    const run = session.preview({ type: 'run', par: null })?.effects;
    if (!run) return;
    this.#planner.held = undefined;
    this.#runner.start(run, delay);
    this.#showPlanning();
    messages.clear();
    messages.announce(t('running'));
    this.context.beginAttempt();
  }

  #stop(): void {
    if (!this.#runner.run) return;
    this.#runner.stop();
    this.#narrator.trail = this.view.trail;
    this.view.returnToStart();
    this.context.refresh();
  }

  /** Plays a run that has been seen. A win waits at the door until the search has ended. */
  #settleRun(): void {
    const { session, messages, t } = this.context;
    const { run, arrived } = this.#runner;
    const { par } = this.#search;
    if (!arrived) return;
    if (run?.ending === 'won' && par === undefined) return messages.show(t('findingPar'));
    this.#runner.stop();
    session.play({ type: 'run', par: par ?? null });
  }

  #onVerdict({ kind }: Verdict): void {
    const { session, stage } = this.context;
    this.context.refresh();
    // On the game's clock, so that a paused game is not won behind its menu.
    if (this.#runner.arrived) stage.tweens.add({ seconds: 0, done: () => this.#settleRun() });
    if (kind !== 'unsolvable') return;
    const place = levelPlace(session.levelIndex, session.level.name);
    this.context.warn(unsolvable(session.level, place).message);
  }

  #showEnding(run: Run): void {
    const { sound, messages, t } = this.context;
    this.#narrator.trail = this.view.trail;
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
    this.#ceremony.celebrate();
  }
}

export default {
  rules,
  strings,
  sounds,
  styles: [levelStyles, levelHudStyles, ...styles],
  read: (text, { signal }) =>
    text === undefined ? { levels } : runInSlices(readContent(text, STEPS_ON_LOADING), signal),
  create: (context) => new ArrowPathwayGame(context),
} satisfies GameDefinition<ArrowSpec>;
