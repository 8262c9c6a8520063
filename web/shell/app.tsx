import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isGameName } from "../core/catalogue";
import { Home } from "../home/screen";
import { type Key, named, t } from "../i18n/text";
import { useHeldEdges } from "../input/edges";
import { PlayScreen } from "../play/screen";
import { SettingsDialog, settingsTab } from "../settings/dialog";
import { address, requestFrom } from "../ui/route";
import { isPartName, type Place, place } from "./navigation";
import { Notices } from "./notice-list";
import { StandIn } from "./stand-in";

function Screen({ page, query, part: Part }: Place): JSX.Element {
  if (isGameName(page)) {
    return <PlayScreen request={requestFrom(page, query)} isWatched={query.has("watch")} />;
  }
  if (typeof Part === "string") {
    return <StandIn title={t(page as Key)} state={Part} />;
  }
  return Part ? <Part query={query} /> : <Home />;
}

function titleOf(page: string): string {
  const name = isGameName(page) ? named("game", page) : isPartName(page) && t(page);
  return name ? `${name} · Tsubu` : "Tsubu";
}

export function App(): JSX.Element {
  const shown = place.value;
  const { visit } = address.value;
  const tab = settingsTab.value;
  const title = titleOf(shown?.page ?? "");
  const isLoading = shown?.visit !== visit || shown.part === "loading";
  useHeldEdges(isLoading, visit);
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
  useLayoutEffect(() => {
    settingsTab.value = null;
  }, [visit]);
  useLayoutEffect(() => {
    document.body.toggleAttribute("data-loading", isLoading);
  }, [isLoading]);
  return (
    <>
      {shown && <Screen key={shown.visit} {...shown} />}
      {tab && <SettingsDialog tab={tab} />}
      <Notices />
    </>
  );
}
