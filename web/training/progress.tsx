// A player's progress in one game: figures over the weeks, habits, and themes.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { GameName } from "../core/catalogue";
import { named, t } from "../i18n/text";
import { useEdges } from "../input/edges";
import { steerMenu } from "../input/menu";
import { Bar } from "../ui/bar";
import { GameTabs } from "../ui/game-tabs";
import { useIdleReviews } from "./idle";
import { gameIn } from "./links";
import { type Measure, type Progress, progressIn, type Skill, skillIn } from "./standing";
import { TrendPlot } from "./trend-plot";

const MEASURES: Measure[] = ["accuracy", "puzzles", "versus", "speed"];

function Habits({ game, skill }: { game: GameName; skill: Skill }): JSX.Element {
  return (
    <section class="sheet">
      <h2>{t("progress.habits")}</h2>
      {skill.habits.map(({ habit, share, trend, lesson, theme }) => (
        <div key={habit} class="habit-row">
          <p>
            <strong>{named(`habit.${game}`, habit)}</strong>
            {trend && <span class={`trend ${trend}`}>{named("progress.trend", trend)}</span>}
          </p>
          <p class="about">{t("progress.share", { share })}</p>
          <p>
            <a href={`#/practice?lesson=${lesson}`}>{t("progress.lesson")}</a>
            <a href={`#/puzzles?game=${game}&theme=${theme}`}>
              {t("progress.puzzles_on", { theme: named("theme", theme) })}
            </a>
          </p>
        </div>
      ))}
      <p class="about">
        {skill.reviews > 0
          ? t("progress.reviews", { count: skill.reviews })
          : t("progress.no_games")}
      </p>
    </section>
  );
}

function Themes({ game, skill }: { game: GameName; skill: Skill }): JSX.Element {
  return (
    <section class="sheet">
      <h2>{t("progress.themes")}</h2>
      {skill.themes.map(({ theme, tries, solved, is_weakest }) => (
        <a key={theme} class="row" href={`#/puzzles?game=${game}&theme=${theme}`}>
          <span class="name">{named("theme", theme)}</span>
          {is_weakest && <span class="trend growing">{t("progress.weakest")}</span>}
          <span class="about">{tries > 0 && `${solved} / ${tries}`}</span>
        </a>
      ))}
    </section>
  );
}

export function ProgressScreen({ query }: { query: URLSearchParams }): JSX.Element {
  const game = useMemo(() => gameIn(query), [query]);
  const { reviewed, isBusy } = useIdleReviews();
  const skill = useMemo(() => skillIn(game), [game, reviewed]);
  const [progress, setProgress] = useState<Progress>();
  useLayoutEffect(() => void progressIn(game).then(setProgress), [game, reviewed]);
  useEdges((edge) => edge.down && steerMenu(edge.code));
  const plotted = MEASURES.filter((name) => progress?.periods.some((each) => each[name] !== null));
  return (
    <div class="screen train progress">
      <Bar
        title={t("progress")}
        back={`#/train?game=${game}`}
        detail={<GameTabs game={game} link={(name) => `#/progress?game=${name}`} />}
      />
      <main>
        <div class="plots">
          {progress &&
            plotted.map((name) => <TrendPlot key={name} progress={progress} measure={name} />)}
          {progress && plotted.length === 0 && <p class="about">{t("progress.nothing")}</p>}
        </div>
        <Habits game={game} skill={skill} />
        <Themes game={game} skill={skill} />
        <p class="about busy" role="status">
          {isBusy && t("progress.busy")}
        </p>
      </main>
    </div>
  );
}
