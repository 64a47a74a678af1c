import {
  cleanText,
  Failure,
  MAX_CONTENT_BYTES,
  messageOf,
  tooLarge,
  type Source,
} from '../model/index.js';
import type { ContentSource } from './content-source.js';

export interface Fetching {
  /** What addresses are relative to. */
  readonly baseUrl: string;
  readonly signal: AbortSignal;
  readonly warn: (message: string) => void;
}

const PATIENCE_SECONDS = 30;

export async function openSource(
  source: ContentSource | undefined,
  fetching: Fetching,
): Promise<Source> {
  if (source && 'fault' in source) throw new Failure('content', source.fault);
  const { text, baseUrl = fetching.baseUrl } =
    source && 'url' in source
      ? await fetchFile(source.url, fetching)
      : { text: source && cleanText(source.text) };
  return {
    text,
    signal: fetching.signal,
    fetchText: async (address) => (await fetchFile(address, { ...fetching, baseUrl })).text,
  };
}

/** A file's cleaned text, and where it is after any redirect. The download stops as soon as it passes the size limit. */
async function fetchFile(
  url: string,
  { baseUrl, signal, warn }: Fetching,
): Promise<{ text: string; baseUrl?: string }> {
  const failure = (reason: string): Failure =>
    new Failure('fetch', `Could not fetch ${url}: ${reason}`);
  signal.throwIfAborted();
  const download = new AbortController();
  const giveUp = (): void => download.abort();
  const timer = setTimeout(giveUp, PATIENCE_SECONDS * 1000);
  signal.addEventListener('abort', giveUp);
  let response: Response;
  let bytes: Uint8Array | undefined;
  try {
    response = await fetch(new URL(url, baseUrl), { signal: download.signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}.`);
    bytes = await readWithinLimit(response);
  } catch (error) {
    if (download.signal.aborted) throw failure(`it did not arrive in ${PATIENCE_SECONDS} s.`);
    const hint = error instanceof TypeError ? '. Check the address, the network and CORS.' : '';
    throw failure(messageOf(error) + hint);
  } finally {
    clearTimeout(timer);
  }
  if (!bytes) throw tooLarge();
  const charset = /charset="?([\w-]+)/i.exec(response.headers.get('content-type') ?? '')?.[1];
  const text = cleanText(bytes, { charset, warn });
  if (/^\s*<(!doctype )?html/i.test(text)) throw failure('the server sent a web page instead.');
  return { text, baseUrl: response.url };
}

async function readWithinLimit(response: Response): Promise<Uint8Array | undefined> {
  const reader = response.body?.getReader();
  const bytes = new Uint8Array(MAX_CONTENT_BYTES);
  let length = 0;
  for (let chunk; (chunk = (await reader?.read())?.value); length += chunk.length) {
    if (length + chunk.length > MAX_CONTENT_BYTES) return void reader?.cancel();
    bytes.set(chunk, length);
  }
  return bytes.subarray(0, length);
}
