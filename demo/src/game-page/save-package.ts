import type { Version } from '../../../integrations/scorm/setup.js';
import { fileNameOf, type Embed } from '../projects/project.js';
import { saveFile } from '../save-file.js';
import { fetchFile, fetchSizes } from './site-files.js';

const PATIENCE_MS = 20_000;

const bytesOf = async (response: Response): Promise<Uint8Array> =>
  new Uint8Array(await response.arrayBuffer());

async function fetchHostFile(address: string, base = ''): Promise<Uint8Array> {
  const url = new URL(address, new URL(base, location.href));
  const response = await fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => {
    throw new Error(`${url.host} did not allow a copy`);
  });
  if (!response.ok) throw new Error(`${url.host} answered ${response.status}`);
  return bytesOf(response);
}

export async function savePackage(
  embed: Embed,
  version: Version,
): Promise<{ file: string; warnings: readonly string[] }> {
  const [{ packScorm }, sizes] = await Promise.all([
    import('../../../integrations/scorm/package/index.js'),
    fetchSizes(),
  ]);
  const { zip, warnings } = await packScorm(
    { ...embed, attributes: { ...embed.attributes, ...embed.notes }, version },
    {
      libraryFiles: Object.keys(sizes),
      readLibrary: async (name) => bytesOf(await fetchFile(name)),
      fetchFile: fetchHostFile,
    },
  );
  const file = fileNameOf(embed, ` (SCORM ${version}).zip`);
  saveFile(file, zip, 'application/zip');
  return { file, warnings };
}
