/** What every event's `detail` has. */
export interface GameDetail {
  /** The tag's name. */
  game: string;
  /** From 1; 0 while no content is loaded. */
  level: number;
  score: number;
  total: number;
}

export interface GameScoreDetail extends GameDetail {
  delta: number;
}

export interface GameWinDetail extends GameDetail {
  hintsUsed: number;
  /** Each game adds figures of its own. */
  [figure: string]: unknown;
}

export interface GameLoseDetail extends GameDetail {
  reason: string;
}

export interface GameCompleteDetail extends GameDetail {
  /** The mean of the levels' best scores. */
  grade: number;
}

export type GameErrorCode = 'content' | 'fetch' | 'load' | 'webgl' | 'attribute' | 'save';

export interface GameErrorDetail extends GameDetail {
  code: GameErrorCode;
  message: string;
  fatal: boolean;
}

export interface GameEventMap {
  'game-ready': CustomEvent<GameDetail>;
  'game-start': CustomEvent<GameDetail>;
  'game-change': CustomEvent<GameDetail>;
  'game-score': CustomEvent<GameScoreDetail>;
  'game-win': CustomEvent<GameWinDetail>;
  'game-lose': CustomEvent<GameLoseDetail>;
  'game-complete': CustomEvent<GameCompleteDetail>;
  'game-pause': CustomEvent<GameDetail>;
  'game-resume': CustomEvent<GameDetail>;
  'game-error': CustomEvent<GameErrorDetail>;
}

declare global {
  // The events bubble, so elements, documents and windows all hear them.
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}

/** An event to fire, with what it adds to the common detail. */
export type Report = {
  [Type in keyof GameEventMap]: { type: Type } & Omit<
    GameEventMap[Type]['detail'],
    keyof GameDetail
  >;
}[keyof GameEventMap];

/** Fires events in order, even when a listener's own calls raise more of them. */
export class EventQueue {
  readonly #waiting: CustomEvent[] = [];
  #firing = false;

  constructor(
    private readonly target: EventTarget,
    private readonly commonDetail: () => GameDetail,
  ) {}

  fire(...reports: Report[]): void {
    for (const { type, ...extra } of reports) {
      const detail = { ...extra, ...this.commonDetail() };
      this.#waiting.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    }
    if (this.#firing) return;
    this.#firing = true;
    for (let event; (event = this.#waiting.shift());) this.target.dispatchEvent(event);
    this.#firing = false;
  }
}
