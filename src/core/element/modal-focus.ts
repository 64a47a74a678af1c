import type { ReactiveController, ReactiveElement } from 'lit';
import { closestAbove } from './page-watcher.js';

const MODAL = '[role=dialog], [role=alertdialog], [aria-modal=true], .modal';
const CONTROLS = 'a[href], button, input, select, summary, textarea, [tabindex]';

/**
 * A modal's focus trap finds controls by selector, and so sees none in a shadow root. In a modal
 * the tag therefore poses as one control: it has a `tabindex`, hands the focus on to its own
 * controls, and lets the page hear only the Tab that leaves them.
 */
export class ModalFocus implements ReactiveController {
  #listening: AbortController | undefined;
  #hasSetTabIndex = false;
  #isGoingBack = false;
  #isLeaving = false;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostConnected(): void {
    const { host } = this;
    const { signal } = (this.#listening = new AbortController());
    // Ahead of a trap's listeners, but not at once: the page may yet have to hydrate the tag.
    for (const type of ['focus', 'keydown', 'keyup'])
      host.ownerDocument.defaultView?.addEventListener(type, this.#pose, { capture: true, signal });
    host.addEventListener('focus', this.#handOn, { signal });
    host.addEventListener('keydown', this.#onKeyDown, { signal });
  }

  hostDisconnected(): void {
    this.#listening?.abort();
  }

  /** False where the page has given the tag a `tabindex` of its own. */
  get #isPosing(): boolean {
    return this.#hasSetTabIndex && this.host.getAttribute('tabindex') === '0';
  }

  readonly #pose = (event: Event): void => {
    const { host } = this;
    if (event instanceof KeyboardEvent)
      this.#isGoingBack = event.type === 'keydown' && event.key === 'Tab' && event.shiftKey;
    const isInModal = closestAbove(host, MODAL) !== undefined;
    if (isInModal && !host.hasAttribute('tabindex')) {
      host.tabIndex = 0;
      this.#hasSetTabIndex = true;
    } else if (!isInModal && this.#isPosing) {
      host.removeAttribute('tabindex');
      this.#hasSetTabIndex = false;
    }
  };

  readonly #handOn = (): void => {
    if (!this.#isPosing || this.#isLeaving || this.host.shadowRoot?.activeElement) return;
    this.#tabStops()
      .at(this.#isGoingBack ? -1 : 0)
      ?.focus();
  };

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    const [from] = event.composedPath();
    const { host } = this;
    if (event.key !== 'Tab' || event.defaultPrevented || !this.#isPosing || from === host) return;
    event.stopPropagation();
    if (this.#hasStopBeyond(from, event.shiftKey)) return;

    // Going back from the tag itself passes over its own stop.
    this.#isLeaving = true;
    if (event.shiftKey) host.focus({ preventScroll: true });
    this.#isLeaving = false;
    // A trap that wraps round at its first or last control has to find the tag as the target.
    if (!host.dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault();
  };

  #hasStopBeyond(from: EventTarget | undefined, isGoingBack: boolean): boolean {
    const elements = shownIn(this.host.renderRoot);
    if (isGoingBack) elements.reverse();
    return elements.slice(elements.findIndex((each) => each === from) + 1).some(isTabStop);
  }

  #tabStops(): HTMLElement[] {
    return shownIn(this.host.renderRoot).filter(isTabStop);
  }
}

/** The elements in the order of Tab, with the page's own where they fill a slot. */
function shownIn(parent: ParentNode): HTMLElement[] {
  if (parent instanceof HTMLElement && parent.inert) return [];
  const children =
    parent instanceof HTMLSlotElement
      ? parent.assignedElements({ flatten: true })
      : parent.children;
  const inside = [...children].flatMap(shownIn);
  return parent instanceof HTMLElement ? [parent, ...inside] : inside;
}

const isTabStop = (element: HTMLElement): boolean =>
  element.matches(CONTROLS) &&
  element.tabIndex >= 0 &&
  !element.matches(':disabled') &&
  element.getClientRects().length > 0 &&
  getComputedStyle(element).visibility === 'visible';
