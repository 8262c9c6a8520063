import { render } from "preact";
import { startAudio } from "./audio/player";
import { publishInterface } from "./board/script-interface";
import { loadCore } from "./core/core";
import { language, t } from "./i18n/text";
import { startGamepads } from "./input/gamepad";
import { startKeyboard } from "./input/keyboard";
import { isOneBuild, MixedBuilds, startOffline } from "./offline/start";
import { acceptDrops } from "./replay/source";
import { App } from "./shell/app";
import { isStoreNewer } from "./storage/store";
import { startLook } from "./ui/look";

async function main(): Promise<void> {
  publishInterface();
  startLook();
  language.subscribe((code) => document.documentElement.setAttribute("lang", code));
  startOffline();
  if (!(await isOneBuild())) {
    render(<MixedBuilds />, document.body);
    return;
  }
  try {
    await loadCore();
  } catch {
    render(<p class="unsupported">{t("error.no_webassembly")}</p>, document.body);
    return;
  }
  startKeyboard();
  startGamepads();
  startAudio();
  acceptDrops();
  isStoreNewer();
  render(<App />, document.body);
}

void main();
