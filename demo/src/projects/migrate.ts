/** Version 0.1 kept one draft and one set of settings for each game, in `localStorage`. */
import { isObject, type JsonObject } from '../../../src/core/model/index.js';
import type { Game } from '../games.js';
import { forget, isShapedLike, recall, remember } from '../store.js';
import { newId, newProject, type Project } from './project.js';

const SETTINGS = { source: '', isEditing: false, own: '', attributes: {}, theme: {} };

function parsed(own: string): JsonObject | null {
  try {
    const json: unknown = JSON.parse(own);
    return isObject(json) ? json : null;
  } catch {
    return null; // The editor makes it again from the draft.
  }
}

export function earlierProject(game: Game): Project | undefined {
  const settings = recall<unknown>(game.tag, undefined);
  const draft = recall<unknown>(`${game.tag}:draft`, undefined);
  const hasSettings = isShapedLike(settings, SETTINGS);
  if (!hasSettings && !draft) return undefined;
  // A reload or a second tab in mid-way must not make a second project of it.
  const id = recall(`${game.tag}:becomes`, newId());
  remember(`${game.tag}:becomes`, id);
  const fields = hasSettings && { ...settings, own: parsed(settings.own) };
  return { ...newProject(game), ...fields, id, draft };
}

/** Once the project is safely stored. The host's own play in the preview goes along. */
export function forgetEarlier({ tag, id }: Project): void {
  const preview = `game-tags:${tag}:demo/`;
  const played = localStorage.getItem(`${preview}Make your own`);
  for (const key of [tag, `${tag}:draft`, `${tag}:becomes`]) forget(key);
  localStorage.removeItem(`${preview}Make your own`);
  if (played !== null) localStorage.setItem(preview + id, played);
}
