// The earlier and the later states of a thing that is edited.

/** @template State */
export class Undo {
  /** @type {State[]} */
  past = [];
  /** @type {State[]} */
  future = [];
  /** @type {unknown} */
  #gesture;

  /** @param {State} present */
  constructor(present) {
    this.present = present;
  }

  /**
   * The edits of one gesture, such as a drag, are one step.
   * @type {(state: State, gesture?: unknown) => void}
   */
  record(state, gesture) {
    if (gesture === undefined || gesture !== this.#gesture) this.past.push(this.present);
    [this.present, this.future, this.#gesture] = [state, [], gesture];
  }

  back() {
    this.#move(this.past, this.future);
  }

  forward() {
    this.#move(this.future, this.past);
  }

  /**
   * Forgets a gesture's edits, and tells whether there were any.
   * @type {(gesture: object) => boolean}
   */
  abandon(gesture) {
    if (gesture !== this.#gesture) return false;
    this.#move(this.past, []);
    return true;
  }

  /** @type {(from: State[], to: State[]) => void} */
  #move(from, to) {
    const state = from.pop();
    if (state === undefined) return;
    to.push(this.present);
    [this.present, this.#gesture] = [state, undefined];
  }
}
