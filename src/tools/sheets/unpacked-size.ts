import { unzipSync } from 'fflate';

/** From a zip's list of files, so that one which is too large is never unpacked. */
export function unpackedSize(zip: Uint8Array): number {
  let size = 0;
  unzipSync(zip, {
    filter({ originalSize }) {
      size += originalSize;
      return false;
    },
  });
  return size;
}
