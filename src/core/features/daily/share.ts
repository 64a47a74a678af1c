import { withoutTracking } from '../../model/index.js';

export type ShareOutcome = 'handed over' | 'copied' | 'refused';

/** The page that a friend should open, without what says how this reader came to it. */
export function hostAddress(page: Document): string | undefined {
  const canonical = page.querySelector<HTMLLinkElement>('link[rel~=canonical][href]')?.href;
  // Some servers take the ".html" off.
  const isOurFrame = /\/embed(\.html)?$/.test(page.location.pathname);
  const candidates = canonical
    ? [canonical]
    : [isOurFrame ? page.referrer : '', page.URL, page.baseURI];
  const found = candidates.find((address) => /^https?:\/\/\w/.test(address));
  if (found === undefined) return undefined;
  const url = new URL(found);
  const route = /^#[!/]/.test(url.hash) ? url.hash : '';
  return withoutTracking(url) + route;
}

/** By the share sheet on a phone, and otherwise by the clipboard. A frame may be denied both. */
export async function shareText(text: string): Promise<ShareOutcome> {
  if ('share' in navigator && matchMedia('(pointer: coarse)').matches) {
    try {
      await navigator.share({ text });
      return 'handed over';
    } catch (error) {
      // The player has closed the sheet, or it is open already.
      if (/^(Abort|InvalidState)Error$/.test((error as Error).name)) return 'handed over';
    }
  }
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'refused';
  }
}
