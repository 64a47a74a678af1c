import { expect } from '@open-wc/testing';
import { click } from '../support/input.js';
import {
  add,
  button,
  create,
  frames,
  hear,
  inside,
  mount,
  ready,
  started,
  until,
} from '../support/page.js';

const urlOf = (...parts) => URL.createObjectURL(new Blob(parts));
const shownText = (game) => inside(game, '[part=hud]').textContent;

function utf16(text) {
  return Uint16Array.from(`\uFEFF${text}`.split(''), (unit) => unit.charCodeAt(0));
}

function scriptWith(content) {
  return Object.assign(document.createElement('script'), {
    type: 'application/json',
    text: JSON.stringify(content),
  });
}

export function contentSuite({ tag, content, namedContent, badContent }) {
  describe('content', () => {
    it('takes config, then a child script, then src, and plays on through each change', async () => {
      const game = create(tag, { src: urlOf(JSON.stringify(namedContent('By address'))) });
      game.config = namedContent('By property');
      game.append(scriptWith(namedContent('By script')));
      await add(game).start();
      expect(shownText(game)).to.include('By property');

      game.config = undefined;
      await until(() => game.status === 'playing' && shownText(game).includes('By script'));
      game.replaceChildren();
      await until(() => game.status === 'playing' && shownText(game).includes('By address'));
      expect(game.types()).to.eql(['ready', 'start', 'ready', 'start', 'ready', 'start']);
    });

    it('is not disturbed by being given the same content again', async () => {
      const game = await started(tag, { config: content });
      game.config = structuredClone(content);
      await frames();
      expect(game.types()).to.eql(['ready', 'start']);
    });

    it('ends on the last of several quick changes', async () => {
      const game = mount(tag, { config: badContent.text, loading: 'eager' });
      const starting = game.start();
      for (const name of ['First', 'Second', 'Third']) {
        await Promise.resolve();
        game.config = namedContent(name);
      }
      await starting;
      expect(shownText(game)).to.include('Third');
      expect(game.types()).to.eql(['ready', 'start']);
    });

    it('reads UTF-16 with Windows line ends', async () => {
      const text = JSON.stringify(namedContent('ห้องเรียน'), null, '\u00A0').replaceAll('\n', '\r\n');
      expect(shownText(await started(tag, { src: urlOf(utf16(text)) }))).to.include('ห้องเรียน');
    });

    it('shows markup as text', async () => {
      const game = await started(tag, { config: namedContent('<img src=x>') });
      expect(shownText(game)).to.include('<img src=x>');
      expect(inside(game, 'img')).to.equal(null);
    });

    it('replaces wording through strings, and names an unknown one', async () => {
      const strings = { pause: { fr: 'Un instant' }, paws: 'Pattes' };
      const game = await started(tag, { config: { ...content, strings }, lang: 'fr-CA' });
      expect(button(game, 'Un instant')).to.exist;
      expect(await hear(game, 'game-error')).to.include({ code: 'content', fatal: false });
      expect(game.heard.find(({ message }) => message).message).to.include('"paws"');
    });

    it('says what is wrong and where, shows the fallback, and recovers when corrected', async () => {
      const game = create(tag, { config: badContent.text });
      const fallback = Object.assign(document.createElement('p'), {
        slot: 'fallback',
        textContent: 'No game today',
      });
      game.append(fallback);
      const error = await hear(add(game), 'game-error');
      await game.updateComplete;
      expect(error).to.include({ code: 'content', fatal: true, game: tag });
      expect(error.message).to.match(badContent.message);
      expect(inside(game, '[part=message]').textContent).to.equal(error.message);
      expect([game.status, fallback.checkVisibility()]).to.eql(['error', true]);
      expect((await game.start().catch((reason) => reason)).message).to.equal(error.message);

      game.config = content;
      await until(() => game.status === 'ready');
      await game.updateComplete;
      expect(game.types()).to.eql(['error', 'ready']);
      expect(fallback.checkVisibility()).to.equal(false);
    });

    for (const [fault, config, message] of [
      ['broken JSON', '{\n  "version": 1,\n  "strings" {}\n}', /Line 3, column 13/],
      ['curly quotes', '{ “version”: 1 }', /Line 1, column 3: .*curly quotes/],
      ['a newer version', JSON.stringify({ ...content, version: 2 }), /Version/],
      ['content over the limit', `{${' '.repeat(1 << 20)}}`, /limit of 1 MB/],
    ]) {
      it(`refuses ${fault}`, async () => {
        const error = await hear(mount(tag, { config }), 'game-error');
        expect(error).to.include({ code: 'content', fatal: true });
        expect(error.message).to.match(message);
      });
    }

    it('recovers from a failed fetch with Retry', async () => {
      const realFetch = window.fetch;
      window.fetch = async () => new Response('', { status: 503 });
      const game = mount(tag, { src: urlOf(JSON.stringify(content)) });
      const error = await hear(game, 'game-error').finally(() => (window.fetch = realFetch));
      expect(error).to.include({ code: 'fetch', fatal: true });
      expect(error.message).to.include('503');
      await click(game, /^(Retry|ลองใหม่)$/);
      await until(() => game.status === 'ready');
    });

    for (const [what, own] of [
      ['its own', content],
      ['the built-in', {}],
    ]) {
      it(`shows the name of ${what} content as its title, and ignores $project`, async () => {
        const name = { en: '<b>Week 3</b>', es: 'Semana 3' };
        const plain = await ready(tag, own === content ? { config: content } : {});
        const game = await ready(tag, { config: { $project: { id: 1 }, ...own, name } });
        game.lang = 'en';
        await game.updateComplete;
        expect(inside(game, '.card .title').textContent).to.equal(name.en);
        expect(inside(game, '.frame').ariaLabel).to.equal(name.en);
        expect(game.types()).to.eql(['ready']);
        expect(game.exportState().progress).to.eql(plain.exportState().progress);
      });
    }

    it('says once that its poster cannot be loaded, without quoting a data: address', async () => {
      const poster = `data:image/png;base64,${'A'.repeat(4000)}`;
      const error = await hear(mount(tag, { poster, loading: 'click' }), 'game-error');
      expect(error).to.include({
        code: 'content',
        fatal: false,
        message: 'A picture could not be loaded: poster, from a data: address',
      });
    });

    it('has built-in content that opens without a warning', async () => {
      const game = await ready(tag);
      await frames();
      expect(game.types()).to.eql(['ready']);
      expect(game.levelCount).to.be.at.least(1);
    });
  });
}
