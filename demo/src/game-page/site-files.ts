import { saveFile } from '../save-file.js';
import { chunkFiles, languageFile, offlinePage, SCRIPT_FILE, type Embed } from './snippets.js';

/** The built library, which the site keeps beside its pages. */
export const SITE_FOLDER = new URL('game-tags/', location.href).href;

export async function fetchFile(name: string): Promise<Response> {
  const response = await fetch(SITE_FOLDER + name);
  if (!response.ok) throw new Error(`${name} could not be fetched (HTTP ${response.status}).`);
  return response;
}

/** The files' sizes by their names. */
export async function fetchSizes(): Promise<Record<string, number>> {
  return (await (await fetchFile('files.json')).json()) as Record<string, number>;
}

export async function saveOfflinePage(embed: Embed): Promise<string> {
  const names = [SCRIPT_FILE, languageFile(embed) ?? [], chunkFiles(embed)].flat();
  const scripts = await Promise.all(names.map(async (name) => (await fetchFile(name)).text()));
  const file = `${embed.tag}.html`;
  saveFile(file, offlinePage(embed, scripts.join(';\n')), 'text/html');
  return file;
}
