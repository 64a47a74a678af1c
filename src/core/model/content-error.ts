/** Where in a host's content something is, outermost first: `['level 2', 'row 3']`. */
export type Place = readonly string[];

/** Content or a save that cannot be used. The message says where and what, for its author. */
export class ContentError extends Error {
  override name = 'ContentError';

  constructor(problem: string, place: Place = []) {
    super(describeProblem(problem, place));
  }
}

export function describeProblem(problem: string, place: Place): string {
  const sentence = place.length > 0 ? `${place.join(', ')}: ${problem}` : problem;
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

const LONGEST_QUOTE = 40;

/** An author's value as a message shows it: in quotes, and cut short. */
export function quote(value: string | number): string {
  const text = String(value);
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
