/** The shortcode, which an Author pastes into a post. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { OWN_FOLDER } from '../studio.js';
import { newBrowser, visit } from '../visit.js';
import { checkEvents, heardOn } from './snippets.js';

export const wordpress = {
  name: 'WordPress',
  radio: 'WordPress',
  async publish({ snippet, file }, work, { site, blog, test }) {
    if (file) {
      const folder = join(blog.wordpress.folder, OWN_FOLDER);
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, file.name), file.bytes);
    }
    const first = await blog.publishShortcode(snippet);
    const moved = await blog.publishShortcode(snippet);
    const page = await newBrowser(site, test);
    const openAt = (address, options) => visit(page, work, address, { link: address, ...options });
    return {
      open: () => openAt(first),
      comeBack: (_, options) => openAt(moved, options),
      checkResult: async (visit) => checkEvents(await heardOn(visit), work),
    };
  },
};
