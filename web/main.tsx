import { render } from "preact";
import { startAudio } from "./audio/player";
import { loadCore } from "./core/core";
import { language, t } from "./i18n/text";
import { startGamepads } from "./input/gamepad";
import { startKeyboard } from "./input/keyboard";
import { isOneBuild, MixedBuilds, startOffline } from "./offline/start";
import { publishInterface } from "./play/public";
import { App } from "./screens/app";
import { startLook } from "./screens/look";
import { acceptDrops } from "./screens/replay/source";
import { isStoreNewer } from "./storage/store";

async function main(): Promise<void> {
  publishInterface();
  startLook();
  language.watch((code) => document.documentElement.setAttribute("lang", code));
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
