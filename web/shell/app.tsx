import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { isGameName } from "../core/catalogue";
import { DailyScreen } from "../daily/screen";
import { HistoryScreen } from "../history/screen";
import { Home } from "../home/screen";
import { type Key, named, t } from "../i18n/text";
import { PlayScreen } from "../play/screen";
import { PracticeScreen } from "../practice/screen";
import { ReplayScreen } from "../replay/screen";
import { ReviewScreen } from "../review/screen";
import { SettingsDialog, settingsTab } from "../settings/dialog";
import { address, parseRoute, type Route, requestFrom } from "../ui/route";
import { Notices } from "./notice-list";

const PAGES = new Map<string, (props: { query: URLSearchParams }) => JSX.Element>([
  ["practice", PracticeScreen],
  ["replay", ReplayScreen],
  ["review", ReviewScreen],
  ["history", HistoryScreen],
  ["daily", DailyScreen],
]);

function Screen({ page, query }: Route): JSX.Element {
  if (isGameName(page)) {
    return <PlayScreen request={requestFrom(page, query)} isWatched={query.has("watch")} />;
  }
  const Page = PAGES.get(page) ?? Home;
  return <Page query={query} />;
}

export function App(): JSX.Element {
  const { hash, visit } = address.value;
  const tab = settingsTab.value;
  const { page, query } = useMemo(() => parseRoute(hash), [hash]);
  const name = isGameName(page) ? named("game", page) : PAGES.has(page) && t(page as Key);
  useLayoutEffect(() => {
    document.title = name ? `${name} · Tsubu` : "Tsubu";
  }, [name]);
  useLayoutEffect(() => {
    settingsTab.value = null;
  }, [visit]);
  return (
    <>
      <Screen key={visit} page={page} query={query} />
      {tab && <SettingsDialog tab={tab} />}
      <Notices />
    </>
  );
}
