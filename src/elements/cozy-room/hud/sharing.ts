import { cleanText, MAX_CONTENT_BYTES, messageOf } from '../../../core/model/index.js';
import type { Editor } from '../input/editor.js';
import { readSharedRoom } from '../content/read.js';
import type { SceneManager } from '../scene/scene-manager.js';
import type { RoomContext } from '../spec.js';
import { fromFragment, holdsRoom, toFragment } from '../content/link.js';

type Context = RoomContext<
  'session' | 'play' | 'screen' | 'messages' | 'options' | 'signal' | 'inBackground' | 'warn' | 't'
>;

const PICTURE_PIXELS = 1200;
/** Long enough for any browser to have begun the download. */
const DOWNLOAD_MS = 30_000;

function download(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** Sends the player's room out as a picture, a file or a link, and opens other people's. */
export class Sharing {
  /** Why a room could not be opened, until the player has been told. */
  #problem: string | undefined;
  #seenFragment = '';
  #onHashChange: (() => void) | undefined;

  constructor(
    private readonly context: Context,
    private readonly editor: Editor,
    private readonly scene: SceneManager,
  ) {}

  /** Holds it weakly, as the window would keep a removed tag alive. */
  static #listener(sharing: WeakRef<Sharing>): () => void {
    return () => sharing.deref()?.checkFragment();
  }

  /** Undefined without `share-url`. */
  async link(): Promise<string | undefined> {
    const { options, session, screen } = this.context;
    if (options.shareUrl === undefined) return undefined;
    const url = new URL(options.shareUrl, screen.frame.baseURI);
    url.hash = await toFragment(session.state);
    return url.href;
  }

  downloadPicture(): HTMLCanvasElement {
    this.editor.select();
    const picture = this.scene.portrait(PICTURE_PIXELS);
    picture.toBlob((blob) => blob && download(blob, 'cozy-room.png'));
    return picture;
  }

  downloadFile(): string {
    const text = JSON.stringify(this.context.session.toSave(), null, 2);
    download(new Blob([text], { type: 'application/json' }), 'cozy-room.json');
    return text;
  }

  openFile(file: File): void {
    const reading = file.slice(0, MAX_CONTENT_BYTES + 1).arrayBuffer();
    void this.#open(reading.then((bytes) => cleanText(new Uint8Array(bytes), this.context)));
  }

  /** Opens the room in the page's fragment, if the tag takes links and has not seen this one. */
  checkFragment(): void {
    const { readonly, shareUrl } = this.context.options;
    if (readonly || shareUrl === undefined) return;
    this.#onHashChange ??= Sharing.#listener(new WeakRef(this));
    addEventListener('hashchange', this.#onHashChange, { signal: this.context.signal });
    const fragment = location.hash;
    const isNew = fragment !== this.#seenFragment;
    this.#seenFragment = fragment;
    if (!isNew || !holdsRoom(fragment)) return;
    void this.#open(fromFragment(fragment), () => {
      // Otherwise a reload would ask again.
      this.#seenFragment = '';
      if (location.hash === fragment)
        history.replaceState(history.state, '', location.href.split('#')[0]);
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
      const { room, faults } = await context.inBackground(readSharedRoom(await text));
      await context.inBackground(this.scene.assets.prepare(room.items));
      for (const fault of faults) context.warn(`${fault} It is left out of the shared room.`);
      this.editor.setVisit({ room, faults, ended });
      context.messages.announce(context.t('visiting'));
    } catch (error) {
      if (context.signal.aborted) return;
      this.#problem = messageOf(error);
      context.warn(`The shared room was not opened. ${this.#problem}`);
      this.tellProblem();
    }
  }
}
