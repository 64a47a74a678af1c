/** The reader with all that the game fetches only when content needs it, for editors and tests. */
import { parseJson, type Content, type Job } from '../../../core/model/index.js';
import type { RoomLevel } from '../rules/index.js';
import { readRequests } from '../features/neighbours/content/read.js';
import { needsOf, readJson } from './read.js';
import { rangeReader } from '../features/shop/content/read.js';

/** `base` is what the products' addresses are relative to. */
export function* readWhole(text: string, base?: string): Job<Content<RoomLevel>> {
  const json = parseJson(text);
  const needs = needsOf(json);
  return yield* readJson(json, {
    range: needs.range ? rangeReader(base) : undefined,
    requests: needs.requests ? readRequests : undefined,
  });
}
