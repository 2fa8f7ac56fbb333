import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that lives outside any component. */
export class Observable<Value> {
  #value: Value;
  #observers = new Set<(value: Value) => void>();

  constructor(value: Value) {
    this.#value = value;
  }

  get value(): Value {
    return this.#value;
  }

  set(value: Value): void {
    this.#value = value;
    for (const observer of this.#observers) observer(value);
  }

  /** Returns what stops it. */
  observe(observer: (value: Value) => void): () => void {
    this.#observers.add(observer);
    return () => this.#observers.delete(observer);
  }
}

export function useObserved<Value>(observable: Observable<Value>): Value {
  const [, setSeen] = useState(observable.value);
  useLayoutEffect(() => {
    setSeen(observable.value);
    return observable.observe(setSeen);
  }, [observable]);
  return observable.value;
}
