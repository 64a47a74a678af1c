/**
 * The state of play. `acting`: a move is being shown. `asking`: a dialog is open. `paused` is the
 * player's doing, and `away` the page's. `back` leads to whatever was left unfinished.
 */
const MOVES: Record<PlayState, Partial<Record<PlayMove, PlayState | 'back'>>> = {
  ready: { start: 'back', end: 'ended' },
  playing: { act: 'acting', ask: 'asking', pause: 'paused', leave: 'away', end: 'ended' },
  acting: { settle: 'playing', ask: 'asking', pause: 'paused', leave: 'away', end: 'ended' },
  asking: { answer: 'back', pause: 'paused', leave: 'away', end: 'ended' },
  paused: { resume: 'back', end: 'ended' },
  away: { resume: 'back', end: 'ended' },
  ended: {},
};

export type PlayState = 'ready' | 'playing' | 'acting' | 'asking' | 'paused' | 'away' | 'ended';
type PlayMove =
  'start' | 'act' | 'settle' | 'ask' | 'answer' | 'pause' | 'leave' | 'resume' | 'end';

export const isRunning = (state: PlayState): boolean =>
  state === 'playing' || state === 'acting' || state === 'asking';

export interface PlayOwner {
  unfinished(): 'asking' | 'acting' | undefined;
  changed(from: PlayState, to: PlayState): void;
}

/** One game on a page runs at a time. */
const running = new Set<Play>();

export class Play {
  #state: PlayState = 'ready';
  #engaged = false;

  constructor(private readonly owner: PlayOwner) {}

  static get anyRunning(): boolean {
    return running.size > 0;
  }

  get state(): PlayState {
    return this.#state;
  }

  /** Frames are drawn, and tweens run. */
  get running(): boolean {
    return isRunning(this.#state);
  }

  /** The player's input goes to the game. */
  get active(): boolean {
    return this.#state === 'playing' || this.#state === 'acting';
  }

  get paused(): boolean {
    return this.#state === 'paused' || this.#state === 'away';
  }

  /** False from an autostart until the first touch. Sound and swipes wait for it. */
  get engaged(): boolean {
    return this.#engaged;
  }

  engage(): void {
    if (this.#engaged) return;
    this.#engaged = true;
    if (this.running) this.owner.changed(this.#state, this.#state);
  }

  /** A move that the present state does not have is ignored. */
  send(move: PlayMove): void {
    if (!this.running && MOVES[this.#state][move] === 'back')
      for (const other of running) other.send('leave');
    // Read only now, as a listener to the other game's pause may have moved this one.
    const from = this.#state;
    const next = MOVES[from][move];
    if (!next) return;
    const to = (this.#state = next === 'back' ? (this.owner.unfinished() ?? 'playing') : next);
    running[isRunning(to) ? 'add' : 'delete'](this);
    this.owner.changed(from, to);
  }
}
