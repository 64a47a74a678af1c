import type { GameTypes, Session, Step } from '../model/index.js';
import type { Tween, Tweens } from '../stage/index.js';
import type { Play } from './play.js';

/** How one move looks. */
export interface Act<Move> {
  readonly seconds: number;
  /** How many times as fast it runs just now. */
  speed?(): number;
  /** `progress` runs from 0 to 1. */
  show(progress: number): void;
  /** Once it has been seen: the move to commit in its place, if that waits for background work. */
  amend?(): Move | Promise<Move>;
  ended?(how: 'seen' | 'dropped'): void;
}

export interface Actor<T extends GameTypes> {
  /** Needed by a game that uses `moves`. */
  act?(step: Step<T>): Act<T['move']> | undefined;
  /** Shows that a move is not possible. */
  refuse?(move: T['move']): void;
}

interface Performance<T extends GameTypes> {
  readonly step: Step<T>;
  readonly act: Act<T['move']>;
  clock: Tween;
  /** It has been seen to its end, and waits for that frame to be over. */
  isSeen?: boolean;
  readonly commit: () => void;
  /** The one move that was asked for meanwhile. */
  next?: T['move'];
}

/**
 * Acts a move out, and then commits it, so that `game-win` comes when the ball reaches the exit.
 *
 * | In mid-move                   | A move             | A trial                            |
 * | ----------------------------- | ------------------ | ---------------------------------- |
 * | Another move                  | Queues one         | Ignores it                         |
 * | Pause, or leaving the page    | Stands still       | Stands still                       |
 * | Undo, redo or a hint          | Is committed first | Is dropped, if they change a thing |
 * | Restart, a level, new content | Is dropped         | Is dropped                         |
 */
export class Moves<T extends GameTypes> {
  #current: Performance<T> | undefined;

  constructor(
    private readonly session: Session<T>,
    private readonly play: Pick<Play, 'active' | 'running' | 'send'>,
    private readonly tweens: Tweens,
    private readonly afterFrame: (work: () => void) => void,
    private readonly actor: () => Actor<T>,
    private readonly onTrial: () => void,
  ) {}

  get acting(): boolean {
    return this.#current !== undefined;
  }

  make(move: T['move'], delay = 0): void {
    if (this.session.won) return;
    if (this.#current) return void (this.#current.next ??= move);
    const step = this.session.preview(move);
    const act = step && this.actor().act?.(step);
    if (!act) return this.actor().refuse?.(move);
    const clock = this.tweens.add({
      delay,
      seconds: act.seconds,
      speed: () => act.speed?.() ?? 1,
      update: (progress) => act.show(progress),
      done: () => this.#commitSoon(current),
    });
    const commit = (): void => this.#settle(current, act.amend?.() ?? move);
    const current: Performance<T> = (this.#current = { step, act, clock, commit });
    this.play.send('act');
    if (step.trial) this.onTrial();
  }

  /** Commits the move at once, and none after it. A trial goes on. */
  hurry(): void {
    const current = this.#current;
    if (!current || current.step.trial) return;
    current.next = undefined;
    current.clock.finish();
    this.#commitIfSeen(current);
  }

  drop(): void {
    this.#end('dropped');
  }

  /** Not within the frame, which the save and the page's listeners would hold up. */
  #commitSoon(current: Performance<T>): void {
    current.isSeen = true;
    this.afterFrame(() => {
      if (this.play.running) this.#commitIfSeen(current);
      else if (this.#current === current && current.isSeen)
        current.clock = this.tweens.add({ seconds: 0, done: () => this.#commitSoon(current) });
    });
  }

  #commitIfSeen(current: Performance<T>): void {
    if (this.#current !== current || !current.isSeen) return;
    current.isSeen = false;
    current.commit();
  }

  #settle(current: Performance<T>, move: T['move']): void {
    if (move instanceof Promise) {
      return void move.then((amended: unknown) => {
        // On the game's clock, so that a paused game is not won behind its menu.
        const done = (): void => this.#settle(current, amended);
        if (this.#current === current) current.clock = this.tweens.add({ seconds: 0, done });
      });
    }
    const before = this.session.state;
    this.#end('seen');
    const step = this.session.play(move);
    // After a surprise, or a listener's own change, the next move is not one that is still meant.
    const isPlain = step && !step.trial && !step.loss && step.state !== before;
    const goesOn = isPlain && this.play.active && this.session.state === step.state;
    if (goesOn && current.next !== undefined) this.make(current.next);
  }

  #end(how: 'seen' | 'dropped'): void {
    const current = this.#current;
    this.#current = undefined;
    current?.clock.cancel();
    current?.act.ended?.(how);
    this.play.send('settle');
  }
}
