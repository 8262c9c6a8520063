import { useLayoutEffect, useState } from "preact/hooks";

/** A value that can be watched. */
export class Signal<T> {
  private readonly watchers = new Set<(value: T) => void>();

  constructor(private current: T) {}

  get value(): T {
    return this.current;
  }

  set(value: T): void {
    if (value !== this.current) {
      this.current = value;
      for (const watcher of [...this.watchers]) {
        watcher(value);
      }
    }
  }

  /** Calls `watcher` now and on every change, until the returned function is called. */
  watch(watcher: (value: T) => void): () => void {
    this.watchers.add(watcher);
    watcher(this.current);
    return () => this.watchers.delete(watcher);
  }
}

type Watchable = { watch(watcher: () => void): () => void };

/** A signal that follows others for as long as the page lives. */
export function derived<T>(sources: Watchable[], compute: () => T): Signal<T> {
  const signal = new Signal(compute());
  for (const source of sources) {
    source.watch(() => signal.set(compute()));
  }
  return signal;
}

export function mediaSignal(query: string): Signal<boolean> {
  const media = matchMedia(query);
  const signal = new Signal(media.matches);
  media.addEventListener("change", () => signal.set(media.matches));
  return signal;
}

/** The signal's value, with the component drawn again when it changes. */
export function useSignal<T>(signal: Signal<T>): T {
  const [, remember] = useState({ value: signal.value });
  useLayoutEffect(
    () => signal.watch((value) => remember((old) => (old.value === value ? old : { value }))),
    [signal],
  );
  return signal.value;
}
