import { shownPar, winPanel, type BoardContext, type Tally } from '../hud/index.js';
import { vibrate } from '../input/index.js';
import { Celebration } from './celebration.js';
import type { GameContext } from './game.js';

type Context = BoardContext &
  Pick<GameContext, 'session' | 'play' | 'stage' | 'dialogs' | 'messages' | 'commands' | 'daily'>;

export interface LevelFlowPlan {
  /** How long the scene celebrates before the win panel covers it. */
  seconds: number;
  /** What a screen reader says of the open level. */
  describe(): string;
  tally(): Tally;
}

/** How a level on a grid begins and ends: it is read out once play runs, and its win is celebrated. */
export class LevelFlow {
  readonly #celebration: Celebration;
  #isIntroduced = false;

  constructor(
    private readonly context: Context,
    private readonly plan: LevelFlowPlan,
  ) {
    this.#celebration = new Celebration(context, plan.seconds);
  }

  /** The level is won and its panel has been closed, so the HUD offers the way on. */
  get isOver(): boolean {
    const { session, dialogs } = this.context;
    return session.won && !this.#celebration.isOn && !dialogs.current;
  }

  open(): void {
    this.#celebration.cancel();
    this.#isIntroduced = false;
    this.introduce();
  }

  introduce(): void {
    if (this.#isIntroduced || !this.context.play.running) return;
    this.#isIntroduced = true;
    this.context.messages.announce(this.plan.describe());
  }

  celebrate(): void {
    const { session, messages, dialogs, t } = this.context;
    vibrate([15, 60, 15]);
    messages.announce(`${t('cleared')}. ${t('score')} ${session.score}.`);
    const panel = winPanel(this.context, {
      title: () => t(session.score === 100 ? 'perfect' : 'cleared'),
      figures: () => {
        const tally = this.plan.tally();
        return [
          [tally.label, tally.count],
          [t('par'), shownPar(tally)],
        ];
      },
    });
    this.#celebration.start(() => dialogs.open(panel));
  }
}
