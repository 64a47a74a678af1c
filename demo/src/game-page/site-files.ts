/** The built library, which the site keeps beside its pages, and the downloads that are made of it. */
import {
  packPage,
  packScorm,
  type Sources,
  type Version,
} from '../../../src/tools/packages/index.js';
import { fileNameOf, orderOf, type Embed } from '../projects/project.js';
import { saveFile } from '../save-file.js';

export const SITE_FOLDER = new URL('game-tags/', location.href).href;
const PATIENCE_MS = 20_000;

const bytesOf = async (response: Response): Promise<Uint8Array> =>
  new Uint8Array(await response.arrayBuffer());

async function fetchOwn(name: string): Promise<Response> {
  const response = await fetch(SITE_FOLDER + name);
  if (!response.ok) throw new Error(`${name} could not be fetched (HTTP ${response.status}).`);
  return response;
}

async function fetchFile(address: string, base = ''): Promise<Uint8Array> {
  const url = new URL(address, new URL(base, location.href));
  const response = await fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => {
    throw new Error(`${url.host} did not allow a copy`);
  });
  if (!response.ok) throw new Error(`${url.host} answered ${response.status}`);
  return bytesOf(response);
}

/** The files' sizes by their names. */
export async function fetchSizes(): Promise<Record<string, number>> {
  return (await (await fetchOwn('files.json')).json()) as Record<string, number>;
}

const library = async (): Promise<Omit<Sources, 'fetchFile'>> => ({
  libraryFiles: Object.keys(await fetchSizes()),
  readLibrary: async (name) => bytesOf(await fetchOwn(name)),
});

export async function saveOfflinePage(embed: Embed, ending = '.html'): Promise<string> {
  const { html } = await packPage(orderOf(embed), await library());
  const file = fileNameOf(embed, ending);
  saveFile(file, html, 'text/html');
  return file;
}

export async function savePackage(
  embed: Embed,
  version: Version,
): Promise<{ file: string; warnings: readonly string[] }> {
  const sources = { ...(await library()), fetchFile };
  const { zip, warnings } = await packScorm({ ...orderOf(embed), version }, sources);
  const file = fileNameOf(embed, ` (SCORM ${version}).zip`);
  saveFile(file, zip, 'application/zip');
  return { file, warnings };
}
