import {
  cleanText,
  Failure,
  MAX_CONTENT_LENGTH,
  messageOf,
  readStream,
  tooLarge,
  type Reading,
} from '../model/index.js';

interface Asking {
  readonly answer: Promise<Response>;
  readonly sentAt: number;
}

/** The host's content as the shell found it. It asks for a file at once, beside the game's code. */
export interface Source {
  /** Undefined for the built-in content. */
  readonly content: { text: string } | { url: string } | undefined;
  readonly request?: Asking;
  /** What addresses are relative to. */
  readonly baseUrl: string;
  /** Aborted when other content has been asked for, or the game has failed. */
  readonly signal: AbortSignal;
}

const PATIENCE_SECONDS = 30;
/** What has arrived buys more time, so that a file of photographs can come down a slow line. */
const BYTES_A_SECOND = 50_000;

export async function openSource(
  source: Source,
): Promise<{ text?: string } & Pick<Reading, 'fetchText' | 'baseUrl'>> {
  const { content, request, signal } = source;
  const ask = (url: string, base: string): Asking => ({
    answer: Promise.resolve().then(() => fetch(new URL(url, base), { signal })),
    sentAt: performance.now(),
  });
  const { text, baseUrl = source.baseUrl } =
    content && 'url' in content
      ? await readFile(content.url, request ?? ask(content.url, source.baseUrl))
      : { text: content && cleanText(content.text) };
  return {
    text,
    baseUrl,
    fetchText: async (url) => (await readFile(url, ask(url, baseUrl))).text,
  };
}

/** A file's cleaned text, and where it is after any redirect. */
async function readFile(
  url: string,
  { answer, sentAt }: Asking,
): Promise<{ text: string; baseUrl?: string }> {
  const failure = (reason: string): Failure =>
    new Failure('fetch', `Could not fetch ${url}: ${reason}`);
  let timer: number | undefined;
  let received = 0;
  const timeout = new Promise<never>((_, reject) => {
    let seconds = PATIENCE_SECONDS;
    const wait = (): void => {
      timer = window.setTimeout(giveUp, sentAt + seconds * 1000 - performance.now());
    };
    const giveUp = (): void => {
      const earned = PATIENCE_SECONDS + Math.floor(received / BYTES_A_SECOND);
      if (earned === seconds) return reject(new Error(`it did not arrive in ${seconds} s.`));
      seconds = earned;
      wait();
    };
    wait();
  });
  let response: Response;
  let bytes: Uint8Array | undefined;
  try {
    response = await Promise.race([answer, timeout]);
    if (!response.ok) throw new Error(`the server answered ${response.status}.`);
    const body = response.body ?? new Blob().stream();
    const reading = readStream(body, MAX_CONTENT_LENGTH, (length) => (received = length));
    bytes = await Promise.race([reading, timeout]);
  } catch (error) {
    const hint = error instanceof TypeError ? '. Check the address, the network and CORS.' : '';
    throw failure(messageOf(error) + hint);
  } finally {
    clearTimeout(timer);
  }
  if (!bytes) throw tooLarge();
  const text = cleanText(bytes);
  if (/^\s*<(!doctype )?html/i.test(text)) throw failure('the server sent a web page instead.');
  return { text, baseUrl: response.url };
}
