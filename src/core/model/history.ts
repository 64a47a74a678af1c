/** Unlimited undo and redo over immutable states. */
export class History<State> {
  #past: State[];
  #future: State[] = [];

  constructor(
    public present: State,
    past: readonly State[] = [],
  ) {
    this.#past = [...past];
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  push(state: State): void {
    this.#past.push(this.present);
    this.#future = [];
    this.present = state;
  }

  undo(): void {
    this.#shift(this.#past, this.#future);
  }

  redo(): void {
    this.#shift(this.#future, this.#past);
  }

  #shift(from: State[], to: State[]): void {
    for (const state of from.splice(-1)) {
      to.push(this.present);
      this.present = state;
    }
  }
}
