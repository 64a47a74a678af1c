/** Script time a frame, the longest task and the bytes fetched, from the press of Play, with sound on. */
import { gzippedBytes } from '../test/pages/bytes.js';
import { hear, startSite } from '../test/pages/site.js';
import { percentile, printTable, spread } from './figures.js';
import { quietPlayer } from './player.js';
import { plainSession, SESSIONS } from './sessions.js';
import { floor, games, serveFiles, WINDOW } from './subjects.js';
import { trace } from './trace.js';

/** For what the last action set off. */
const AFTERMATH_MS = 2500;

async function turnCube(page) {
  await page.waitForTimeout(1000);
  return trace(page, async () => {
    await page.keyboard.press('Space');
    await page.waitForTimeout(5000);
  });
}

async function playGame(page, { tag, key }) {
  const { level, play } = SESSIONS[tag] ?? plainSession(key);
  const player = await quietPlayer(page, tag);
  await hear(page, 'game-ready');
  await player.until((game, level) => (game.level = level), level);
  await player.wait(1000);
  return trace(page, async () => {
    await player.click('Play');
    await player.wait(1000);
    await play(player);
    await player.wait(AFTERMATH_MS);
    await player.click('Pause');
    await player.wait(500);
  });
}

/** In a new browser, which has compiled no shader yet. */
async function measure(subject) {
  const site = await startSite({ flags: [] });
  serveFiles(site, subject);
  const page = await site.open(subject.body, { script: subject.script, ...WINDOW });
  const traced = await (subject.driver ? playGame(page, subject.driver) : turnCube(page));
  await site.close();
  return { ...traced, bytes: subject.driver && gzippedBytes(page.requested) };
}

export async function inPlay(runs) {
  const results = new Map([floor, ...games].map((subject) => [subject, []]));
  for (let run = 0; run < runs; run++) {
    for (const [subject, traces] of results) traces.push(await measure(subject));
  }
  const eachRun = (traces, kind, time, share) =>
    traces.map((traced) =>
      percentile(
        traced[kind].map((event) => event[time]),
        share,
      ),
    );
  printTable(
    'In play',
    Array.from(results, ([{ name }, traces]) => ({
      Page: name,
      'Fetched (kB)': traces[0].bytes ? (traces[0].bytes / 1000).toFixed(1) : '',
      'Script a frame, 95th percentile (ms)': spread(eachRun(traces, 'frames', 'cpu', 0.95), 1),
      'A frame, with waits (ms)': spread(eachRun(traces, 'frames', 'clock', 0.95), 1),
      'Longest task (ms)': spread(eachRun(traces, 'tasks', 'cpu', 1)),
      'Longest, with waits (ms)': spread(eachRun(traces, 'tasks', 'clock', 1)),
    })),
  );
}
