/** A page's address as keys spell it, and when two spellings are one page. */
import { INCIDENTAL } from '../model/index.js';

type Location = Pick<URL, 'pathname' | 'search' | 'hash'>;
type Tag = Pick<Element, 'localName' | 'getAttribute'>;

/**
 * Parameters by which WordPress, Moodle and their like number their pages. The list need not be
 * complete: pages that differ by another one only share a save where their content is the same.
 */
const PAGE_NUMBER = /^(id|p|page|page_id)=/;
const FOLDER_END = /\/(index\.(html?|php))?$/i;

/** The path, the sorted query and any `#/route`. Stored keys hold this, so it must never change. */
export function addressOf({ pathname, search, hash }: Location, tag: Tag): string {
  const withQuery = (path = '', query = ''): string => {
    const parts = [...new URLSearchParams(query)]
      .filter(([name]) => !INCIDENTAL.test(name))
      // The iframe page's query holds the tag's own name and attributes.
      .filter(([name, value]) => value !== tag.localName && value !== tag.getAttribute(name))
      .map((part) => part.join('='));
    return parts.length > 0 ? `${path}?${parts.sort().join('&')}` : path;
  };
  const [route, routeQuery] = /^#[!/][^#]+/.exec(hash)?.[0].split('?') ?? [];
  return withQuery(pathname, search) + withQuery(route, routeQuery);
}

/** The address, with a folder and its index file spelt alike. */
export const withoutIndex = (address: string): string =>
  address.replace(/^[^?#]*/, (path) => path.replace(FOLDER_END, ''));

/** The page at an address, whatever parameters a link has added to it. */
export const pageOf = (address: string): string =>
  withoutIndex(address).replace(/\?(.*?)(?=#[!/]|$)/gs, (_, query: string) =>
    query
      .split('&')
      .flatMap((part) => (PAGE_NUMBER.test(part) ? `?${part}` : []))
      .join(''),
  );
