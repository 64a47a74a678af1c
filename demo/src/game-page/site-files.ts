import { needsOf } from '../../../src/elements/cozy-room/content/read.js';
import { survey } from '../../../src/elements/mystery-room/content/survey.js';
import { fileNameOf, type Embed } from '../projects/project.js';
import { saveFile } from '../save-file.js';
import { offlinePage, SCRIPT_FILE } from './snippets.js';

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

/** The file of the game's language, which goes beside the script. */
export function languageFile({ attributes: { lang = 'en' } }: Embed): string | undefined {
  return lang === 'en' ? undefined : `locales/${lang}.js`;
}

/** The files that a game needs beside the script. */
export const chunkFiles = (embed: Embed): string[] => [
  ...contentFiles(embed),
  ...(embed.attributes['hand-in'] ? ['game-tags.hand-in.js'] : []),
];

/** The built-in sandbox offers a way to the neighbours, and a file at `src` may need anything. */
function roomFiles({ json, attributes }: Embed): string[] {
  const { requests, range } =
    json === undefined ? { requests: true, range: 'src' in attributes } : needsOf(json);
  return [
    ...(requests ? ['game-tags.neighbours.js'] : []),
    ...(range ? ['game-tags.shop.js'] : []),
  ];
}

function contentFiles(embed: Embed): string[] {
  const { tag, json, attributes } = embed;
  if (tag === 'cozy-room') return roomFiles(embed);
  if (tag !== 'mystery-room') return [];
  if (json === undefined)
    return 'src' in attributes ? ['game-tags.escape.js', 'game-tags.maths.js'] : [];
  const { needsEscape, mathsTexts } = survey(json);
  return [
    ...(needsEscape ? ['game-tags.escape.js'] : []),
    ...(mathsTexts.length > 0 ? ['game-tags.maths.js'] : []),
  ];
}

export async function saveOfflinePage(embed: Embed, ending = '.html'): Promise<string> {
  const names = [SCRIPT_FILE, languageFile(embed) ?? [], chunkFiles(embed)].flat();
  const scripts = await Promise.all(names.map(async (name) => (await fetchFile(name)).text()));
  const file = fileNameOf(embed, ending);
  saveFile(file, offlinePage(embed, scripts.join(';\n')), 'text/html');
  return file;
}
