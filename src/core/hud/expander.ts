import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** One game is expanded at a time. */
let expandedNow: Expander | undefined;
/** A request for full screen that overtook the last one's exit would be ended by it. */
let leaving: Promise<void> | undefined;
/** A request that overtook the last one would stack two games in full screen. */
let entering: Promise<void> | undefined;

/** Fills the screen with the game: by the Fullscreen API, else from the browser's top layer. */
export class Expander implements ReactiveController {
  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly frame: () => HTMLElement,
    private readonly onCollapse: () => void,
  ) {
    host.addController(this);
  }

  get expanded(): boolean {
    return expandedNow === this;
  }

  async expand(): Promise<void> {
    if (this.expanded) return;
    this.collapseOthers();
    this.#set(true);
    await (entering = this.#comeForward(entering));
  }

  async #comeForward(earlierRequest: Promise<void> | undefined): Promise<void> {
    await Promise.allSettled([earlierRequest]);
    await leaving;
    if (!this.expanded || this.#isFullscreen) return;
    const frame = this.frame();
    if (await enterFullscreen(frame)) {
      frame.addEventListener('fullscreenchange', this.#onFullscreenChange);
      if (expandedNow !== this) this.#leaveFullscreen();
    } else if (expandedNow === this && frame.isConnected) {
      // A popover escapes transformed and clipping ancestors, which `position: fixed` does not.
      frame.setAttribute('popover', 'manual');
      (frame as Partial<HTMLElement>).showPopover?.();
    }
  }

  collapse(): void {
    if (!this.expanded) return;
    this.#leaveFullscreen();
    this.frame().removeAttribute('popover');
    this.#set(false);
    if (!this.#isFullscreen) this.onCollapse();
  }

  collapseOthers(): void {
    if (!this.expanded) expandedNow?.collapse();
  }

  hostDisconnected(): void {
    this.collapse();
  }

  readonly #onFullscreenChange = (): void => {
    if (this.#isFullscreen) return;
    this.#set(false);
    this.onCollapse();
  };

  get #isFullscreen(): boolean {
    return Boolean((this.frame().getRootNode() as ShadowRoot).fullscreenElement);
  }

  #leaveFullscreen(): void {
    // It rejects only when the browser has already left.
    if (this.#isFullscreen)
      leaving = this.frame().ownerDocument.exitFullscreen().catch(this.#onFullscreenChange);
  }

  #set(expanded: boolean): void {
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- the page's one expanded game
    if (expanded) expandedNow = this;
    else if (this.expanded) expandedNow = undefined;
    this.frame().toggleAttribute('data-expanded', expanded);
    this.host.requestUpdate();
  }
}

async function enterFullscreen(frame: HTMLElement): Promise<boolean> {
  const { userActivation } = navigator as Partial<Navigator>;
  // Asking when it is sure to be refused would put a warning in the host's console.
  if (!frame.ownerDocument.fullscreenEnabled || userActivation?.isActive === false) return false;
  try {
    await frame.requestFullscreen();
    return true;
  } catch {
    return false;
  }
}
