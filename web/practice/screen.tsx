// The practice arena: the board in the middle, the lesson on one side and the tools on the other.

import { signal, untracked } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { CubeView } from "../board/cube-view";
import { expose } from "../board/script-interface";
import { GAME_NAMES } from "../core/catalogue";
import { named, t } from "../i18n/text";
import { settingsTab } from "../settings/place";
import { Bar, MuteButton } from "../ui/bar";
import { IconButton } from "../ui/icons";
import { mediaSignal } from "../ui/media";
import { Refusal } from "../ui/refusal";
import { keepEditsInAddress, openPractice } from "./address";
import { ComparePanel } from "./compare";
import { focusBoard, handBackKeys, usePracticeControls } from "./controls";
import { afterDrill } from "./drills";
import { EditorPanel } from "./editor";
import { GoalStrip } from "./goal";
import { LessonPanel } from "./lesson";
import { Practice } from "./practice";
import { RetryStrip } from "./retry-strip";
import { loadPasted, SharePanel } from "./share";
import { Stage } from "./stage";

const TABS = ["lesson", "compare", "edit", "share"] as const;
type Tab = (typeof TABS)[number];

const isWide = mediaSignal("(min-width: 1080px) and (min-height: 520px)");

const chosenTab = signal<Tab>("lesson");

function PracticeBar({ practice }: { practice: Practice }): JSX.Element {
  const { game } = practice.session;
  const games = (
    <nav class="segments" aria-label={t("game")}>
      {GAME_NAMES.map((name) => (
        <a key={name} href={`#/practice?game=${name}`} aria-current={name === game}>
          {named("game", name)}
        </a>
      ))}
    </nav>
  );
  return (
    <Bar title={t("practice")} detail={games}>
      <MuteButton />
      <IconButton
        icon="settings"
        label={t("settings")}
        onClick={() => {
          settingsTab.value = game;
        }}
      />
    </Bar>
  );
}

function Arena({ practice }: { practice: Practice }): JSX.Element {
  const { game } = practice.session;
  const wide = isWide.value;
  const chosen = chosenTab.value;
  const tab = wide && chosen === "lesson" ? "compare" : chosen;
  const cubeView = useMemo(() => new CubeView(practice.presenter), [practice]);
  const [brush, setBrush] = useState(1);
  const [problem, setProblem] = useState("");
  const { revision, options, edited } = practice.summary.value;

  usePracticeControls(practice, cubeView.commands, (text) => setProblem(loadPasted(text)));
  // The editor has a board of its own. Whoever opened it by key keeps their place in the panel.
  useLayoutEffect(() => {
    if (!document.activeElement?.closest(".desk")) {
      focusBoard();
    }
  }, [options.editing]);
  useLayoutEffect(() => setProblem(""), [revision]);
  useLayoutEffect(() => {
    // The editor's cells are the board's own, so it looks from the front.
    practice.presenter.look(tab === "edit" ? { turns: 0 } : {});
    if (practice.summary.value.options.editing !== (tab === "edit")) {
      practice.setOptions({ editing: tab === "edit" });
    }
  }, [tab]);

  const { retry } = practice.progress.value;
  const strip =
    retry && !edited && !options.editing && !problem ? (
      <RetryStrip practice={practice} onward={afterDrill(game, retry.drill)} />
    ) : (
      <GoalStrip practice={practice} problem={problem} />
    );
  const leaveEditor = (): void => {
    if (tab === "edit") {
      chosenTab.value = "lesson";
    }
  };
  const lesson = <LessonPanel practice={practice} onShow={leaveEditor} />;
  return (
    <div
      class={`screen practice ${game} ${wide ? "wide" : "narrow"}`}
      onClickCapture={handBackKeys}
    >
      <PracticeBar practice={practice} />
      <main>
        {wide && (
          <aside class="desk lesson-desk" aria-label={t("tab.lesson")}>
            <div class="desk-page">{lesson}</div>
          </aside>
        )}
        <Stage
          practice={practice}
          view={cubeView}
          strip={strip}
          painting={{ brush, onProblem: setProblem }}
        />
        <aside class="desk tool-desk" aria-label={t("tools")}>
          <div class="segments">
            {TABS.slice(wide ? 1 : 0).map((name) => (
              <button
                key={name}
                type="button"
                aria-pressed={name === tab}
                onClick={() => {
                  chosenTab.value = name;
                }}
              >
                {named("tab", name)}
              </button>
            ))}
          </div>
          <div class="desk-page" key={tab}>
            {tab === "lesson" && lesson}
            {tab === "compare" && <ComparePanel practice={practice} />}
            {tab === "edit" && <EditorPanel practice={practice} brush={brush} onBrush={setBrush} />}
            {tab === "share" && <SharePanel practice={practice} />}
          </div>
        </aside>
      </main>
    </div>
  );
}

export function PracticeScreen({ query }: { query: URLSearchParams }): JSX.Element {
  const [opened] = useState(() => {
    const practice = untracked(() => openPractice(query));
    const progress = practice instanceof Practice ? practice.progress.peek() : undefined;
    const isTaught = progress?.lesson || progress?.retry;
    const usual = isTaught ? "lesson" : "compare";
    chosenTab.value = query.has("edit") ? "edit" : usual;
    return practice;
  });
  useLayoutEffect(() => {
    if (!(opened instanceof Practice)) {
      return undefined;
    }
    const hide = expose(opened.presenter, () => null);
    const stopKeeping = keepEditsInAddress(opened);
    return () => {
      stopKeeping();
      hide();
      opened.presenter.close();
    };
  }, [opened]);
  return opened instanceof Practice ? (
    <Arena practice={opened} />
  ) : (
    <Refusal title={t("practice")} cause={opened} href="#/practice" label={t("go_to_lessons")} />
  );
}
