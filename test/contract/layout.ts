import { expect } from '@open-wc/testing';
import { click, playerOf, press } from '../support/input.js';
import {
  add,
  button,
  buttons,
  frames,
  inside,
  nameOf,
  ready,
  resizeWindow,
  started,
  until,
} from '../support/page.js';

const boxOf = (element) => element.getBoundingClientRect();
const overlap = (a, b) =>
  a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
const scrolls = (element) =>
  element &&
  (/auto|scroll/.test(getComputedStyle(element).overflow) || scrolls(element.parentElement));

export function layoutSuite(driver) {
  const { tag, content } = driver;

  describe('layout', () => {
    beforeEach(() => resizeWindow());

    it('fills its container, and leaves some page to scroll by', async () => {
      const game = await ready(tag, { config: content, style: undefined });
      for (const [width, height] of [
        [360, 640],
        [640, 360],
        [1280, 720],
      ]) {
        await resizeWindow(width, height);
        await until(() => innerWidth === width);
        expect(game.offsetWidth).to.equal(document.body.clientWidth);
        expect(game.offsetHeight).to.be.within(height * 0.6, height * 0.9);
      }
      game.style.aspectRatio = '4';
      game.scrollTop = 50;
      expect([game.offsetHeight, game.scrollTop]).to.eql([Math.round(game.offsetWidth / 4), 0]);
      game.style.height = '1000px';
      await until(() => inside(game, 'canvas').height === 1000);
    });

    it('keeps its controls 44 px, apart and in the box, at any size and in either language', async () => {
      const game = await started(tag, { lang: 'en' });
      for (const [lang, width, height] of [
        ['en', 360, 544],
        ['th', 320, 480],
        ['th', 640, 306],
        ['en', 780, 510],
      ]) {
        Object.assign(game.style, { width: `${width}px`, height: `${height}px` });
        game.lang = lang;
        await frames();
        const frame = boxOf(game);
        const all = buttons(game).filter((each) => !scrolls(each));
        expect(all).to.have.length.of.at.least(3);
        for (const each of all) {
          const box = boxOf(each);
          const where = `${nameOf(each)} at ${width} × ${height}`;
          expect(each.part.contains('button'), where).to.equal(true);
          expect(Math.min(each.offsetWidth, each.offsetHeight), where).to.be.at.least(44);
          expect(
            box.left >= frame.left &&
              box.right <= frame.right &&
              box.top >= frame.top &&
              box.bottom <= frame.bottom,
            where,
          ).to.equal(true);
          expect(
            all.filter((other) => other !== each && overlap(box, boxOf(other))).map(nameOf),
            where,
          ).to.eql([]);
        }
      }
    });

    it('opens expanded where it is too small, and pauses on the way out', async () => {
      const game = await ready(tag, { config: content, style: 'width: 160px; height: 100px' });
      await click(game, 'Play');
      await until(() => inside(game, '[part=stage]').clientWidth === innerWidth);
      await press('Escape');
      await until(() => game.paused);
      await until(() => button(game, 'Resume'));
    });

    it('expands with no Fullscreen API, from under a transformed ancestor', async () => {
      const { requestFullscreen } = Element.prototype;
      Element.prototype.requestFullscreen = undefined;
      try {
        const game = await started(
          tag,
          { config: content },
          add('div', 'transform: scale(0.9); overflow: hidden'),
        );
        await click(game, 'Expand');
        await frames();
        expect(boxOf(inside(game, '[part=stage]'))).to.include({
          x: 0,
          y: 0,
          width: innerWidth,
          height: innerHeight,
        });
        await click(game, 'Exit expanded view');
        expect(inside(game, '[part=stage]').clientWidth).to.equal(360);
        await driver.move(playerOf(game));
      } finally {
        Element.prototype.requestFullscreen = requestFullscreen;
      }
    });

    it("takes the page's theme variables, and none of its other styles", async () => {
      const theme =
        '--game-accent: #102080; --game-text: #010203; --game-font: serif; --game-radius: 3px;';
      const hostile =
        'line-height: 0; text-transform: uppercase; letter-spacing: 5px; direction: rtl; font-size: 7px';
      const game = await ready(tag, { config: content }, add('div', theme + hostile));
      const play = getComputedStyle(button(game, 'Play'));
      expect(play).to.include({
        backgroundColor: 'rgb(16, 32, 128)',
        fontFamily: 'serif',
        borderRadius: '3px',
      });
      const hud = getComputedStyle(inside(game, '[part=hud]'));
      expect(hud).to.include({
        color: 'rgb(1, 2, 3)',
        textTransform: 'none',
        letterSpacing: 'normal',
        direction: 'ltr',
      });
      expect(parseFloat(hud.lineHeight)).to.be.above(14);
    });

    it("is laid out the same under a page's root size, text styles and direction", async () => {
      const around = add('div', 'width: 360px');
      const game = await started(tag, { lang: 'en' }, around);
      game.pause();
      await game.updateComplete;
      const layout = () =>
        Array.from(game.shadowRoot.querySelectorAll('.frame *'), (each) => {
          const { font, direction, textAlign, textTransform } = getComputedStyle(each);
          const box = [each.offsetLeft, each.offsetTop, each.offsetWidth, each.offsetHeight];
          return [each.className, font, direction, textAlign, textTransform, ...box].join(' ');
        });
      const plain = layout();
      add('style').textContent = `
        html { font-size: 62.5% }
        div, ${tag} { font: italic 900 7px/0 serif; text-transform: uppercase; letter-spacing: 5px;
          word-spacing: 9px; text-align: right; text-indent: 2em; white-space: nowrap }`;
      around.dir = 'rtl';
      expect(layout()).to.eql(plain);
    });
  });
}
