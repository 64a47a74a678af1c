/** A session with the platform, which outlasts a reload of our frame alone. */
import type { Version } from '../../../src/tools/packages/index.js';
import { DIALECTS } from './dialects.js';
import { findApi, Platform } from './platform.js';
import { Recorder } from './recorder.js';

/** Gives the seconds for which the page has been in view. */
function startClock(before: number): () => number {
  let [total, since, isShown] = [before * 1000, performance.now(), !document.hidden];
  const read = (): number => {
    const now = performance.now();
    if (isShown) total += now - since;
    [since, isShown] = [now, !document.hidden];
    return total / 1000;
  };
  document.addEventListener('visibilitychange', read);
  return read;
}

/** Undefined where there is no platform. */
export function openSession(version: Version): Recorder | undefined {
  const dialect = DIALECTS[version];
  const { api, owner = window } = findApi(window, dialect.api) ?? {};
  if (!api) return undefined;
  const platform = new Platform(api, dialect);
  const { seconds } = (history.state ?? {}) as { seconds?: number };
  // To initialize again would be refused, and in Moodle would also put back the values of the launch.
  const goesOn = seconds !== undefined && platform.isOpen;
  if (!goesOn && !platform.initialize()) return undefined;
  const clock = startClock(goesOn ? seconds : 0);
  const recorder = new Recorder(platform, clock);

  const leaving = new Set<Window>();
  for (const each of [window, owner])
    each.addEventListener('beforeunload', () => leaving.add(each));
  addEventListener('beforeunload', (event) => {
    history.replaceState({ seconds: clock() }, '');
    if (recorder.condition === 'offline') event.preventDefault();
  });
  addEventListener('pagehide', () => {
    // A session that has been finished cannot begin again until the platform's own page does.
    const isFrameAlone = parent !== window && leaving.has(window) && !leaving.has(owner);
    if (isFrameAlone) recorder.commit();
    else recorder.finish();
  });
  // The session has ended, and a page that comes back from the browser's cache needs a new one.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  return recorder;
}
