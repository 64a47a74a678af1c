/** What to tell a pupil whose typed answer is wrong, but only just. */
import distance from 'leven';
import { asLocale } from '../../../core/model/index.js';
import type { Reply } from '../content/kinds/kind.js';
import { tidy, withoutAccents, withoutCase } from '../content/marking/spelling.js';
import type { Question } from '../content/scenario.js';

type NearMiss = 'checkAccents' | 'checkSpelling';

/** In a shorter word, one letter off is another word. */
const SHORTEST_MISSPELT = 4;
const SHORTEST_WITH_TWO_SLIPS = 8;

const sorted = (word: string): string => word.split('').sort().join('');

function missBetween(given: string, wanted: string): NearMiss | undefined {
  const [mine, theirs] = [withoutAccents(given), withoutAccents(wanted)];
  if (mine === theirs) return given === wanted ? undefined : 'checkAccents';
  const figuresOf = (text: string): string => text.replace(/[\p{L}\p{M}\s'-]/gu, '');
  if (/\d/.test(theirs) || figuresOf(mine) !== figuresOf(theirs)) return undefined;
  // Two letters that have changed places are two edits, but one slip.
  const allowed =
    theirs.length >= SHORTEST_WITH_TWO_SLIPS || sorted(mine) === sorted(theirs) ? 2 : 1;
  const isNear = theirs.length >= SHORTEST_MISSPELT && distance(mine, theirs) <= allowed;
  return isNear ? 'checkSpelling' : undefined;
}

export function nearMissIn(question: Question, reply: Reply, lang: string): NearMiss | undefined {
  const { control, answers, solution, mark } = question;
  const boxes = control.type === 'passage' ? control.blanks : [control];
  const spell = (text: string): string => withoutCase(tidy(text), asLocale(lang));
  const misses = boxes.flatMap(({ type }, at) => {
    const given = reply[at] ?? '';
    if (
      type !== 'text' ||
      mark(
        solution(lang).map((right, box) => (box === at ? given : right)),
        lang,
      ).isRight
    )
      return [];
    const accepted = control.type === 'passage' ? (answers[at]?.split('|') ?? []) : answers;
    return accepted.flatMap((wanted) => missBetween(spell(given), spell(wanted)) ?? []);
  });
  return misses.includes('checkAccents') ? 'checkAccents' : misses[0];
}
