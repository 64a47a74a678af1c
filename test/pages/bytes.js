import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { DIST } from './server.js';

/** What the built files among these requested paths weigh, each gzipped by itself. */
export function gzippedBytes(paths) {
  const files = [...new Set(paths)].filter((path) => path.startsWith('/game-tags/'));
  assert.ok(files.length > 0);
  return files.reduce(
    (sum, path) => sum + gzipSync(readFileSync(path.replace('/game-tags', DIST))).length,
    0,
  );
}
