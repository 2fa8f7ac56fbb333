/** Runs tasks one after another, whether or not they fail. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  /** It comes once the tasks so far are over. */
  get settled(): Promise<unknown> {
    return this.#last;
  }

  run<Value>(task: () => Promise<Value>): Promise<Value> {
    const done = this.#last.then(task);
    this.#last = done.catch(() => undefined);
    return done;
  }
}
