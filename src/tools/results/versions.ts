/** Tells which codes are of one quiz, from before and after it was corrected, and lines their questions up. */
import type { Result } from '../../core/model/index.js';

/** The results of one wording of a quiz. */
interface Version<Row extends Result> {
  readonly quiz: string;
  readonly project: string | undefined;
  readonly rows: Row[];
  /** Of the questions that any pupil had, by number. The first release's codes have none. */
  readonly keys: Map<number, number>;
}

function versionsIn<Row extends Result>(results: readonly Row[]): Version<Row>[] {
  const versions = new Map<string, Version<Row>>();
  for (const row of results) {
    const { quiz, project, questions } = row;
    const id = [quiz, project].join();
    const version: Version<Row> = versions.get(id) ?? { quiz, project, rows: [], keys: new Map() };
    version.rows.push(row);
    for (const { number, key } of questions) if (key !== undefined) version.keys.set(number, key);
    versions.set(id, version);
  }
  return [...versions.values()];
}

function areOneQuiz(one: Version<Result>, other: Version<Result>): boolean {
  if (one.project && other.project) return one.project === other.project;
  if (one.quiz === other.quiz) return true;
  const [mine, theirs] = [[...one.keys.values()], [...other.keys.values()]];
  const [onlyMine = 0, onlyTheirs = 0] = [mine[0], theirs[0]];
  // A key's upper byte is of the wording and its lower of the answer. A correction leaves one of them.
  if (mine.length === 1 && theirs.length === 1)
    return onlyMine >> 8 === onlyTheirs >> 8 || onlyMine % 256 === onlyTheirs % 256;
  const shared = mine.filter((key) => theirs.includes(key)).length;
  return shared > 0 && 2 * shared >= Math.min(mine.length, theirs.length);
}

/** Numbers a version's questions as `columns` has them, and adds those that it lacks. */
function linedUp<Row extends Result>(
  { rows, keys }: Version<Row>,
  columns: Map<number, number>,
): Row[] {
  const placed = new Map<number, number>();
  const placeBy = (find: (number: number, key: number) => number[]): void => {
    for (const [number, key] of keys) {
      if (placed.has(number)) continue;
      const taken = new Set(placed.values());
      const column = find(number, key).find((each) => !taken.has(each));
      if (column === undefined) continue;
      placed.set(number, column);
      if (!columns.has(column)) columns.set(column, key);
    }
  };
  placeBy((number, key) => (columns.get(number) === key ? [number] : []));
  placeBy((_, key) => [...columns.keys()].filter((column) => columns.get(column) === key));
  // A question that was mended has another key, and is most likely still in its place.
  placeBy((number) => [number, Math.max(0, ...columns.keys()) + 1]);
  return rows.map((row) => ({
    ...row,
    questions: row.questions.map((each) => ({
      ...each,
      number: placed.get(each.number) ?? each.number,
    })),
  }));
}

/** Each quiz's results, with its questions numbered as in the version that was pasted last. */
export function byQuiz<Row extends Result>(results: readonly Row[]): Row[][] {
  const quizzes: Version<Row>[][] = [];
  for (const version of versionsIn(results)) {
    const isOwn = (quiz: Version<Row>[]): boolean =>
      quiz.some((each) => areOneQuiz(each, version)) &&
      quiz.every(({ project }) => !project || !version.project || project === version.project);
    const own = quizzes.find(isOwn);
    if (own) own.unshift(version);
    else quizzes.push([version]);
  }
  return quizzes.map((versions) => {
    const columns = new Map<number, number>();
    return versions.flatMap((version) => linedUp(version, columns));
  });
}
