// "Learn from your mistakes": the worst moments of a game, one by one, with the answers hidden.

import { untracked } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { CubeView } from "../board/cube-view";
import { expose } from "../board/script-interface";
import { MoveLabel } from "../coach/move-label";
import type { GameName } from "../core/catalogue";
import { drills } from "../core/profile";
import { named, t } from "../i18n/text";
import { drillLink } from "../practice/address";
import { focusBoard, handBackKeys } from "../practice/board-room";
import { usePracticeControls } from "../practice/controls";
import { Practice, type RetryState } from "../practice/practice";
import { type Onward, RetryStrip } from "../practice/retry-strip";
import { Stage } from "../practice/stage";
import { GradeMark } from "./grade";
import type { GameReview } from "./review";

interface TryProps {
  practice: Practice;
  onward: Onward;
}

function Try({ practice, onward }: TryProps): JSX.Element {
  const view = useMemo(() => new CubeView(practice.presenter), [practice]);
  usePracticeControls(practice, view.commands, () => {});
  useLayoutEffect(() => {
    const hide = expose(practice.presenter, () => null);
    focusBoard();
    return () => {
      hide();
      practice.presenter.close();
    };
  }, [practice]);
  const strip = <RetryStrip practice={practice} onward={onward} />;
  return <Stage practice={practice} view={view} strip={strip} />;
}

function Ending({
  game,
  results,
  onLeave,
}: {
  game: GameName;
  results: (RetryState | null)[];
  onLeave: () => void;
}): JSX.Element {
  const solved = results.filter((result) => result?.solved).length;
  const [drill] = drills(game);
  return (
    <section class="card retry-ending" role="alert">
      <h2 class="small">{t("retry.ending", { solved, total: results.length })}</h2>
      {results.some((result) => result?.missed) && <p class="about">{t("retry.drills_added")}</p>}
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
  review: GameReview;
  onLeave: () => void;
}

export function Retry({ review, onLeave }: Props): JSX.Element {
  const [results, setResults] = useState<(RetryState | null)[]>([]);
  const moments = review.progress.value.worst_moves;
  const moment = review.moves[(moments[results.length] ?? 0) - 1];
  const practice = useMemo(
    () => moment && untracked(() => review.tryAgain(moment.number)),
    [moment],
  );
  if (!moment || !(practice instanceof Practice)) {
    return (
      <main class="retry done">
        <Ending game={review.result.game} results={results} onLeave={onLeave} />
      </main>
    );
  }
  const onward = {
    label: t(results.length + 1 < moments.length ? "retry.next" : "retry.finish"),
    go: () => setResults([...results, practice.progress.peek().retry]),
  };
  return (
    <main class="retry" onClickCapture={handBackKeys}>
      <Try key={moment.number} practice={practice} onward={onward} />
      <aside class="desk retry-desk" aria-label={t("retry")}>
        <h2>{t("retry.count", { number: results.length + 1, total: moments.length })}</h2>
        <p>
          {t("review.move", { number: moment.number })} · {t("review.played")}{" "}
          <MoveLabel presenter={practice.presenter} move={moment.played} />{" "}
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
