/** Sends the player's room out as a picture, a file or a link. */
import { html, nothing, type TemplateResult } from 'lit';
import { textButton, type Dialog } from '../../../../core/hud/index.js';
import type { Editor } from '../../input/editor.js';
import { openName } from '../../rules/home.js';
import { writeRoom } from '../../rules/room-format.js';
import type { RoomContext } from '../../spec.js';
import { ROOM_ICONS } from '../../hud/icons.js';
import { toFragment } from './content/link.js';

export { fromFragment } from './content/link.js';

type Context = RoomContext<'session' | 'screen' | 'dialogs' | 'messages' | 'options' | 't'>;

const PICTURE_PIXELS = 1200;
/** Long enough for any browser to have begun the download. */
const DOWNLOAD_MS = 30_000;

function download(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** Undefined without `share-url`. */
async function makeLink({ options, session, screen }: Context): Promise<string | undefined> {
  if (options.shareUrl === undefined) return undefined;
  const url = new URL(options.shareUrl, screen.frame.baseURI);
  // The iframe page has its content there, which the room needs.
  const settings = /^#(?!room=)([\w-]+[=&].*)/.exec(url.hash)?.[1];
  url.hash =
    (await toFragment(session.state, openName(session.state))) + (settings ? `&${settings}` : '');
  return url.href;
}

function downloadPicture(editor: Editor): HTMLCanvasElement {
  editor.select();
  const picture = editor.scene.portrait(PICTURE_PIXELS);
  picture.toBlob((blob) => blob && download(blob, 'cozy-room.png'));
  return picture;
}

function downloadFile({ session }: Context): string {
  // The player's other rooms are not for sharing.
  const { version, game, progress, products, cost, currency } = session.toSave();
  const file = {
    version,
    game,
    progress,
    name: openName(session.state),
    room: writeRoom(session.state),
    products,
    cost,
    currency,
  };
  const text = JSON.stringify(file, null, 2);
  download(new Blob([text], { type: 'application/json' }), 'cozy-room.json');
  return text;
}

function roomToCopy({ t }: Context, text: string): TemplateResult {
  const selectAll = ({ target }: Event): void => (target as HTMLTextAreaElement).select();
  return html`<label class="stand-in">
    <span>${t('copyRoom')}</span>
    <textarea class="link" readonly .value=${text} @focus=${selectAll}></textarea>
  </label>`;
}

export function shareDialog(
  context: Context,
  editor: Editor,
  sharing: { openFile(file: File): void },
): Dialog {
  const { t, dialogs, messages } = context;
  const { frame } = context.screen;
  let link: string | undefined;
  /** Where the clipboard is refused, as in many frames, the link is shown to be copied by hand. */
  let showsLink = false;
  // Made ahead, as Safari only copies within the tap itself.
  const making = makeLink(context).then(
    (made) => (link = made),
    () => {
      dialogs.close();
      messages.show(t('notLoaded'));
    },
  );

  const copyLink = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link ?? (await making) ?? '');
      dialogs.close();
      messages.show(t('linkCopied'));
    } catch {
      await making;
      showsLink = true;
      context.screen.refresh();
      await context.screen.whenRendered();
      frame.querySelector<HTMLInputElement>('input.link')?.select();
    }
  };
  /** What was last downloaded. A frame may block that, and nothing tells a script that it has. */
  let standIn: HTMLCanvasElement | string | undefined;
  const offer = (download: HTMLCanvasElement | string): void => {
    const page = frame.ownerDocument.defaultView;
    if (page === page?.top) return;
    standIn = download;
    messages.announce(t(typeof download === 'string' ? 'copyRoom' : 'copyPicture'));
  };
  const onFile = ({ target }: Event): void => {
    const file = (target as HTMLInputElement).files?.[0];
    if (!file) return;
    dialogs.close();
    sharing.openFile(file);
  };
  const chooseFile = (): void => frame.querySelector<HTMLElement>('[type=file]')?.click();
  const choice = (
    label: string,
    path: string,
    onClick: () => unknown,
    focus?: boolean,
  ): TemplateResult => textButton({ label, icon: path, onClick, focus });

  return {
    name: 'share',
    title: () => t('share'),
    body: () => html`
      ${choice(t('downloadPicture'), ROOM_ICONS.picture, () => offer(downloadPicture(editor)), true)}
      ${
        typeof standIn === 'object'
          ? html`<div class="stand-in">
              <p>${t('copyPicture')}</p>
              ${standIn}
            </div>`
          : nothing
      }
      ${context.options.shareUrl === undefined ? nothing : choice(t('copyLink'), ROOM_ICONS.link, copyLink)}
      ${showsLink ? html`<input class="link" readonly aria-label=${t('copyLink')} .value=${link ?? ''} />` : nothing}
      ${choice(t('downloadFile'), ROOM_ICONS.download, () => offer(downloadFile(context)))}
      ${typeof standIn === 'string' ? roomToCopy(context, standIn) : nothing}
      ${choice(t('openFile'), ROOM_ICONS.folder, chooseFile)}
      <input type="file" accept=".json,application/json" hidden @change=${onFile} />
    `,
  };
}
