/** A WordPress with the plugin, and an Author, who may not post raw HTML, in its editor. */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { DIST } from '../pages/site.js';
import { AUTHOR, startWordPress } from './server.js';

export async function startBlog(browser) {
  const wordpress = await startWordPress(join(DIST, 'game-tags-wordpress.zip'));

  async function newPage() {
    const context = await browser.newContext({ viewport: { width: 1100, height: 800 } });
    await context.route(
      (url) => url.origin !== wordpress.origin,
      (route) => route.abort(),
    );
    context.setDefaultTimeout(90_000);
    return context.newPage();
  }

  const editor = await newPage();
  await editor.request.post(`${wordpress.origin}/wp-login.php`, {
    form: { log: AUTHOR.login, pwd: AUTHOR.password },
  });
  assert.equal(
    wordpress.php(`var_export(user_can(get_user_by('login', 'author'), 'unfiltered_html'));`),
    'false',
  );

  /** Gives the address of a new post, which `write` fills. */
  async function publish(write) {
    await editor.goto(`${wordpress.origin}/wp-admin/post-new.php`);
    await editor.evaluate(() =>
      window.wp.data.dispatch('core/preferences').set('core/edit-post', 'welcomeGuide', false),
    );
    await editor.getByRole('textbox', { name: 'Add title' }).fill('A game');
    await editor.keyboard.press('Enter');
    await write();
    await editor.getByRole('button', { name: 'Publish', exact: true }).click();
    await editor
      .locator('.editor-post-publish-panel')
      .getByRole('button', { name: 'Publish', exact: true })
      .click();
    return editor.locator('.post-publish-panel__postpublish-header a').getAttribute('href');
  }

  async function insertBlock(name) {
    await editor.keyboard.type(`/${name}`);
    await editor.getByRole('option', { name }).first().click();
  }

  const publishShortcode = (shortcode) =>
    publish(async () => {
      await insertBlock('Shortcode');
      await editor.getByLabel('Shortcode text').fill(shortcode);
    });

  return { wordpress, editor, newPage, publish, insertBlock, publishShortcode };
}
