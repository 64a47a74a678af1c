import { cleanText, MAX_CONTENT_LENGTH, messageOf } from '../../../core/model/index.js';
import type { Editor } from '../input/editor.js';
import { readSharedRoom } from '../content/read.js';
import { LINK_PREFIX } from '../rules/room-format.js';
import type { SceneManager } from '../scene/scene-manager.js';
import type { RoomContext } from '../spec.js';

type Context = RoomContext<
  'session' | 'play' | 'screen' | 'messages' | 'options' | 'signal' | 'inBackground' | 'warn' | 't'
>;

/** Opens other people's rooms from a file or a link, and gives the tag's form its picture. */
export class Sharing {
  /** Why a room could not be opened, until the player has been told. */
  #problem: string | undefined;
  #seenFragment = '';
  readonly #listener = Sharing.#listenerFor(new WeakRef(this));
  #isField = false;
  #onFormData: ((event: FormDataEvent) => void) | undefined;

  constructor(
    private readonly context: Context,
    private readonly editor: Editor,
    private readonly scene: SceneManager,
  ) {}

  /** Holds it weakly, as the window would keep a removed tag alive. */
  static #listenerFor(weak: WeakRef<Sharing>): (event: Event) => void {
    return (event) => {
      const sharing = weak.deref();
      if (sharing && event instanceof FormDataEvent) sharing.#onFormData?.(event);
      else sharing?.checkFragment();
    };
  }

  /** Call it whenever the tag may have moved, or been given a name. */
  watchForms(): void {
    const { context } = this;
    const tag = (context.screen.frame.getRootNode() as ShadowRoot).host;
    if (!tag.hasAttribute('name')) return;
    const { signal, session } = context;
    tag.getRootNode().addEventListener('formdata', this.#listener, { signal, capture: true });
    if (this.#isField) return;
    this.#isField = true;
    import('../features/form-picture/index.js').then(
      ({ completeForm }) => {
        this.#onFormData = (event) => completeForm(event, tag, this.editor, session.level);
      },
      (error: unknown) => context.warn(`The form will have no picture. ${messageOf(error)}`),
    );
  }

  openFile(file: File): void {
    const reading = file.slice(0, MAX_CONTENT_LENGTH + 1).arrayBuffer();
    void this.#open(reading.then((bytes) => cleanText(new Uint8Array(bytes))));
  }

  /** Opens the room in the page's fragment, if the tag takes links and has not seen this one. */
  checkFragment(): void {
    const { readonly, shareUrl } = this.context.options;
    if (readonly || shareUrl === undefined) return;
    addEventListener('hashchange', this.#listener, { signal: this.context.signal });
    const fragment = location.hash;
    const isNew = fragment !== this.#seenFragment;
    this.#seenFragment = fragment;
    if (!isNew || !fragment.startsWith(LINK_PREFIX)) return;
    const [room = '', ...settings] = fragment.split('&');
    const text = import('../features/sharing/index.js').then(({ fromFragment }) =>
      fromFragment(room),
    );
    void this.#open(text, () => {
      // Otherwise a reload would ask again.
      this.#seenFragment = '';
      const rest = Object.assign(new URL(location.href), { hash: settings.join('&') });
      if (location.hash === fragment) history.replaceState(history.state, '', rest);
    });
  }

  /** A message shown before Play would be gone unseen. */
  tellProblem(): void {
    const { play, messages, t } = this.context;
    if (!play.active || this.#problem === undefined) return;
    messages.show(`${t('cannotOpen')} ${this.#problem}`);
    this.#problem = undefined;
  }

  async #open(text: Promise<string>, ended?: () => void): Promise<void> {
    const { context } = this;
    try {
      const { room, name, faults } = readSharedRoom(await text);
      await context.inBackground(this.scene.assets.prepare(room.items));
      for (const fault of faults) context.warn(`${fault} It is left out of the shared room.`);
      this.editor.setVisit({ room, name, faults, ended });
      context.messages.announce(context.t('visiting'));
    } catch (error) {
      if (context.signal.aborted) return;
      this.#problem = messageOf(error);
      context.warn(`The shared room was not opened. ${this.#problem}`);
      this.tellProblem();
    }
  }
}
