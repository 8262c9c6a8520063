import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isGameName } from "../core/catalogue";
import { language, named } from "../i18n/text";
import { useSignal } from "../signal";
import { Home } from "./home";
import { Notices } from "./notices";
import { PlayScreen } from "./play";
import { address, parseRoute, requestFrom } from "./route";
import { SettingsDialog, settingsTab } from "./settings";

export function App(): JSX.Element {
  const hash = useSignal(address);
  const tab = useSignal(settingsTab);
  const { page, query } = parseRoute(hash);
  useSignal(language);
  useLayoutEffect(() => {
    document.title = isGameName(page) ? `${named("game", page)} · Tsubu` : "Tsubu";
  });
  useLayoutEffect(() => settingsTab.set(null), [hash]);
  return (
    <>
      {isGameName(page) ? <PlayScreen key={hash} request={requestFrom(page, query)} /> : <Home />}
      {tab && <SettingsDialog tab={tab} />}
      <Notices />
    </>
  );
}
