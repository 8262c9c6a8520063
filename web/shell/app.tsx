import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isGameName } from "../core/catalogue";
import { Home } from "../home/screen";
import { type Key, named, t } from "../i18n/text";
import { useHeldEdges } from "../input/edges";
import { BlocksLayout } from "../play/blocks-layout";
import { PlayScreen } from "../play/screen";
import { StonesLayout } from "../play/stones-layout";
import { SettingsDialog } from "../settings/dialog";
import { settingsTab } from "../settings/place";
import { address } from "../ui/route";
import { isPartName, type Place, place } from "./navigation";
import { Notices } from "./notice-list";
import { StandIn } from "./stand-in";

function nameOf(page: string): string {
  if (isGameName(page)) {
    return named("game", page);
  }
  return isPartName(page) ? t(page as Key) : "";
}

function Screen({ page, query, part: Part }: Place): JSX.Element {
  if (page === "stones" || page === "blocks") {
    const Layout = page === "stones" ? StonesLayout : BlocksLayout;
    return <PlayScreen name={page} query={query} Layout={Layout} />;
  }
  if (typeof Part === "string") {
    return <StandIn title={nameOf(page)} state={Part} />;
  }
  return Part ? <Part query={query} /> : <Home />;
}

function titleOf(page: string): string {
  return nameOf(page) ? `${nameOf(page)} · Tsubu` : "Tsubu";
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
      <Notices />
      {shown && <Screen key={shown.visit} {...shown} />}
      {tab && <SettingsDialog tab={tab} />}
    </>
  );
}
