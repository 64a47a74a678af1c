import { describe, expect, it } from 'vitest';
import { minifyCssLiterals } from './minify-css.js';

const minify = (code) => minifyCssLiterals(code, 'styles.ts');

describe('a style literal', () => {
  it('is minified wherever it stands, and the code around it is kept', () => {
    expect(minify('f("แมว", css` a { color: #ff0000; } `, css` b { top: 0px } `);')).to.equal(
      'f("แมว", css`a{color:red}`, css`b{top:0}`);',
    );
  });

  it('keeps its strings and escapes', () => {
    expect(minify('css`a { content: "x,  \\` \\${ \\\\\\\\"; }`')).to.equal(
      'css`a{content:"x,  \\` \\${ \\\\\\\\"}`',
    );
  });

  it('stays as it is when it has a hole, and so does a comment that looks like one', () => {
    const code = '/* `a.css` or `b` */ css`${base} a { width: calc(${size}px + 1em); }`';
    expect(minify(code)).to.equal(code);
  });

  it('stops the build when it is not CSS', () => {
    expect(() => minify('css`a..b { top: 0 }`')).to.throw(/Expected identifier/);
  });
});
