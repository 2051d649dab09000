import { useLayoutEffect, useState } from "preact/hooks";

/** State that lives outside components, and tells them when it has changed. */
export class Observable {
  #listeners = new Set<() => void>();
  #version = 0;

  get version(): number {
    return this.#version;
  }

  /** Gives the function that ends the subscription. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  protected notify(): void {
    this.#version++;
    for (const listener of this.#listeners) listener();
  }
}

export class Store<T> extends Observable {
  constructor(public value: T) {
    super();
  }

  set(value: T): void {
    this.value = value;
    this.notify();
  }
}

/** Renders the component again whenever the state changes. */
export function useObserved<T extends Observable>(state: T): T {
  const [, setVersion] = useState(state.version);
  useLayoutEffect(() => {
    setVersion(state.version);
    return state.subscribe(() => setVersion(state.version));
  }, [state]);
  return state;
}
