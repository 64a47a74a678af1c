import { expect, it } from 'vitest';
import { pruneShader } from './prune-shader.js';

const pruned = (source) => pruneShader(source, (name) => name.startsWith('OFF'));

for (const [condition, isKept] of [
  ['ifdef OFF', false],
  ['ifdef ON', true],
  ['ifndef OFF', true],
  ['if defined( OFF ) || defined OFF_TOO', false],
  ['if defined( OFF ) || defined( ON )', true],
  ['if ( defined OFF || OFF_COUNT > 0 ) && defined( ON )', false],
  ['if ( OFF_COUNT > 0 ) && defined( ON ) || ON_COUNT > 0', true],
  ['if ! defined( OFF )', true],
  ['if ! ( defined( OFF ) && defined( ON ) )', true],
  ['if OFF_COUNT == 0', true],
]) {
  it(`${isKept ? 'keeps' : 'leaves out'} the branch of #${condition}`, () => {
    const branch = 'a\n#ifdef ON\nb\n#else\nc\n#endif\n';
    const shader = (body) => `#${condition}\n${body}#else\nd\n#endif\ne`;
    expect(pruned(shader(branch))).to.equal(shader(isKept ? branch : ''));
  });
}
