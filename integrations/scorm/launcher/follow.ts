/** Joins a tag to a recorder, through the tag's public events and methods. */
import type { GameElement } from '../../../src/core/element/index.js';
import type { GameAnswerDetail } from '../../../src/core/model/index.js';
import type { MysteryRoomFigures } from '../../../src/elements/mystery-room/index.js';
import { answered, levelWon, skipped } from './interactions.js';
import type { Recorder } from './recorder.js';
import type { Kept } from './suspend-data.js';

/** A commit holds the page until the server answers, so plain moves are gathered. */
const GATHERING_MS = 1000;
const RETRY_MS = 10_000;

export function follow(game: GameElement, recorder: Recorder, committed: () => void): void {
  // A second tab would otherwise write its older game, and its lower mark, over this one's.
  const tabs = new BroadcastChannel(
    JSON.stringify(['game-tags', location.pathname, recorder.learner]),
  );
  recorder.shorten = (save) => game.shorterStates(save);
  let wonLevels = Object.keys(recorder.resumed?.save.progress.best ?? {});
  let timer: number | undefined;
  let isTakingUp = false;

  const commit = (): void => {
    clearTimeout(timer);
    recorder.commit();
    timer = recorder.condition === 'notRecorded' ? window.setTimeout(commit, RETRY_MS) : undefined;
    committed();
  };

  /** Once all of a move's events have been heard. */
  const note = (isUrgent: boolean, isOwn: boolean): void => {
    const save = game.exportState();
    const hasRisen = recorder.note(save, game.mark);
    wonLevels = Object.keys(save.progress.best);
    const { reported, isComplete, mark = 0, isReview } = recorder;
    if (isOwn && !isReview) tabs.postMessage({ save, reported: [...reported], isComplete, mark });
    if (isUrgent || hasRisen || document.hidden) commit();
    else timer ??= window.setTimeout(commit, GATHERING_MS);
  };

  let due: { isUrgent: boolean } | undefined;
  const noteSoon = (isUrgent: boolean): void => {
    const isOwn = !isTakingUp;
    if (due) return void (due.isUrgent ||= isUrgent);
    const plan = (due = { isUrgent });
    queueMicrotask(() => {
      due = undefined;
      note(plan.isUrgent, isOwn);
    });
  };

  game.addEventListener('game-change', () => noteSoon(false));
  game.addEventListener('game-answer', (event) => {
    const { detail } = event as CustomEvent<GameAnswerDetail>;
    recorder.add(answered(detail), detail.id);
    noteSoon(true);
  });
  game.addEventListener('game-win', ({ detail }) => {
    const { answers } = detail as Partial<MysteryRoomFigures>;
    const isFirst = !wonLevels.includes(game.exportState().progress.level ?? '');
    if (answers) answers.forEach(({ id }, at) => recorder.add(skipped(id, at + 1), id));
    else if (isFirst) recorder.add(levelWon(detail.level, detail.score));
    noteSoon(true);
  });
  game.addEventListener('game-complete', () => (recorder.isComplete = true));

  tabs.onmessage = ({ data }: MessageEvent<Kept & { mark: number }>): void => {
    if (recorder.isReview) return;
    recorder.isComplete ||= data.isComplete;
    for (const id of data.reported) recorder.reported.add(id);
    recorder.note(data.save, data.mark);
    isTakingUp = true;
    try {
      game.importState(data.save);
    } finally {
      isTakingUp = false;
    }
  };

  document.addEventListener('visibilitychange', () => document.hidden && commit());
  addEventListener('online', commit);
  addEventListener('pagehide', () => {
    tabs.close();
    recorder.finish();
  });
  // The session has ended, and a page that comes back from the browser's cache needs a new one.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  commit();
}
