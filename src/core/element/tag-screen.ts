import type { Screen } from '../hud/index.js';
import { Expander } from './expander.js';
import { FocusKeeper } from './focus-keeper.js';
import type { GameAttributes } from './game-attributes.js';

export class TagScreen implements Screen {
  /** The player's own choice, which holds until the `muted` attribute next changes. */
  playerMuted: boolean | undefined;
  readonly expander: Expander;
  readonly focus: FocusKeeper;

  constructor(
    private readonly element: GameAttributes,
    onCollapse: () => void,
    private readonly onMute: () => void,
  ) {
    this.focus = new FocusKeeper(element, () => this.surface);
    this.expander = new Expander(element, () => this.frame, onCollapse);
  }

  get frame(): HTMLElement {
    return this.element.renderRoot.querySelector('.frame') as HTMLElement;
  }

  get surface(): HTMLElement {
    return this.frame.querySelector('.stage') as HTMLElement;
  }

  get muted(): boolean {
    return this.playerMuted ?? Boolean(this.element.muted);
  }

  get expanded(): boolean {
    return this.expander.expanded;
  }

  toggleMuted(): void {
    this.playerMuted = !this.muted;
    this.onMute();
    this.refresh();
  }

  toggleExpanded(): void {
    if (this.expanded) this.expander.collapse();
    else void this.expander.expand();
  }

  refresh(): void {
    this.element.requestUpdate();
  }

  whenRendered(): Promise<unknown> {
    return this.element.updateComplete;
  }
}
