import { withoutTracking } from '../../model/index.js';

const EMAIL = /[^\s@/?<>(),;:"]+@[^\s@/?<>(),;:"]+/g;
/** A page's address may have an @ in it too, after a slash or a question mark. */
const PAGE = /^(?!mailto:)[^\s@]*[/?#]\S*$/i;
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

/** To all the addresses in a list such as `A <a@…>; b@…`, with the subject and body of a `mailto:`. */
function emailTo(target: string, code: string): string {
  const [list = '', query = ''] = /^mailto:/i.test(target) ? target.split(/\?(.*)/s) : [target];
  const addresses = PAGE.test(target)
    ? null
    : list
        .replace(/%(20|2C|3B|3C|3E)/gi, ' ')
        .replaceAll('%40', '@')
        .match(EMAIL);
  // In an email's link a plus is a plus.
  const fields = new URLSearchParams(query.replaceAll('+', '%2B'));
  fields.set('body', [fields.get('body'), code].filter(Boolean).join('\r\n'));
  return `mailto:${addresses?.join(',') ?? ''}?${String(fields).replaceAll('+', '%20')}`;
}

/**
 * Leads to the page or the email addresses that the attribute names, else to this page, and from a
 * file to a new email. The code is in the fragment, which no server is sent.
 */
export function linkTo(
  target: string,
  code: string,
  page: Pick<Document, 'URL' | 'baseURI'>,
): string {
  const written = target.trim();
  const isEmail = written.includes('@') && !PAGE.test(written);
  const url = isEmail ? undefined : pageAt(written, page);
  return url ? withoutTracking(url) + FRAGMENT + code : emailTo(written, code);
}

export const isResultLink = (fragment: string): boolean => fragment.startsWith(FRAGMENT);
