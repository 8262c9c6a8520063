// The sound part: connects the synthesiser to the speakers.
import { bind } from "../../build/generated/sound";
import deflated from "../../build/wasm/sound.deflated";
import { inflate } from "../core/modules";
import { PROCESSOR_NAME, type Send } from "./messages";
import { Synthesiser } from "./synthesiser";

const CHANNELS = 2;
// About 45 ms: long enough to outlast a slow frame, and short enough for effects to feel prompt.
const MAIN_THREAD_FRAMES = 2048;

async function onAudioThread(context: AudioContext, bytes: ArrayBuffer): Promise<Send> {
  // From file://, Chromium accepts a worklet only from a data: URL.
  const script = `data:text/javascript,${encodeURIComponent(WORKLET_SOURCE)}`;
  await context.audioWorklet.addModule(script);
  const node = new AudioWorkletNode(context, PROCESSOR_NAME, {
    numberOfInputs: 0,
    outputChannelCount: [CHANNELS],
    processorOptions: { bytes },
  });
  node.connect(context.destination);
  return (message) => node.port.postMessage(message);
}

async function onMainThread(context: AudioContext, bytes: ArrayBuffer): Promise<Send> {
  const binding = bind({});
  const { instance } = await WebAssembly.instantiate(bytes, binding.imports);
  const synthesiser = new Synthesiser(binding.attach(instance), context.sampleRate);
  const node = context.createScriptProcessor(MAIN_THREAD_FRAMES, 0, CHANNELS);
  node.onaudioprocess = ({ outputBuffer }) =>
    synthesiser.render([outputBuffer.getChannelData(0), outputBuffer.getChannelData(1)]);
  node.connect(context.destination);
  return (message) => synthesiser.obey(message);
}

export async function connectSynthesiser(context: AudioContext): Promise<Send> {
  const bytes = await inflate(deflated);
  // Only a secure context has worklets, and a page served by plain HTTP is not one.
  return onAudioThread(context, bytes).catch(() => onMainThread(context, bytes));
}
