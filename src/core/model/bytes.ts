export const toBase64 = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));

/** No address, form or CMS alters its letters. */
export const toBase64Url = (bytes: Uint8Array): string =>
  toBase64(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');

/** Takes either alphabet. Throws for anything else. */
export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}

/** Undefined for a stream that passes the limit, which is then read no further. */
export async function readStream(
  stream: ReadableStream<Uint8Array<ArrayBuffer>>,
  limit: number,
  onProgress?: (length: number) => void,
): Promise<Uint8Array | undefined> {
  const reader = stream.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let chunk, length = 0; (chunk = (await reader.read()).value); chunks.push(chunk)) {
    length += chunk.length;
    if (length > limit) return void reader.cancel();
    onProgress?.(length);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
