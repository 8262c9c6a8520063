// The practice arena: the board in the middle, the lesson on one side and the tools on the other.

import { signal, untracked } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { CubeView } from "../board/cube-view";
import { expose } from "../board/script-interface";
import { describeError, named, t } from "../i18n/text";
import { useReplay } from "../replay/source";
import { SettingsButton } from "../settings/button";
import { Bar, MuteButton } from "../ui/bar";
import { GameTabs } from "../ui/game-tabs";
import { IconButton } from "../ui/icons";
import { mediaSignal } from "../ui/media";
import { Refusal } from "../ui/refusal";
import { keepInAddress, namesFile, openPasted, openPractice } from "./address";
import { focusBoard, handBackKeys } from "./board-room";
import { ComparePanel } from "./compare";
import { usePracticeControls } from "./controls";
import { openDraft } from "./draft";
import { afterDrill } from "./drills";
import { EditorPanel } from "./editor";
import { EndlessPanel } from "./endless";
import { GoalStrip } from "./goal";
import { LessonPanel } from "./lesson";
import { loadPasted } from "./paste";
import { Practice } from "./practice";
import { RetryStrip } from "./retry-strip";
import { SharePanel } from "./share";
import { Stage } from "./stage";
import { StudyPanel } from "./study-panel";

const READING = ["lesson", "study"] as const;
const TOOLS = ["compare", "edit", "share"] as const;
type Tab = (typeof READING | typeof TOOLS)[number];

const isWide = mediaSignal("(min-width: 1080px) and (min-height: 520px)");

// A wide window has a desk for each group of tabs. A narrow one shows the tab that was chosen last.
const chosen = signal<{ reading: Tab; tool: Tab; last: Tab }>({
  reading: "lesson",
  tool: "compare",
  last: "lesson",
});

// A way of watching, which stays from one position to the next.
let isStepwise = false;

function choose(tab: Tab): void {
  const group = READING.some((name) => name === tab) ? "reading" : "tool";
  chosen.value = { ...chosen.peek(), [group]: tab, last: tab };
}

function Tabs({ names, shown }: { names: readonly Tab[]; shown: Tab }): JSX.Element {
  return (
    <div class="segments">
      {names.map((name) => (
        <button key={name} type="button" aria-pressed={name === shown} onClick={() => choose(name)}>
          {named("tab", name)}
        </button>
      ))}
    </div>
  );
}

function Notes({ practice }: { practice: Practice }): JSX.Element | null {
  const [isRead, setRead] = useState(false);
  return isRead || practice.notes.length === 0 ? null : (
    <div class="notes" role="status">
      <p>
        {t("study.notes", { notes: practice.notes.map(describeError).join(t("tally.between")) })}
      </p>
      <IconButton icon="close" label={t("close")} onClick={() => setRead(true)} />
    </div>
  );
}

function PracticeBar({ practice }: { practice: Practice }): JSX.Element {
  const { game } = practice.session;
  const games = <GameTabs game={game} link={(name) => `#/practice?game=${name}`} />;
  return (
    <Bar title={t("practice")} tabs={games}>
      <MuteButton />
      <SettingsButton tab={game} />
    </Bar>
  );
}

function Arena({ practice, isPlanned }: { practice: Practice; isPlanned: boolean }): JSX.Element {
  const { game } = practice.session;
  const wide = isWide.value;
  const { reading, tool, last } = chosen.value;
  const tab = wide ? tool : last;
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
    isStepwise = options.stepwise;
  }, [options.stepwise]);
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
      <RetryStrip practice={practice} onward={afterDrill(game, retry.drill, isPlanned)} />
    ) : (
      <GoalStrip practice={practice} problem={problem} isPlanned={isPlanned} />
    );
  const leaveEditor = (): void => {
    if (tab === "edit") {
      chosen.value = { reading, tool: "compare", last: reading };
    }
  };
  const Lesson = practice.progress.value.is_endless ? EndlessPanel : LessonPanel;
  const Reading = reading === "study" ? StudyPanel : Lesson;
  const text = <Reading practice={practice} onShow={leaveEditor} />;
  return (
    <div
      class={`screen practice ${game} ${wide ? "wide" : "narrow"}`}
      onClickCapture={handBackKeys}
    >
      <PracticeBar practice={practice} />
      <main>
        {wide && (
          <aside class="desk lesson-desk" aria-label={t("tab.lesson")}>
            <Tabs names={READING} shown={reading} />
            <div class="desk-page" key={reading}>
              {text}
            </div>
          </aside>
        )}
        <Stage
          practice={practice}
          view={cubeView}
          strip={strip}
          painting={{ brush, onProblem: setProblem }}
        />
        <aside class="desk tool-desk" aria-label={t("tools")}>
          <Notes practice={practice} />
          <Tabs names={wide ? TOOLS : [...READING, ...TOOLS]} shown={tab} />
          <div class="desk-page" key={tab}>
            {tab === reading && text}
            {tab === "compare" && <ComparePanel practice={practice} />}
            {tab === "edit" && <EditorPanel practice={practice} brush={brush} onBrush={setBrush} />}
            {tab === "share" && <SharePanel practice={practice} />}
          </div>
        </aside>
      </main>
    </div>
  );
}

function setOut(practice: Practice, query: URLSearchParams): void {
  if (query.has("endless")) {
    practice.command("make_endless");
  }
  const { lesson, retry, is_endless } = practice.progress.peek();
  const { is_one_position, kept_as } = practice.study.summary.peek();
  const isPuzzle = practice.summary.peek().goal.length > 0;
  // A player who has come to paste something has their kept studies beside the box.
  const isPasting = query.has("paste");
  const isStudy = isPasting || kept_as !== null || !(lesson || is_one_position || is_endless);
  const reading = isStudy ? "study" : "lesson";
  const isRead = lesson || retry || isStudy || isPuzzle || is_endless;
  const asked = isPasting ? "share" : query.has("edit") && "edit";
  const tool = asked || "compare";
  chosen.value = { reading, tool, last: isRead && !asked ? reading : tool };
  // A shared set-up is read by the colours of its pieces.
  practice.presenter.needsAllColours = !lesson && !retry;
  if (isStepwise && !lesson && !retry) {
    practice.setOptions({ stepwise: true });
  }
}

interface OpenedProps {
  opened: Practice | string;
  query: URLSearchParams;
}

function Opened({ opened, query }: OpenedProps): JSX.Element {
  useMemo(() => opened instanceof Practice && untracked(() => setOut(opened, query)), [opened]);
  useLayoutEffect(() => {
    if (!(opened instanceof Practice)) {
      return undefined;
    }
    const hide = expose(opened.presenter, () => null);
    const stopKeeping = keepInAddress(opened);
    return () => {
      stopKeeping();
      hide();
      opened.presenter.close();
    };
  }, [opened]);
  return opened instanceof Practice ? (
    <Arena practice={opened} isPlanned={query.has("today")} />
  ) : (
    <Refusal title={t("practice")} cause={opened} href="#/practice" label={t("go_to_lessons")} />
  );
}

function FromFile({ query }: { query: URLSearchParams }): JSX.Element {
  const opened = useReplay(query, openPasted);
  return opened === undefined ? <div class="screen" /> : <Opened opened={opened} query={query} />;
}

export function PracticeScreen({ query }: { query: URLSearchParams }): JSX.Element {
  const [opened] = useState(() =>
    untracked(() => openDraft() ?? (namesFile(query) ? undefined : openPractice(query))),
  );
  return opened === undefined ? (
    <FromFile query={query} />
  ) : (
    <Opened opened={opened} query={query} />
  );
}
