// The WebAssembly modules under Node, with no page around them.
import { readFileSync } from "node:fs";
import * as analysis from "../build/generated/analysis";
import * as page from "../build/generated/page";
import { copyIn, type Pointer } from "../web/core/binding";

function compile(name: string): WebAssembly.Module {
  return new WebAssembly.Module(new Uint8Array(readFileSync(`build/wasm/${name}.wasm`)));
}

export function bareAnalysis(): analysis.Exports {
  return analysis.bind({}).instantiate(compile("analysis"));
}

/** The page's module. */
export class BareCore {
  readonly calls: page.RawExports;
  /** The same functions, which take and give strings. */
  readonly converted: page.Exports;

  constructor() {
    const binding = page.bind({});
    const instance = new WebAssembly.Instance(compile("page"), binding.imports);
    this.converted = binding.attach(instance);
    this.calls = instance.exports as unknown as page.RawExports;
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
