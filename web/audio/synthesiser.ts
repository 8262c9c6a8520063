// The core's mixer, on whichever thread makes the sound.
import type { Exports } from "../../build/generated/sound";
import type { Pointer } from "../core/binding";
import type { SoundMessage } from "./messages";

const BLOCK_FRAMES = 128;

export class Synthesiser {
  private readonly mixer: Pointer;

  constructor(
    private readonly core: Exports,
    sampleRate: number,
  ) {
    this.mixer = core.sound_new(sampleRate);
  }

  obey(message: SoundMessage): void {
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

  /** Fills the left and right channels, whose length is a whole number of blocks. */
  render(channels: Float32Array[]): void {
    const frames = channels[0]?.length ?? 0;
    for (let done = 0; done < frames; done += BLOCK_FRAMES) {
      const samples = this.core.sound_render(this.mixer, BLOCK_FRAMES);
      channels.forEach((channel, index) => {
        const start = samples + index * BLOCK_FRAMES * Float32Array.BYTES_PER_ELEMENT;
        channel.set(new Float32Array(this.core.memory.buffer, start, BLOCK_FRAMES), done);
      });
    }
  }
}
