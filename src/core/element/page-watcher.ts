import type { ReactiveController, ReactiveElement } from 'lit';

export interface PageListener {
  /** The tag has come within loading distance of the viewport. */
  nearing(): void;
  /** The tag has come into or gone out of sight, by scrolling or with its tab. */
  visibilityChanged(visible: boolean): void;
  childrenChanged(): void;
  /** The tag has been taken out of the page, and not just moved within it. */
  removed(): void;
  inserted(): void;
}

const LOADING_DISTANCE = '300px';

/** Tells a tag what the page around it does, and holds on to nothing once the tag has left it. */
export class PageWatcher implements ReactiveController {
  #near = false;
  #visible = false;
  #intersecting = false;
  #stop: (() => void) | undefined;
  #removal: number | undefined;

  constructor(
    private readonly host: ReactiveElement,
    private readonly frame: () => Element,
    private readonly listener: PageListener,
  ) {
    host.addController(this);
  }

  get near(): boolean {
    return this.#near;
  }

  get visible(): boolean {
    return this.#visible;
  }

  hostConnected(): void {
    clearTimeout(this.#removal);
    if (this.host.hasUpdated) this.hostUpdated();
    this.listener.inserted();
  }

  hostUpdated(): void {
    if (this.host.isConnected) this.#stop ??= this.#watch();
  }

  hostDisconnected(): void {
    this.#stop?.();
    this.#stop = undefined;
    // A move is a removal and an insertion in one task, so waiting for the next makes it harmless.
    this.#removal = window.setTimeout(() => {
      this.#near = this.#visible = this.#intersecting = false;
      this.listener.removed();
    });
  }

  #watch(): () => void {
    const { host, listener } = this;
    const page = host.ownerDocument;
    const checkVisibility = (): void => {
      const visible = this.#intersecting && !page.hidden;
      if (visible === this.#visible) return;
      this.#visible = visible;
      listener.visibilityChanged(visible);
    };
    const distance = new IntersectionObserver(
      (entries) => {
        this.#near = entries.at(-1)?.isIntersecting ?? false;
        if (this.#near) listener.nearing();
      },
      { rootMargin: LOADING_DISTANCE },
    );
    const sight = new IntersectionObserver((entries) => {
      this.#intersecting = entries.at(-1)?.isIntersecting ?? false;
      checkVisibility();
    });
    const children = new MutationObserver(() => {
      listener.childrenChanged();
    });
    const languages = new MutationObserver(() => {
      host.requestUpdate();
    });
    const onTabChange = (): void => {
      // A script can start a game that was never in sight; hiding the tab still has to pause it.
      if (page.hidden && !this.#visible) listener.visibilityChanged(false);
      checkVisibility();
    };

    // The frame, not the host: it is in sight while expanded, wherever the page is scrolled to.
    distance.observe(this.frame());
    sight.observe(this.frame());
    children.observe(host, { childList: true, characterData: true, subtree: true });
    for (const root of rootsAbove(host))
      languages.observe(root, { attributeFilter: ['lang'], subtree: true });
    page.addEventListener('visibilitychange', onTabChange);
    return () => {
      for (const observer of [distance, sight, children, languages]) observer.disconnect();
      page.removeEventListener('visibilitychange', onTabChange);
    };
  }
}

function shadowHostOf(node: Node): Element | undefined {
  return (node.getRootNode() as Partial<ShadowRoot>).host;
}

function rootsAbove(element: Element): Node[] {
  const outer = shadowHostOf(element);
  return [element.getRootNode(), ...(outer ? rootsAbove(outer) : [])];
}

/** `closest`, but on through the shadow roots that the element may be in. */
export function closestAbove(element: Element, selector: string): Element | undefined {
  const outer = shadowHostOf(element);
  return element.closest(selector) ?? (outer && closestAbove(outer, selector));
}
