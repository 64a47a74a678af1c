/** Copies and measures content without reading through its pictures, as this is done on every key. */
import {
  isDataAddress,
  isList,
  isObject,
  MAX_MEDIA_BYTES,
  parseJson,
  sizeOfAddress,
  sizeOfContent,
  type ContentSize,
  type Json,
} from '../../../../src/core/model/index.js';
import { tidyJson } from '../tidy-json.js';

/** A copy as JSON would have it, with no `undefined` in it. */
export function withPictures(value: unknown, change: (address: string) => string): Json {
  if (typeof value === 'string') return isDataAddress(value) ? change(value) : value;
  if (isList(value)) return value.map((item) => withPictures(item, change));
  if (!isObject(value)) return (value ?? null) as Json;
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return Object.fromEntries(fields.map(([name, field]) => [name, withPictures(field, change)]));
}

export const copyOf = (value: unknown): Json => withPictures(value, (address) => address);

const emptied = (value: unknown): Json =>
  withPictures(value, (address) => address.slice(0, address.indexOf(',') + 1));

export function picturesIn(value: unknown): string[] {
  const addresses: string[] = [];
  withPictures(value, (address) => (addresses.push(address), address));
  return addresses;
}

export const mediaIn = (value: unknown): number =>
  picturesIn(value).reduce((sum, address) => sum + sizeOfAddress(address), 0);

/** What a tag will find, once the content is written out. */
export const sizeOfWork = (content: object): ContentSize => ({
  words: sizeOfContent(tidyJson(emptied(content))).words,
  media: mediaIn(content),
});

/** As a tag's reader gets it. Throws where it has too many fields. */
export function asParsed(content: object): Json {
  parseJson(JSON.stringify(emptied(content)));
  return copyOf(content);
}

/** Rounded up, so that what is past a limit never reads as the limit. */
export const inUnits = (bytes: number): string =>
  bytes < 2 ** 20
    ? `${Math.ceil(bytes / 1024)} kB`
    : `${Math.ceil((bytes * 10) / 2 ** 20) / 10} MB`;

export const MEDIA_LIMIT = `the limit of ${inUnits(MAX_MEDIA_BYTES)}`;
