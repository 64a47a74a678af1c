import { html, type TemplateResult } from 'lit';
import { textButton, type Dialog } from '../../hud/index.js';
import { findCodes, type Change, type FoundCode, type GameTypes } from '../../model/index.js';
import type { FeatureInPlay, GameContext } from '../../runtime/index.js';
import { isResultLink } from './link.js';
import type { Outcome } from './outcome.js';
import { HandInPanel, type PanelContext } from './panel.js';

const ICON = 'M4.5 14v5.5h15V14M12 15V4.5M7.5 9 12 4.5 16.5 9';
/** For a game that shows its result on the board, in no dialog. Longer than any celebration. */
const LOOKING_SECONDS = 3.5;

/** Decides when the panel opens: at the end, on coming back without a code, and from its button. */
export class HandIn implements FeatureInPlay {
  readonly hud = { handInButton: (): TemplateResult => this.button() };
  readonly #context: GameContext & PanelContext;
  /** Only in memory, as the next pupil may use this browser. */
  readonly #typed = { name: '' };
  readonly #dressed = new WeakSet<Dialog>();
  #isDue = false;
  #hasBegun = false;
  #wait: { cancel(): void } | undefined;

  constructor(
    context: GameContext,
    private readonly outcome: Outcome,
    private readonly target: string,
  ) {
    this.#context = context as GameContext & PanelContext;
  }

  button(win?: Dialog): TemplateResult {
    const { t, commands } = this.#context;
    const onClick = (): void => {
      commands.resume();
      this.#open(win);
    };
    return textButton({ label: t('handIn'), icon: ICON, kind: 'more hand-in-button', onClick });
  }

  changed(change: Change<GameTypes>): void {
    const { cause } = change;
    const hasJustWon = cause === 'move' && change.won;
    const { session, stage } = this.#context;
    this.outcome.follow(session, hasJustWon);
    if (cause === 'open' || cause === 'restore') this.#wait?.cancel();
    if (!session.complete) this.#isDue = false;
    else if (hasJustWon) {
      this.#isDue = true;
      this.#wait = stage.tweens.add({
        seconds: LOOKING_SECONDS,
        done: () => this.#isDue && !this.#context.dialogs.current && this.#open(),
      });
    }
  }

  rendered(): void {
    const { play, dialogs } = this.#context;
    const win = dialogs.current;
    if (!play.running) return;
    if (win?.isWin && this.#context.session.complete) {
      if (this.#isDue) this.#open(this.#withButton(win));
      else if (!this.#dressed.has(win)) dialogs.open(this.#withButton(win));
    } else if (!this.#hasBegun && !win) this.#begin();
  }

  /** A result's link shows that result. A pupil who left before taking the code is asked again. */
  #begin(): void {
    this.#hasBegun = true;
    const [linked] = isResultLink(location.hash) ? findCodes(location.hash) : [];
    if (linked?.result) this.#open(undefined, linked);
    else if (this.outcome.isOwed && !this.#isDue) this.#open();
  }

  /** The game's win screen, with a way back to the code. */
  #withButton(win: Dialog): Dialog {
    const dressed: Dialog = {
      name: win.name,
      isWin: true,
      title: () => win.title(),
      crown: win.crown?.bind(win),
      keyDown: win.keyDown?.bind(win),
      closed: win.closed?.bind(win),
      body: () => html`${win.body()} ${this.button(dressed)}`,
    };
    this.#dressed.add(dressed);
    return dressed;
  }

  #open(win?: Dialog, linked?: FoundCode): void {
    const { session, dialogs, commands } = this.#context;
    this.#isDue = false;
    this.#hasBegun = true;
    const { level, won } = session;
    const panel = new HandInPanel(this.#context, {
      result: linked?.result ?? this.outcome.of(session),
      typed: linked?.result ?? this.#typed,
      linkedCode: linked?.code,
      target: this.target,
      win,
      gaveCode: () => {
        this.outcome.noteCode();
        commands.save();
      },
      // A restart closes the panel too, and then there is no win to go back to.
      closed: () =>
        queueMicrotask(() => {
          if (win && !dialogs.current && session.level === level && session.won === won)
            dialogs.open(win);
        }),
    });
    dialogs.open(panel);
  }
}
