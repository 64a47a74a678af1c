import type { GameDetail, GameDetails, Report } from '../model/index.js';

type Events = { [Type in keyof GameDetails]: CustomEvent<GameDetails[Type]> };
export interface GameEventMap extends Events {}

declare global {
  // The events bubble, so elements, documents and windows all hear them.
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}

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
