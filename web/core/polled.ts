import { type Signal, signal } from "@preact/signals";
import { text } from "./core";

/** A reply of the core as a signal, which changes only when the reply does. */
export class Polled<T> {
  readonly signal: Signal<T>;
  private json: string;

  constructor(private readonly read: () => string | null) {
    this.json = text(read());
    this.signal = signal(JSON.parse(this.json) as T);
  }

  refresh(): void {
    const json = text(this.read());
    if (json !== this.json) {
      this.json = json;
      this.signal.value = JSON.parse(json) as T;
    }
  }
}
