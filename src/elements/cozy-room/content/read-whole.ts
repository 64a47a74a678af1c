/** Reads any content, for scripts and editors. A page fetches only the readers that its own needs. */
import { parseJson, type Content } from '../../../core/model/index.js';
import { readRequests } from '../features/neighbours/content/read.js';
import { readRange } from '../features/shop/content/read.js';
import type { RoomLevel } from '../rules/index.js';
import { readJson } from './read.js';

/** `base` is what the products' addresses are relative to. */
export function readWhole(text = '{}', base?: string): Content<RoomLevel> {
  return readJson(parseJson(text), { readRange, readRequests }, base);
}
