import { INCIDENTAL } from '../../model/index.js';

export type ShareOutcome = 'handed over' | 'copied' | 'refused';

/** The page that a friend should open, without what says how this reader came to it. */
export function hostAddress(page: Document): string | undefined {
  const canonical = page.querySelector<HTMLLinkElement>('link[rel~=canonical][href]')?.href;
  const isOurFrame = page.location.pathname.endsWith('/embed.html');
  const candidates = [canonical, isOurFrame ? page.referrer : undefined, page.URL, page.baseURI];
  const found = candidates.find((address) => /^https?:\/\/\w/.test(address ?? ''));
  if (found === undefined) return undefined;
  const url = new URL(found);
  for (const key of [...url.searchParams.keys()])
    if (INCIDENTAL.test(key)) url.searchParams.delete(key);
  const route = /^#[!/]/.test(url.hash) ? url.hash : '';
  return url.origin + url.pathname + url.search + route;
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
