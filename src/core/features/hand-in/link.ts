import { withoutTracking } from '../../model/index.js';

const EMAIL = /^(?:mailto:)?([^\s@/?]+@[^\s@/?]+)$/i;
const FLAG = /^(true|hand-in|yes|on|1|)$/i;
const SITE = /^([a-z\d-]+\.)+(?!html?\b|php\b)[a-z]{2,}(\/|$)/i;
const FRAGMENT = '#result=';

function pageAt(target: string, page: Pick<Document, 'URL' | 'baseURI'>): URL | undefined {
  try {
    const address = SITE.test(target) ? `https://${target}` : target;
    const url = FLAG.test(target) ? new URL(page.URL) : new URL(address, page.baseURI);
    return /^https?:$/.test(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Leads to the page or the email address that the attribute names, else to this page, and from a
 * file to a new email. The code is in the fragment, which no server is sent.
 */
export function linkTo(
  target: string,
  code: string,
  page: Pick<Document, 'URL' | 'baseURI'>,
): string {
  const [, email] = EMAIL.exec(target.trim()) ?? [];
  const url = email ? undefined : pageAt(target.trim(), page);
  return url ? withoutTracking(url) + FRAGMENT + code : `mailto:${email ?? ''}?body=${code}`;
}

export const isResultLink = (fragment: string): boolean => fragment.startsWith(FRAGMENT);
