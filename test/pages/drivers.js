import { GAMES } from '../../scripts/games.js';

/** Every game's driver, or only those named in the GAMES environment variable. */
export const drivers = await Promise.all(
  (process.env.GAMES?.split(',') ?? GAMES).map(
    async (tag) => (await import(`../games/${tag}.js`)).default,
  ),
);

export const escapeHtml = (text) =>
  text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');

/** The tag with its driver's short content. */
export function markup({ tag, content }, attributes = '') {
  return `<${tag} config="${escapeHtml(JSON.stringify(content) ?? '')}" ${attributes}></${tag}>`;
}

/** Small and coarse, as software WebGL takes its time over every pixel. */
export const SMALL_WINDOW = { viewport: { width: 400, height: 620 }, deviceScaleFactor: 0.5 };

/** With few frames too, for tests of what has nothing to do with motion. */
export const CALM_WINDOW = { ...SMALL_WINDOW, reducedMotion: 'reduce' };

/** Every tag with its short content, one below the other. */
export const everyTag = (attributes) =>
  drivers.map((driver) => markup(driver, attributes)).join('');
