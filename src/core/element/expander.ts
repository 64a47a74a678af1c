import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Fills the screen with the game: by the Fullscreen API, else from the browser's top layer. */
export class Expander implements ReactiveController {
  #expanded = false;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly frame: () => HTMLElement,
    private readonly onCollapse: () => void,
  ) {
    host.addController(this);
  }

  get expanded(): boolean {
    return this.#expanded;
  }

  async expand(): Promise<void> {
    if (this.#expanded) return;
    const frame = this.frame();
    this.#set(true);
    if (await enterFullscreen(frame)) {
      frame.addEventListener('fullscreenchange', this.#onFullscreenChange);
      if (!this.expanded) this.#leaveFullscreen();
    } else if (this.expanded && frame.isConnected && 'showPopover' in frame) {
      // A popover escapes transformed and clipping ancestors, which `position: fixed` does not.
      frame.popover = 'manual';
      frame.showPopover();
    }
  }

  collapse(): void {
    if (!this.#expanded) return;
    this.#leaveFullscreen();
    this.frame().removeAttribute('popover');
    this.#set(false);
    if (!this.#isFullscreen) this.onCollapse();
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
      this.frame().ownerDocument.exitFullscreen().catch(this.#onFullscreenChange);
  }

  #set(expanded: boolean): void {
    this.#expanded = expanded;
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
