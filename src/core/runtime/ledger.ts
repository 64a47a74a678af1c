import type { Change, GameTypes, Session } from '../model/index.js';
import type { Handover, Host, SaveStore } from './host.js';
import { isRunning, type PlayState } from './play.js';
import { Reporter } from './reporter.js';
import { Saver } from './saver.js';
import { askedLevelOf } from './settings.js';

/** A session's outward side: it takes up stored progress, and keeps the save and the page abreast. */
export class Ledger {
  readonly saver: Saver<GameTypes>;
  readonly reporter: Reporter<GameTypes>;

  constructor(
    private readonly host: Host,
    private readonly session: Session<GameTypes>,
    private readonly store: SaveStore,
    handover: Handover | undefined,
  ) {
    this.saver = new Saver(session, store, host.warn);
    this.saver.load();
    const isImported = handover && this.saver.adopt(handover) && handover.imported;
    if (!isImported) this.#openFirstLevel();
    this.reporter = new Reporter(session, (...reports) => host.fire(...reports));
  }

  /** The save is written before `show` runs, and the page hears of the change after it. */
  record(change: Change<GameTypes>, show: () => void): void {
    this.saver.noteChange(change);
    this.#flush();
    show();
    this.reporter.changed(change);
  }

  playChanged(from: PlayState, to: PlayState): void {
    if (to === 'ended' || isRunning(from) === isRunning(to)) return;
    if (from !== 'ready')
      return this.host.fire({ type: isRunning(to) ? 'game-resume' : 'game-pause' });
    this.saver.flush();
    this.reporter.started();
  }

  attributesChanged(levelChanged: boolean): void {
    const asked = levelChanged ? this.#askedLevel : undefined;
    if (asked !== undefined && asked !== this.session.levelIndex) this.session.open(asked);
    this.#flush();
    this.reporter.check();
  }

  reset(): void {
    this.saver.forget(() => this.session.reset(this.#askedLevel ?? 0));
  }

  /** Takes in what other tags and tabs have saved. */
  pull(): void {
    this.saver.pull();
    this.reporter.check();
    this.host.screen.refresh();
  }

  followOtherTabs(follows: boolean): void {
    window[follows ? 'addEventListener' : 'removeEventListener']('storage', this.#onStorage);
  }

  readonly #onStorage = (event: Event): void => {
    if ((event as StorageEvent).key === this.store.key) this.pull();
  };

  /** Nothing is written before Play. */
  #flush(): void {
    if (this.reporter.hasStarted) this.saver.flush();
  }

  get #askedLevel(): number | undefined {
    return askedLevelOf(this.host, this.session.levelCount);
  }

  /** The level that the tag asks for, else where the player left off. A won one is not reopened. */
  #openFirstLevel(): void {
    const { session } = this;
    const asked = this.#askedLevel;
    const isOver = session.won && !session.rules.keepsWork;
    if (asked !== undefined && (isOver || asked !== session.levelIndex)) session.open(asked);
    else if (isOver) session.openNext();
  }
}
