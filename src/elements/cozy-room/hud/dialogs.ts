import { html, nothing, type TemplateResult } from 'lit';
import { icon, ICONS, textButton, type Dialog } from '../../../core/hud/index.js';
import { describeWish } from './narrator.js';
import { metWishes, progressOf } from '../rules/wishes.js';
import type { Sharing } from './sharing.js';
import type { RoomContext } from '../spec.js';
import { ROOM_ICONS } from './icons.js';

type Context = RoomContext<'session' | 'screen' | 'dialogs' | 'messages' | 'options' | 't'>;

function wishList(context: Context): TemplateResult {
  const { level, state } = context.session;
  const rows = level.wishes.map((wish) => {
    const count = progressOf(state, wish);
    const isMet = count === wish.count;
    return html`<li ?data-met=${isMet}>
      ${icon(isMet ? ICONS.check : ROOM_ICONS.heart)}<span>${describeWish(context, wish)}</span
      ><b>${count}/${wish.count}</b>
    </li>`;
  });
  return html`<ul class="wish-list">
    ${rows}
  </ul>`;
}

export function wishesDialog(context: Context): Dialog {
  const { t, session, dialogs } = context;
  const { wishes } = session.level;
  const allMet = (): boolean => metWishes(session.state, wishes).length === wishes.length;
  return {
    name: 'wishes',
    get isWin() {
      return session.won;
    },
    title: () => t(allMet() ? 'allGranted' : 'wishes'),
    crown: () => html`<div class="crown" ?data-met=${allMet()}>${icon(ROOM_ICONS.heart)}</div>`,
    body: () => html`
      ${wishList(context)}
      ${textButton({ label: t('keepDecorating'), kind: 'primary', focus: true, onClick: () => dialogs.close() })}
    `,
  };
}

function roomToCopy({ t }: Context, text: string): TemplateResult {
  const selectAll = ({ target }: Event): void => (target as HTMLTextAreaElement).select();
  return html`<label class="stand-in">
    <span>${t('copyRoom')}</span>
    <textarea class="link" readonly .value=${text} @focus=${selectAll}></textarea>
  </label>`;
}

export function shareDialog(context: Context, sharing: Sharing): Dialog {
  const { t, dialogs, messages } = context;
  const { frame } = context.screen;
  let link: string | undefined;
  /** Where the clipboard is refused, as in many frames, the link is shown to be copied by hand. */
  let showsLink = false;
  // Made ahead, as Safari only copies within the tap itself.
  const making = sharing.link().then((made) => (link = made));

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
      ${choice(t('downloadPicture'), ROOM_ICONS.picture, () => offer(sharing.downloadPicture()), true)}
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
      ${choice(t('downloadFile'), ROOM_ICONS.download, () => offer(sharing.downloadFile()))}
      ${typeof standIn === 'string' ? roomToCopy(context, standIn) : nothing}
      ${choice(t('openFile'), ROOM_ICONS.folder, chooseFile)}
      <input type="file" accept=".json,application/json" hidden @change=${onFile} />
    `,
  };
}
