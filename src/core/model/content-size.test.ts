import { describe, expect, it } from 'vitest';
import { parse } from '../../elements/mystery-room/authoring.js';
import { scrambled } from '../../elements/mystery-room/content/scramble.js';
import { MAX_MEDIA_BYTES, MAX_WORD_BYTES, sizeOfContent } from './content-size.js';
import { cleanText } from './source-text.js';

const picture = (bytes) => `data:image/png;base64,${Buffer.alloc(bytes, 255).toString('base64')}`;
const quizWith = (...images) => ({
  vars: { a: [1, 9] },
  puzzles: images.map((image) => ({ question: '{a}?', answer: 1, image, alt: '' })),
});

describe('the size of content', () => {
  for (const bytes of [0, 1, 2, 3, 1000]) {
    it(`counts a picture as the ${bytes} bytes of its file, however its JSON is escaped`, () => {
      const text = JSON.stringify({ é: picture(bytes) });
      expect(sizeOfContent(text)).to.eql({ words: 31, media: bytes });
      expect(sizeOfContent(text.replaceAll('/', '\\/')).media).to.equal(bytes);
    });
  }

  it('counts an SVG that is not in base64', () => {
    const svg = '<svg id="é"/>';
    for (const data of [svg, encodeURIComponent(svg)])
      expect(sizeOfContent(JSON.stringify([`data:image/svg+xml,${data}`])).media).to.equal(14);
  });

  it('takes a sentence about data, or an address with no end, for words', () => {
    for (const text of ['"Data: 1/2, 3"', '"data:image/png;base64,AAAA'])
      expect(sizeOfContent(text)).to.eql({ words: text.length, media: 0 });
  });

  for (const [form, write] of [
    ['text', (quiz) => JSON.stringify(quiz)],
    ['a file', (quiz) => Buffer.from(JSON.stringify(quiz))],
    ['a scrambled scenario', (quiz) => JSON.stringify(scrambled(quiz))],
  ]) {
    it(`may be 25 MB of pictures in ${form}, and not a byte more`, () => {
      const image = picture(MAX_MEDIA_BYTES);
      const [{ puzzles }] = parse(write(quizWith(image))).levels;
      expect(puzzles[0].picture.address === image).to.equal(true);
      expect(() => parse(write(quizWith(image, picture(1))))).to.throw('limit of 25 MB');
    }, 60_000);
  }

  it('may be 1 MB of words beside them, and not a byte more', () => {
    const text = `["${picture(3e6)}"]`;
    const spare = MAX_WORD_BYTES - sizeOfContent(text).words;
    expect(cleanText(text + ' '.repeat(spare))).to.have.length(text.length + spare);
    expect(() => cleanText(text + ' '.repeat(spare + 1))).to.throw('limit of 1 MB, not counting');
  });

  it('refuses a picture that stands where words belong', () => {
    expect(() => parse(JSON.stringify({ ...quizWith(''), name: picture(2e6) }))).to.throw(
      'Name: expected words, but found a file of over 1 MB.',
    );
  });
});
