import type { GameAnswerDetail } from '../../../src/core/model/index.js';
import type { Interaction } from './dialects.js';

const IDENTIFIER = /^[a-z][\w.-]{0,99}$/i;
const LONGEST_LABEL = 60;

/** SCORM 1.2 has no field for the question, so the id gives a teacher as much of it as ASCII can. */
function idOf(id: string, number: number, question: string): string {
  if (IDENTIFIER.test(id)) return id;
  const words =
    question
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .match(/[a-z\d]+/gi) ?? [];
  return [`Q${number}`, ...words].join('_').slice(0, LONGEST_LABEL);
}

/** As words whatever its kind: a choice's letter would mean another choice for each pupil. */
export function answered({ id, number, question, given, right }: GameAnswerDetail): Interaction {
  return {
    id: idOf(id, number, question),
    description: question,
    type: 'fill-in',
    response: given.join('; '),
    isRight: right,
    at: new Date(),
  };
}

export function skipped(id: string, place: number): Interaction {
  const number = Number.isInteger(Number(id)) ? Number(id) : place;
  return {
    id: idOf(id, number, ''),
    description: '',
    type: 'fill-in',
    response: '',
    isRight: undefined,
    at: new Date(),
  };
}

export function levelWon(level: number, score: number): Interaction {
  return {
    id: `Level_${level}`,
    description: '',
    type: 'numeric',
    response: String(score),
    isRight: true,
    at: new Date(),
  };
}
