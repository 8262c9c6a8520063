// A player's progress in one game: figures over the weeks, and habits.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameName } from "../core/catalogue";
import { named, t } from "../i18n/text";
import { type Measure, type Progress, progressIn, type Skill } from "./standing";
import { TrendPlot } from "./trend-plot";

const MEASURES: Measure[] = ["accuracy", "puzzles", "versus", "speed"];

function Habits({ game, skill }: { game: GameName; skill: Skill }): JSX.Element {
  return (
    <section class="sheet habits">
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
      <p class="about">{t("progress.reviews", { count: skill.reviews })}</p>
    </section>
  );
}

interface Props {
  game: GameName;
  skill: Skill;
  /** The coach has games left to review. */
  isBusy: boolean;
  /** The address asks for this part of the screen. */
  isWanted: boolean;
}

export function ProgressSection({ game, skill, isBusy, isWanted }: Props): JSX.Element {
  const section = useRef<HTMLElement>(null);
  const [progress, setProgress] = useState<Progress>();
  useLayoutEffect(() => void progressIn(game).then(setProgress), [game, skill]);
  const plotted = MEASURES.filter((name) => progress?.periods.some((each) => each[name] !== null));
  const isShown = isWanted && progress !== undefined;
  // Until its first plot has come, there is little to scroll to.
  const hasPlots = plotted.length > 0;
  useLayoutEffect(() => void (isShown && section.current?.scrollIntoView()), [isShown, hasPlots]);
  return (
    <section class="plots" aria-label={t("progress")} ref={section}>
      {progress &&
        plotted.map((name) => <TrendPlot key={name} progress={progress} measure={name} />)}
      {skill.reviews > 0 && <Habits game={game} skill={skill} />}
      <p class="about" role="status">
        {isBusy ? t("progress.busy") : skill.reviews === 0 && t("progress.nothing")}
      </p>
    </section>
  );
}
