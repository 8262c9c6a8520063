// Converts what passes between a WebAssembly module and TypeScript, as src/hosts/wasm/export.h says.

export type Pointer = number;

/** An "owned" string is released by the side that receives it. Any other is only lent. */
export type Conversion = "none" | "boolean" | "string" | "owned" | "bytes";

type Signature = [result: Conversion, ...parameters: Conversion[]];

/** By name, for the exports and imports that need anything converted. */
export type Signatures = Record<string, Signature>;

/** What every module has. */
export interface Runtime {
  memory: WebAssembly.Memory;
  _initialize(): void;
  allocate(size: number): Pointer;
  release(memory: Pointer): void;
}

type Call = (...values: unknown[]) => unknown;

const NULL = 0;
const NOT_SUPPORTED = 52;

// The C library links a few system calls for its streams. The core never opens one.
const SYSTEM_CALLS = new Proxy({}, { get: () => () => NOT_SUPPORTED });

// Made on first use, since the audio thread has neither.
let decoder: TextDecoder | undefined;
let encoder: TextEncoder | undefined;

export function stringAt(runtime: Runtime, pointer: Pointer): string {
  const memory = new Uint8Array(runtime.memory.buffer);
  decoder ??= new TextDecoder();
  return decoder.decode(memory.subarray(pointer, memory.indexOf(0, pointer)));
}

/** Copies bytes into the module's memory with a NUL after them. The caller releases the copy. */
export function copyIn(runtime: Runtime, bytes: Uint8Array): Pointer {
  const pointer = runtime.allocate(bytes.length + 1);
  if (pointer === NULL) {
    throw new RangeError("The WebAssembly module is out of memory.");
  }
  const memory = new Uint8Array(runtime.memory.buffer);
  memory.set(bytes, pointer);
  memory[pointer + bytes.length] = 0;
  return pointer;
}

function stringToC(runtime: Runtime, text: string | null): Pointer {
  encoder ??= new TextEncoder();
  // A NUL would end the string early and hide what follows it from the parser.
  return text === null ? NULL : copyIn(runtime, encoder.encode(text.replaceAll("\0", "\uFFFD")));
}

function fromC(runtime: Runtime, conversion: Conversion, value: unknown): unknown {
  if (conversion === "none") {
    return value;
  }
  if (conversion === "boolean") {
    return value !== 0;
  }
  const text = value === NULL ? null : stringAt(runtime, value as Pointer);
  if (conversion === "owned") {
    runtime.release(value as Pointer);
  }
  return text;
}

function wrapExport(runtime: Runtime, call: Call, [result, ...parameters]: Signature): Call {
  return (...values) => {
    const lent: Pointer[] = [];
    const lend = (pointer: Pointer): Pointer => {
      lent.push(pointer);
      return pointer;
    };
    try {
      const converted = parameters.flatMap((conversion, at) => {
        const value = values[at];
        if (conversion === "bytes") {
          const bytes = value as Uint8Array;
          return [lend(copyIn(runtime, bytes)), bytes.length];
        }
        return conversion === "string" ? lend(stringToC(runtime, value as string | null)) : value;
      });
      return fromC(runtime, result, call(...converted));
    } finally {
      for (const pointer of lent) {
        runtime.release(pointer);
      }
    }
  };
}

function callImport(
  runtime: Runtime,
  call: Call,
  [result, ...parameters]: Signature,
  values: unknown[],
): unknown {
  const converted = parameters.map((conversion) => {
    if (conversion !== "bytes") {
      return fromC(runtime, conversion, values.shift());
    }
    const [pointer, count] = values.splice(0, 2) as [Pointer, number];
    return new Uint8Array(runtime.memory.buffer, pointer, count).slice();
  });
  const value = call(...converted);
  return result === "owned" ? stringToC(runtime, value as string | null) : value;
}

/** Serves one instance: make that with `imports`, and then attach it. */
export class Binding<Exports extends Runtime> {
  readonly imports: WebAssembly.Imports;
  private runtime!: Runtime;

  constructor(
    private readonly signatures: Signatures,
    host: object,
  ) {
    const link = (name: string): Call | undefined => {
      const call = (host as Record<string, Call | undefined>)[name]?.bind(host);
      const signature = signatures[name];
      return call && signature
        ? (...values) => callImport(this.runtime, call, signature, values)
        : call;
    };
    this.imports = {
      wasi_snapshot_preview1: SYSTEM_CALLS,
      // Looked up by name, so that the host may be an instance of a class.
      host: new Proxy({}, { get: (_, name: string) => link(name) }),
    };
  }

  attach(instance: WebAssembly.Instance): Exports {
    this.runtime = instance.exports as unknown as Runtime;
    this.runtime._initialize();
    const entries = Object.entries(instance.exports).map(([name, value]) => {
      const signature = this.signatures[name];
      return [name, signature ? wrapExport(this.runtime, value as Call, signature) : value];
    });
    return Object.fromEntries(entries);
  }

  /** Not for the main thread, where a browser may refuse to do this much at once. */
  instantiate(module: WebAssembly.Module): Exports {
    return this.attach(new WebAssembly.Instance(module, this.imports));
  }
}
