/** The standalone script's chunks that are files beside it. Each hands its code over by an event. */
import { runBeside, whenInlinedHaveRun } from './standalone-beside.js';

const arrived = new Map<string, unknown>();

document.addEventListener('game-tags-chunk', (event) => {
  const { name, run } = (event as CustomEvent<{ name: string; run: unknown }>).detail;
  arrived.set(name, run);
});

/** `name` has the build's hash in it, so that a file of another release is never run. */
export async function fetchChunk(name: string, file: string): Promise<unknown> {
  await whenInlinedHaveRun();
  if (!arrived.has(name)) await runBeside(file);
  if (!arrived.has(name)) throw new Error(`${file} is from another release.`);
  return arrived.get(name);
}
