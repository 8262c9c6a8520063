// Runs on the audio thread, with a module of its own, so sound never costs a frame.
import { bind } from "../../build/generated/sound";
import { PROCESSOR_NAME, type SoundMessage } from "./messages";
import { Synthesiser } from "./synthesiser";

declare const sampleRate: number;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: unknown): void;

class Processor extends AudioWorkletProcessor {
  private readonly synthesiser: Synthesiser;

  constructor(options: { processorOptions: { bytes: ArrayBuffer } }) {
    super();
    const module = new WebAssembly.Module(options.processorOptions.bytes);
    this.synthesiser = new Synthesiser(bind({}).instantiate(module), sampleRate);
    this.port.onmessage = (event: MessageEvent<SoundMessage>) => this.synthesiser.obey(event.data);
  }

  process(_inputs: Float32Array[][], [channels = []]: Float32Array[][]): boolean {
    this.synthesiser.render(channels);
    return true;
  }
}

registerProcessor(PROCESSOR_NAME, Processor);
