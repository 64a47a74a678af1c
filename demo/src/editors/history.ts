const MOST_UNDOS = 200;

/** The drafts before and after the present one. */
export class History<Draft> {
  #past: Draft[] = [];
  #future: Draft[] = [];
  #gesture: unknown;

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Edits in a row with the same `gesture`, such as one field or one drag, are undone as one. */
  record(before: Draft, gesture?: unknown): void {
    if (gesture === undefined || gesture !== this.#gesture)
      this.#past = [...this.#past, before].slice(-MOST_UNDOS);
    this.#gesture = gesture;
    this.#future = [];
  }

  undo(present: Draft): Draft {
    return this.#step(present, this.#past, this.#future);
  }

  redo(present: Draft): Draft {
    return this.#step(present, this.#future, this.#past);
  }

  #step(present: Draft, from: Draft[], to: Draft[]): Draft {
    const next = from.pop();
    if (next !== undefined) to.push(present);
    this.#gesture = undefined;
    return next ?? present;
  }
}
