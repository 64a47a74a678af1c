import type { CommonWinDetail, GameDetail, GameDetails, Report } from '../model/index.js';

type Events = { [Type in keyof GameDetails]: CustomEvent<GameDetails[Type]> };
export interface GameEventMap extends Events {}

type Flat<Type> = { [Name in keyof Type]: Type[Name] };

/** One game's events, whose `game-win` has that game's figures and no others. */
export type EventsWith<Figures> = Omit<Events, 'game-win'> & {
  'game-win': CustomEvent<Flat<CommonWinDetail & Figures>>;
};

/** `addEventListener` and `removeEventListener`, knowing these events. */
export type Listening<OwnEvents> = (<Type extends keyof OwnEvents>(
  type: Type,
  listener: (this: HTMLElement, event: OwnEvents[Type]) => unknown,
  options?: boolean | AddEventListenerOptions,
) => void) &
  HTMLElement['addEventListener'];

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
