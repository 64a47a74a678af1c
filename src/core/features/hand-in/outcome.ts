import {
  isList,
  isObject,
  markOf,
  parseJson,
  type GameTypes,
  type Json,
  type JsonObject,
  type QuestionResult,
  type Result,
  type Rules,
  type Session,
} from '../../model/index.js';

/** The latest win. A reload opens a won level afresh, and its code must still be there to be had. */
interface Win {
  readonly score: number;
  readonly questions: readonly QuestionResult[];
  readonly hasCode: boolean;
}

function readWin(saved: Json | undefined): Win | undefined {
  if (!isObject(saved) || typeof saved.score !== 'number' || !isList(saved.questions))
    return undefined;
  const count = (value: Json | undefined, most: number): number =>
    Math.min(most, Math.max(0, Math.round(Number(value)) || 0));
  const questions = saved.questions.filter(isList).map(([number, tries, isSolved]) => ({
    number: count(number, 1000),
    tries: count(tries, 1000),
    isSolved: isSolved === true,
  }));
  return { score: count(saved.score, 100), questions, hasCode: saved.hasCode === true };
}

const writeWin = ({ score, questions, hasCode }: Win): Json => ({
  score,
  questions: questions.map(({ number, tries, isSolved }) => [number, tries, isSolved]),
  hasCode,
});

/** What there is to hand in. */
export class Outcome {
  /** The host's content, once it has been read. */
  text: string | undefined;
  #win: Win | undefined;

  /** Rules whose saves also hold the latest win. */
  keptIn(rules: Rules<GameTypes>): Rules<GameTypes> {
    return {
      ...rules,
      save: (...given) => ({
        ...rules.save(...given),
        ...(this.#win && { handIn: writeWin(this.#win) }),
      }),
      restore: (level, save) => {
        const states = rules.restore(level, save);
        this.#win = readWin(save.handIn);
        return states;
      },
    };
  }

  /** The game is complete, and nobody has asked for its code. */
  get isOwed(): boolean {
    return this.#win?.hasCode === false;
  }

  follow(session: Session<GameTypes>, hasJustWon: boolean): void {
    if (!session.complete) this.#win = undefined;
    else if (hasJustWon)
      this.#win = { score: session.score, questions: questionsOf(session), hasCode: false };
  }

  noteCode(): void {
    this.#win &&= { ...this.#win, hasCode: true };
  }

  /** A lone level goes by its latest attempt and not its best, which may be another pupil's. */
  of(session: Session<GameTypes>): Omit<Result, 'name'> {
    const { levelCount, won } = session;
    const now = questionsOf(session);
    const isAtWork = !won && now.some(({ tries }) => tries > 0);
    const win = isAtWork && !this.isOwed ? undefined : this.#win;
    const questions = win?.questions ?? now;
    const isComplete = session.complete && (win !== undefined || !isAtWork);
    const bests = levelCount === 1 && win ? [win.score] : session.bestScores;
    const total = bests.reduce<number>((sum, best) => sum + (best ?? 0), 0);
    const earned = isComplete ? 0 : session.earned;
    return {
      quiz: this.#quizOf(session),
      mark: markOf({ total: isAtWork && !win ? 0 : total, levelCount, earned }),
      isComplete,
      questions,
      levels: questions.length > 0 ? [] : bests,
    };
  }

  /**
   * Questions go by their text: a fingerprint leaves the wording out, and has the pupil's seed in it.
   * A quiz that is renamed or restyled is still the same one.
   */
  #quizOf({ game, rules, levels }: Session<GameTypes>): string {
    const content = rules.questions
      ? this.text && {
          ...(parseJson(this.text) as JsonObject),
          name: undefined,
          $project: undefined,
        }
      : levels.map((level) => rules.fingerprint(level));
    return JSON.stringify([game, content]);
  }
}

const questionsOf = ({ rules, level, state }: Session<GameTypes>): QuestionResult[] =>
  rules.questions?.(level, state) ?? [];
