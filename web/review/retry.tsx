// "Learn from your mistakes": the worst moments of a game, one by one, with the answers hidden.
import { untracked } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { CubeView } from "../board/cube-view";
import { expose } from "../board/script-interface";
import type { ReviewedMove } from "../coach/messages";
import { MoveLabel } from "../coach/move-label";
import type { GameName } from "../core/catalogue";
import { named, t } from "../i18n/text";
import { drillLink } from "../practice/address";
import { focusBoard, handBackKeys, usePracticeControls } from "../practice/controls";
import { Attempt } from "../practice/retry";
import { AttemptStrip, type Onward } from "../practice/retry-strip";
import { Stage } from "../practice/stage";
import { drills } from "../storage/drills";
import { GradeMark } from "./grade";

type Result = "solved" | "missed" | "skipped";

function resultOf({ isMissed, outcome }: Attempt): Result {
  if (isMissed) {
    return "missed";
  }
  return outcome.value === "right" ? "solved" : "skipped";
}

interface TryProps {
  attempt: Attempt;
  onward: Onward;
}

function Try({ attempt, onward }: TryProps): JSX.Element {
  const { practice } = attempt;
  const view = useMemo(() => new CubeView(practice.presenter), [practice]);
  usePracticeControls(practice, view.commands, () => {});
  useLayoutEffect(() => {
    const hide = expose(practice.presenter, () => null);
    focusBoard();
    return () => {
      hide();

      practice.close();
    };
  }, [attempt]);
  const strip = <AttemptStrip attempt={attempt} onward={onward} />;
  return <Stage practice={practice} view={view} strip={strip} />;
}

function Ending({
  game,
  results,
  onLeave,
}: {
  game: GameName;
  results: Result[];
  onLeave: () => void;
}): JSX.Element {
  const solved = results.filter((result) => result === "solved").length;
  const [drill] = drills(game);
  return (
    <section class="card retry-ending" role="alert">
      <h2 class="small">{t("retry.ending", { solved, total: results.length })}</h2>
      {results.includes("missed") && <p class="about">{t("retry.drills_added")}</p>}
      <div class="choices">
        <button type="button" class="primary" onClick={onLeave} ref={(button) => button?.focus()}>
          {t("retry.back")}
        </button>
        {drill && (
          <a class="button" href={drillLink(drill)}>
            {t("drills")}
          </a>
        )}
        <a class="button" href={`#/${game}`}>
          {t("play")}
        </a>
      </div>
    </section>
  );
}

interface Props {
  game: GameName;
  moments: ReviewedMove[];
  onLeave: () => void;
}

export function Retry({ game, moments, onLeave }: Props): JSX.Element {
  const [results, setResults] = useState<Result[]>([]);
  const moment = moments[results.length];
  const attempt = useMemo(
    () => moment && untracked(() => Attempt.open(moment.position, moment)),
    [moment],
  );
  if (!moment || !(attempt instanceof Attempt)) {
    return (
      <main class="retry done">
        <Ending game={game} results={results} onLeave={onLeave} />
      </main>
    );
  }
  const onward = {
    label: t(results.length + 1 < moments.length ? "retry.next" : "retry.finish"),
    go: () => setResults([...results, resultOf(attempt)]),
  };
  return (
    <main class="retry" onClickCapture={handBackKeys}>
      <Try key={moment.number} attempt={attempt} onward={onward} />
      <aside class="desk retry-desk" aria-label={t("retry")}>
        <h2>{t("retry.count", { number: results.length + 1, total: moments.length })}</h2>
        <p>
          {t("review.move", { number: moment.number })} · {t("review.played")}{" "}
          <MoveLabel presenter={attempt.practice.presenter} move={moment.played} />{" "}
          <GradeMark grade={moment.grade} /> {named("grade", moment.grade)}
        </p>
        <p class="about">{t("retry.about")}</p>
        <button type="button" onClick={onLeave}>
          {t("retry.back")}
        </button>
      </aside>
    </main>
  );
}
