import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fingerprintOf } from './fingerprint.js';
import { finish } from './job.js';
import { fingerprinting } from './long-fingerprint.js';

it('a text has the same fingerprint however it is cut into pieces', () => {
  fc.assert(
    fc.property(fc.array(fc.string({ unit: 'binary' })), (pieces) => {
      expect(finish(fingerprinting(pieces))).to.equal(fingerprintOf(pieces.join('')));
    }),
  );
});
