// Listens to the samples that the page really sends to the speakers.
import { expect, type Player } from "./page";

declare global {
  interface Window {
    speakers?: AnalyserNode;
  }
}

export const AUDIBLE = 0.01;

/** Runs in the page, before its first sound. */
export function tapSpeakers(): void {
  AudioNode.prototype.connect = new Proxy(AudioNode.prototype.connect, {
    apply(connect, node: AudioNode, args) {
      window.speakers = new AnalyserNode(node.context, { fftSize: 16384 });
      Reflect.apply(connect, node, [window.speakers]);
      return Reflect.apply(connect, node, args);
    },
  });
}

/** The loudest recent sample, or 0 while the context is stopped. */
export function peak(player: Player): Promise<number> {
  return player.page.evaluate(() => {
    const samples = new Float32Array(window.speakers?.fftSize ?? 0);
    if (window.speakers?.context.state === "running") {
      window.speakers.getFloatTimeDomainData(samples);
    }
    return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  });
}

export function expectSound(player: Player): Promise<void> {
  return expect.poll(() => peak(player), { intervals: [50] }).toBeGreaterThan(AUDIBLE);
}

export function expectSilence(player: Player): Promise<void> {
  return expect.poll(() => peak(player), { intervals: [50] }).toBeLessThan(AUDIBLE / 100);
}
