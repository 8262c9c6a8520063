// The WebAssembly module under Node, with no page around it.
import { readFileSync } from "node:fs";
import { copyIn, type Exports, IMPORTS, initialise, type Pointer } from "../web/core/wasm";

export class BareCore {
  readonly calls: Exports;

  constructor(path: string | URL) {
    const module = new WebAssembly.Module(new Uint8Array(readFileSync(path)));
    this.calls = initialise(new WebAssembly.Instance(module, IMPORTS));
  }

  /** A C string, which is never released. */
  string(text: string): Pointer {
    return this.bytes(text)[0];
  }

  bytes(contents: string | Uint8Array): [Pointer, number] {
    const bytes = typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
    return [copyIn(this.calls, bytes), bytes.length];
  }

  text(pointer: Pointer): string {
    const bytes = new Uint8Array(this.calls.memory.buffer, pointer);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  json(pointer: Pointer) {
    return JSON.parse(this.text(pointer));
  }
}
