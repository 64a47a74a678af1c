import type { CSSResult, TemplateResult } from 'lit';
import { Sound } from '../audio/index.js';
import { Failure, type Handover, type Host, type SaveSlot } from '../element/index.js';
import { hudStyles, screen } from '../hud/index.js';
import type { Change, GameSave, GameTypes, Job, Session } from '../model/index.js';
import { Stage } from '../stage/index.js';
import { Commands } from './commands.js';
import { Dialogs } from './dialogs.js';
import type { Game, GameContext, GameDefinition, GameSpec } from './game.js';
import { InputRouter } from './input-router.js';
import { Messages } from './messages.js';
import { Reporter } from './reporter.js';
import { Saver } from './saver.js';
import { askedLevelOf, maxHintsOf, volumeOf } from './settings.js';
import { runInSlices } from './slices.js';

/** Below this, Play opens the game expanded. */
const SMALLEST_PLAYABLE = { width: 280, height: 260 };

/** One game on a page plays at a time. */
let playing: Runtime | undefined;

/** A loaded game: joins its session, stage, sound, input and HUD, and knows whether it is playing. */
export class Runtime implements GameContext {
  readonly stage: Stage;
  readonly sound: Sound<string>;
  readonly commands: Commands<GameTypes>;
  readonly dialogs = new Dialogs(() => this.#activityChanged());
  readonly messages = new Messages(() => this.refresh());
  readonly styles: readonly CSSResult[];
  readonly t: GameContext['t'];
  readonly text: GameContext['text'];

  readonly #host: Host;
  readonly #game: Game<GameSpec>;
  readonly #saver: Saver<GameTypes>;
  readonly #reporter: Reporter<GameTypes>;
  readonly #input: InputRouter;
  readonly #lifetime = new AbortController();
  readonly #waitingJobs: (() => void)[] = [];
  #started = false;
  #pausedBy: 'player' | 'page' | undefined;
  /** False from an autostart until the first touch. */
  #engaged = false;
  #language: string;

  constructor(
    host: Host,
    definition: GameDefinition<GameSpec>,
    readonly session: Session<GameTypes>,
    slot: SaveSlot,
    handover: Handover | undefined,
  ) {
    this.#host = host;
    this.#language = this.language;
    this.t = host.wording.t;
    this.text = host.wording.text;
    this.styles = [...hudStyles, ...definition.styles];
    this.stage = new Stage(host.surface(), (error) => host.fail(Failure.from(error)));
    this.sound = new Sound(definition.sounds);
    this.commands = new Commands(session, {
      isRunning: () => this.running,
      finishMove: () => this.#game.finishMove?.(),
      hint: () => this.#game.hint(),
      reset: () => this.#saver.forget(() => session.reset(this.#askedLevel ?? 0)),
    });

    this.#saver = new Saver(session, slot, host.warn);
    this.#applyAttributes();
    this.#saver.load();
    const isImported = handover && this.#saver.adopt(handover) && handover.imported;
    if (!isImported) this.#openFirstLevel();
    this.#reporter = new Reporter(session, (...reports) => host.fire(...reports));

    this.#input = new InputRouter(this, host.surface(), {
      game: () => this.#game,
      gesture: () => this.#onGesture(),
    });
    this.#game = definition.create(this);
    this.#game.show({ cause: 'restore' });
    session.onChange = (change) => this.#onChange(change);
  }

  get status(): 'ready' | 'playing' | 'won' {
    return !this.#started ? 'ready' : this.session.won ? 'won' : 'playing';
  }

  get paused(): boolean {
    return this.#pausedBy !== undefined;
  }

  get running(): boolean {
    return playing === this;
  }

  get active(): boolean {
    return this.running && !this.dialogs.current;
  }

  get engaged(): boolean {
    return this.#engaged;
  }

  get muted(): boolean {
    return this.#host.playerMuted ?? Boolean(this.#host.element.muted);
  }

  get expanded(): boolean {
    return this.#host.expander.expanded;
  }

  get options(): unknown {
    return this.#host.options();
  }

  get language(): string {
    return this.#host.wording.language;
  }

  get frame(): HTMLElement {
    return this.#host.frame();
  }

  get heldKeys(): ReadonlySet<string> {
    return this.#input.heldKeys;
  }

  get signal(): AbortSignal {
    return this.#lifetime.signal;
  }

  get handover(): Handover | undefined {
    return this.#saver.handover;
  }

  prepareFirstFrame(): Promise<void> {
    return this.stage.prepare(this.#game.view);
  }

  drawFirstFrame(): void {
    this.stage.show();
    if (this.#host.element.isConnected) this.connect();
    else this.disconnect();
    if (!this.muted) void this.sound.preload();
  }

  /** `engaged` is false for an autostart, which leaves sound, swipes and the screen alone. */
  start(engaged: boolean): void {
    this.#engaged ||= engaged;
    if (this.#started) return this.resume();
    if (!this.#host.element.isConnected || (!engaged && (playing || this.#isTooSmall))) return;
    this.#started = true;
    this.#play();
    this.#saver.flush();
    this.#reporter.started();
  }

  pause(by: 'player' | 'page' = 'player'): void {
    if (!this.running) return;
    playing = undefined;
    this.#pausedBy = by;
    this.#activityChanged();
    this.messages.announce(this.t('paused'));
    this.#host.fire({ type: 'game-pause' });
  }

  resume(): void {
    if (!this.paused || !this.#host.element.isConnected) return this.#activityChanged();
    this.#pausedBy = undefined;
    this.#play();
    this.#host.fire({ type: 'game-resume' });
  }

  toggleMuted(): void {
    this.#host.playerMuted = !this.muted;
    this.#applyAttributes();
    this.refresh();
  }

  toggleExpanded(): void {
    if (this.expanded) this.#host.expander.collapse();
    else void this.#host.expander.expand();
  }

  /** The expanded view has been left. */
  collapsed(): void {
    if (this.#isTooSmall) this.pause();
  }

  refresh(): void {
    this.#host.element.requestUpdate();
  }

  whenRendered(): Promise<unknown> {
    return this.#host.element.updateComplete;
  }

  inBackground<Result>(job: Job<Result>): Promise<Result> {
    return runInSlices(job, this.signal, async () => {
      if (!this.frame.isConnected) await new Promise<void>((goOn) => this.#waitingJobs.push(goOn));
    });
  }

  beginAttempt(): void {
    this.#reporter.continued();
  }

  saveNow(): boolean {
    return this.#saver.write();
  }

  importSave(save: GameSave): void {
    this.session.restore(save);
  }

  adopt(handover: Handover): void {
    this.#saver.adopt(handover);
  }

  warn(message: string): void {
    this.#host.warn('content', message);
  }

  async toBlob(): Promise<Blob> {
    const blob = await new Promise<Blob | null>((resolve) => this.stage.snapshot().toBlob(resolve));
    if (!blob) throw new Error('The picture could not be made.');
    return blob;
  }

  attributesChanged(levelChanged: boolean): void {
    this.#applyAttributes();
    this.#game.settingsChanged?.();
    const asked = levelChanged ? this.#askedLevel : undefined;
    if (asked !== undefined && asked !== this.session.levelIndex) this.session.open(asked);
    if (this.#started) this.#saver.flush();
    this.#reporter.check();
  }

  render(): TemplateResult {
    if (this.#language !== this.language) {
      this.#language = this.language;
      this.#game.settingsChanged?.();
    }
    const state = {
      started: this.#started,
      pausedBy: this.#pausedBy,
      onResume: () => this.resume(),
    };
    return screen(this, this.#game.hud(), state);
  }

  rendered(): void {
    this.stage.hudRendered();
    this.#game.rendered?.();
  }

  connect(): void {
    this.stage.connect();
    for (const goOn of this.#waitingJobs.splice(0)) goOn();
    window.addEventListener('storage', this.#onStorage);
  }

  /** The tag has left the page: nothing outside it may hold on to it, though it can come back. */
  disconnect(): void {
    this.pause('page');
    this.stage.disconnect();
    this.sound.release();
    this.messages.clear();
    window.removeEventListener('storage', this.#onStorage);
  }

  dispose(): void {
    if (this.running) playing = undefined;
    this.#lifetime.abort();
    this.session.onChange = undefined;
    this.stage.tweens.cancelAll();
    this.disconnect();
    this.#host.surface().replaceChildren();
  }

  #play(): void {
    playing?.pause('page');
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- the page's one playing game
    playing = this;
    this.#pull();
    if (this.#engaged && this.#isTooSmall) void this.#host.expander.expand();
    this.#activityChanged();
  }

  #activityChanged(): void {
    if (this.signal.aborted) return;
    this.#input.activityChanged();
    this.#game.activityChanged?.();
    this.stage.setLive(this.running);
    this.#applyAttributes();
    this.refresh();
  }

  #onChange(change: Change<GameTypes>): void {
    if (change.cause === 'open' || change.cause === 'restore') {
      this.dialogs.close();
      this.messages.clear();
    }
    this.#saver.noteChange(change);
    if (this.#started) this.#saver.flush();
    this.#game.show(change);
    this.stage.wake();
    this.refresh();
    this.#reporter.changed(change);
  }

  #onGesture(): void {
    if (!this.#started) return;
    if (!this.#engaged) {
      this.#engaged = true;
      this.#activityChanged();
    }
    this.sound.wake();
    if (this.running) this.stage.wake();
  }

  readonly #onStorage = (event: StorageEvent): void => {
    if (event.key === this.#saver.key) this.#pull();
  };

  #pull(): void {
    this.#saver.pull();
    this.#reporter.check();
    this.refresh();
  }

  #applyAttributes(): void {
    this.sound.setOutput(this.running && this.#engaged && !this.muted, volumeOf(this.#host));
    this.session.maxHints = maxHintsOf(this.#host);
  }

  get #askedLevel(): number | undefined {
    return askedLevelOf(this.#host, this.session.levelCount);
  }

  /** The level that the tag asks for, else where the player left off. A won one is not reopened. */
  #openFirstLevel(): void {
    const { session } = this;
    const asked = this.#askedLevel;
    const isOver = session.won && !session.rules.keepsWork;
    if (asked !== undefined && (isOver || asked !== session.levelIndex)) session.open(asked);
    else if (isOver) this.commands.nextLevel();
  }

  get #isTooSmall(): boolean {
    const { clientWidth: width, clientHeight: height } = this.#host.surface();
    const isTiny = width < SMALLEST_PLAYABLE.width || height < SMALLEST_PLAYABLE.height;
    return width > 0 && (isTiny || this.#game.isCramped?.(width, height) === true);
  }
}
