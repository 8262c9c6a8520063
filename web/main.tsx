import { type JSX, render } from "preact";
import { startAudio } from "./audio/player";
import { publishInterface } from "./board/script-interface";
import { loadCore } from "./core/core";
import { language, startLanguage, startWords } from "./i18n/language";
import { startDevices } from "./input/devices";
import { Incomplete, isOneBuild, startOffline } from "./offline/start";
import { acceptDrops } from "./replay/source";
import { App } from "./shell/app";
import { host } from "./shell/host";
import { startNavigation } from "./shell/navigation";
import { isStoreNewer } from "./storage/store";
import { startLook } from "./ui/look";

/** Loads what the first screen needs, and gives that screen or the reason why there is none. */
async function start(): Promise<JSX.Element> {
  if (!(await isOneBuild())) {
    return <Incomplete />;
  }
  startNavigation();
  const [words, core] = await Promise.allSettled([startLanguage(), loadCore(host)]);
  if (core.status === "rejected") {
    console.warn("Tsubu cannot start:", core.reason);
    return <p class="unsupported">{startWords()["error.old_browser"]}</p>;
  }
  if (words.status === "rejected") {
    return <Incomplete />;
  }
  startDevices();
  startAudio();
  acceptDrops();
  isStoreNewer();
  return <App />;
}

async function main(): Promise<void> {
  publishInterface();
  startLook();
  language.subscribe((code) => document.documentElement.setAttribute("lang", code));
  render(await start(), document.body);
  // Last, since the service worker downloads every part.
  startOffline();
}

// index.html has already answered a browser that is too old.
if (!document.querySelector(".unsupported")) {
  void main();
}
