/** Text to put in place of a stretch of code. */
export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** An edit that lies within another is left out. */
export function edited(code: string, edits: readonly Edit[]): string {
  let [result, done] = ['', 0];
  for (const { start, end, text } of edits.toSorted(
    (first, second) => first.start - second.start,
  )) {
    if (start < done) continue;
    result += code.slice(done, start) + text;
    done = end;
  }
  return result + code.slice(done);
}
