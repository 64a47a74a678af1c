import type { GameSave } from '../../../src/core/model/index.js';
import type { Values } from '../../../src/tools/packages/index.js';
import { SUSPEND_DATA, type Interaction } from './dialects.js';
import type { Platform } from './platform.js';
import { fit, unpack, type Kept, type Shorten } from './suspend-data.js';

export type Condition = 'recorded' | 'review' | 'notRecorded' | 'tooLarge';

const DONE = ['completed', 'passed'];
const UNBEGUN = ['', 'not attempted', 'unknown', 'browsed'];

/** One pupil's session on a platform. It never lowers a mark or a status, and writes nothing in a review. */
export class Recorder {
  readonly learner: string;
  /** What the last session left, if it can be read. */
  readonly resumed: Kept | undefined;
  readonly isDamaged: boolean;
  readonly isReview: boolean;
  condition: Condition;
  /** The gradebook's. */
  mark: number | undefined;
  isComplete: boolean;
  readonly reported: Set<string>;
  /** The game's, once there is one. */
  shorten: Shorten = () => [];

  #save: GameSave | undefined;
  #waiting: Interaction[] = [];
  #isFinished = false;
  readonly #isUnbegun: boolean;
  /** What the API has taken, and what a commit has then stored. */
  readonly #written = new Map<string, string>();
  #stored: Map<string, string>;

  constructor(
    private readonly platform: Platform,
    /** Spent in this session so far. */
    private readonly seconds: () => number,
  ) {
    const { names } = platform.dialect;
    const [status, score, text] = [
      platform.get(names.status),
      platform.get(names.score),
      platform.get(SUSPEND_DATA),
    ];
    this.learner = platform.get(names.learner);
    this.isReview =
      /review|browse/.test(platform.get(names.mode)) || platform.get(names.credit) === 'no-credit';
    this.condition = this.isReview ? 'review' : 'recorded';
    this.resumed = unpack(text);
    this.isDamaged = text !== '' && !this.resumed;
    this.reported = new Set(this.resumed?.reported);
    this.isComplete = DONE.includes(status) || this.resumed?.isComplete === true;
    this.mark = Number.isFinite(parseFloat(score)) ? parseFloat(score) : undefined;
    this.#isUnbegun = UNBEGUN.includes(status);
    this.#written
      .set(names.status, DONE.includes(status) ? 'completed' : status)
      .set(SUSPEND_DATA, text);
    if (this.mark !== undefined) this.#written.set(names.score, String(this.mark));
    this.#stored = new Map([[names.score, '0'], [names.exit, ''], ...this.#written]);
    if (this.#isUnbegun) this.#stored.set(names.status, 'incomplete');
  }

  /** Gives whether the mark has risen. */
  note(save: GameSave, mark: number): boolean {
    this.#save = save;
    const rises = this.mark === undefined ? mark > 0 || this.isComplete : mark > this.mark;
    if (rises && !this.isReview) this.mark = mark;
    return rises;
  }

  /** A question, given by its id, is reported once: by its first answer. */
  add(interaction: Interaction, question?: string): void {
    if (question === undefined || !this.reported.has(question)) this.#waiting.push(interaction);
    if (question !== undefined) this.reported.add(question);
  }

  commit(): void {
    if (this.isReview || this.#isFinished) return;
    const { dialect } = this.platform;
    const { names } = dialect;
    const { mark, isComplete } = this;
    const stored = this.#written.get(SUSPEND_DATA) ?? '';
    const kept = this.#save && { save: this.#save, reported: [...this.reported], isComplete };
    const { text, isWhole } = kept
      ? fit(kept, dialect.limit, stored, this.shorten)
      : { text: stored, isWhole: true };
    const isNewMark = mark !== undefined && String(mark) !== this.#written.get(names.score);
    const status = { [names.status]: isComplete ? 'completed' : 'incomplete' };

    // A platform may do without these.
    this.#write({
      ...(isNewMark && dialect.scale(mark)),
      [names.time]: dialect.duration(this.seconds()),
    });
    let isTaken = this.#write({
      ...(!isComplete && status),
      // Also when it is complete, or the platform would drop the state before a review.
      [names.exit]: 'suspend',
      [SUSPEND_DATA]: text,
      ...(isNewMark && { [names.score]: String(mark) }),
    });
    let isStored = this.#store();
    const completes = isComplete && this.#written.get(names.status) !== 'completed';
    // Interactions cannot be sent twice, so they wait until the platform is known to be there.
    if ((isStored && this.#waiting.length > 0) || completes) {
      if (isStored) this.#writeInteractions();
      if (completes) isTaken = this.#write({ ...dialect.success, ...status }) && isTaken;
      isStored = this.#store();
    }
    this.condition = !isTaken || !isStored ? 'notRecorded' : isWhole ? 'recorded' : 'tooLarge';
  }

  finish(): void {
    if (this.#isFinished) return;
    this.commit();
    this.#isFinished = true;
    // Moodle takes a finish for "completed" where there is no status yet, even in a preview.
    if (!(this.isReview && this.#isUnbegun)) this.platform.finish();
  }

  /** Gives whether all were taken. */
  #write(values: Values): boolean {
    let isTaken = true;
    for (const [name, value] of Object.entries(values)) {
      if (this.#written.get(name) === value) continue;
      if (this.platform.set(name, value)) this.#written.set(name, value);
      else isTaken = false;
    }
    return isTaken;
  }

  #writeInteractions(): void {
    const { platform } = this;
    for (const interaction of this.#waiting.splice(0)) {
      const place = `cmi.interactions.${Number(platform.get('cmi.interactions._count')) || 0}`;
      for (const [field, value] of Object.entries(platform.dialect.interaction(interaction)))
        platform.set(`${place}.${field}`, value);
    }
  }

  #store(): boolean {
    const isStored = this.platform.commit();
    const unsent = [...this.#written].filter(
      ([name, value]) => (this.#stored.get(name) ?? value) !== value,
    );
    if (isStored) this.#stored = new Map([...this.#stored, ...unsent]);
    else if (this.platform.dialect.forgetsFailedCommits && unsent.length > 0)
      this.#makeUnsent(unsent);
    return isStored;
  }

  /** Commits what the server has already, so that the new values count as changes again. */
  #makeUnsent(values: readonly [name: string, value: string][]): void {
    const { platform } = this;
    for (const [name] of values) platform.set(name, this.#stored.get(name) ?? '');
    platform.commit();
    for (const [name, value] of values) platform.set(name, value);
  }
}
