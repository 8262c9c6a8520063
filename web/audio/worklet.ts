// Runs on the audio thread, with a module of its own, so sound never costs a frame.
import { bind, type Exports } from "../../build/generated/sound";
import type { Pointer } from "../core/binding";
import { PROCESSOR_NAME, type SoundMessage } from "./messages";

declare const sampleRate: number;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: unknown): void;

const BLOCK_FRAMES = 128;

class Synthesiser extends AudioWorkletProcessor {
  private readonly core: Exports;
  private readonly mixer: Pointer;

  constructor(options: { processorOptions: { bytes: ArrayBuffer } }) {
    super();
    const module = new WebAssembly.Module(options.processorOptions.bytes);
    this.core = bind({}).instantiate(module);
    this.mixer = this.core.sound_new(sampleRate);
    this.port.onmessage = (event: MessageEvent<SoundMessage>) => this.obey(event.data);
  }

  private obey(message: SoundMessage): void {
    const { core, mixer } = this;
    if (message.type === "volumes") {
      core.sound_set_volumes(mixer, message.music, message.effects);
    } else if (message.type === "cue") {
      core.sound_cue(mixer, message.kind, message.amount);
    } else {
      core.sound_set_music(mixer, message.game, message.level);
      core.sound_pause(mixer, message.paused);
    }
  }

  process(_inputs: Float32Array[][], [channels = []]: Float32Array[][]): boolean {
    const samples = this.core.sound_render(this.mixer, BLOCK_FRAMES);
    channels.forEach((channel, index) => {
      const start = samples + index * BLOCK_FRAMES * Float32Array.BYTES_PER_ELEMENT;
      channel.set(new Float32Array(this.core.memory.buffer, start, BLOCK_FRAMES));
    });
    return true;
  }
}

registerProcessor(PROCESSOR_NAME, Synthesiser);
