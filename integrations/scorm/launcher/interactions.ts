/** A question or a level has the same index for every pupil, as a platform's report has a column for each. */
import type { QuestionReport } from '../../../src/core/model/index.js';
import type { Interaction } from './dialects.js';

const LONGEST_LABEL = 60;

/** SCORM 1.2 has no field for the question, so the id gives a teacher as much of it as ASCII can. */
function idOf(number: number, question: string): string {
  const words =
    question
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .match(/[a-z\d]+/gi) ?? [];
  return [`Q${number}`, ...words].join('_').slice(0, LONGEST_LABEL);
}

/** As words whatever its kind: a choice's letter would mean another choice for each pupil. */
export function ofQuestions(reports: readonly QuestionReport[]): Interaction[] {
  const count = Math.max(0, ...reports.map(({ number }) => number));
  return Array.from({ length: count }, (_, at): Interaction => {
    const report = reports.find(({ number }) => number === at + 1);
    // A platform takes no gap in the indexes, so one that this pupil was not dealt holds its place.
    if (!report) return { id: idOf(at + 1, ''), type: 'fill-in' };
    const { question, points, rightAnswer, first } = report;
    const id = idOf(at + 1, question);
    return { id, type: 'fill-in', description: question, weight: points, rightAnswer, first };
  });
}

/** `scores` has each level's best, or undefined for one that is not won. */
export const ofLevels = (scores: readonly (number | undefined)[]): Interaction[] =>
  scores.slice(0, scores.findLastIndex((score) => score !== undefined) + 1).map((score, at) => ({
    id: `Level_${at + 1}`,
    type: 'numeric',
    first: score === undefined ? undefined : { response: String(score), share: 1 },
  }));
