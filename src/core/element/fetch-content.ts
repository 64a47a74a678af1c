import { cleanText, MAX_CONTENT_BYTES, messageOf, tooLarge } from '../model/index.js';
import type { ContentSource } from './content-source.js';
import { Failure } from './failure.js';

export async function readContentSource(
  source: ContentSource,
  baseUrl: string,
  signal: AbortSignal,
): Promise<string> {
  if ('fault' in source) throw new Failure('content', source.fault);
  return 'text' in source ? cleanText(source.text) : fetchContent(source.url, baseUrl, signal);
}

/** A file's text, cleaned. The download stops as soon as it passes the size limit. */
export async function fetchContent(
  url: string,
  baseUrl: string,
  signal: AbortSignal,
): Promise<string> {
  const failure = (reason: string): Failure =>
    new Failure('fetch', `Could not fetch ${url}: ${reason}`);
  let bytes: Uint8Array | undefined;
  try {
    const response = await fetch(URL.canParse(url, baseUrl) ? new URL(url, baseUrl) : url, {
      signal,
    });
    if (!response.ok) throw new Error(`the server answered ${response.status}.`);
    bytes = await readWithinLimit(response);
  } catch (error) {
    const hint = error instanceof TypeError ? '. Check the address, the network and CORS.' : '';
    throw failure(messageOf(error) + hint);
  }
  if (!bytes) throw tooLarge();
  const text = cleanText(bytes);
  if (/^\s*<(!doctype )?html/i.test(text)) throw failure('the server sent a web page instead.');
  return text;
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
