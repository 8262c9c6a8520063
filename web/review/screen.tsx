// The coach's review of a game.

import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { ReviewedMove } from "../coach/answers";
import { catalogue, core, type OrError, parse } from "../core/core";
import { describeError, describeReasons, named, t } from "../i18n/text";
import { useEdges } from "../input/edges";
import { steerMenu } from "../input/menu";
import { ReplayRefusal, useReplay } from "../replay/source";
import { Bar, MuteButton } from "../ui/bar";
import { Icon, IconButton } from "../ui/icons";
import { describeKeys } from "../ui/keystrokes";
import { variantName } from "../ui/modes";
import { positionLink } from "../ui/route";
import { type MatchPart, RoundPicker, roundIn, sideIn, wayBack } from "../versus/round-picker";
import { CubesCompared, WellsCompared } from "./boards";
import { GradeMark } from "./grade";
import { Graph } from "./graph";
import { keptReview, useOwnEntry, usePlace } from "./place";
import { MoveList, ProgressBar, Totals } from "./report";
import { Retry } from "./retry";
import { GameReview } from "./review";
import { Summary } from "./summary";

function Verdict({ move }: { move: ReviewedMove }): JSX.Element {
  const { number, grade, presses = 0, fewest = 0, keys = [] } = move;
  const remark = move.fault ?? move.technique;
  return (
    <div class={`verdict ${grade}`} role="status">
      <p>
        <GradeMark grade={grade} praised={move.technique !== null} />
        <strong>{named("grade", grade)}</strong>
        <span class="about">{t("review.move", { number })}</span>
        <span class="spacer" />
        {move.presses !== undefined && (
          <span class={presses > fewest ? "about wasteful" : "about"}>
            {t("review.presses", { presses, fewest })}
          </span>
        )}
      </p>
      <p>
        {remark
          ? describeReasons([remark])
          : named("review.about", move.hopeless ? "hopeless" : grade)}
      </p>
      {keys.length > 0 && <p class="about">{describeKeys(keys)}</p>}
      {presses > 0 && fewest === 0 && <p class="about">{t("review.no_keys")}</p>}
    </div>
  );
}

interface Steps {
  by: (count: number) => void;
  toFault: (direction: number) => void;
}

function Stepper({ steps, move }: { steps: Steps; move: ReviewedMove }): JSX.Element {
  return (
    <div class="transport">
      <IconButton icon="rewind" label={t("review.last_fault")} onClick={() => steps.toFault(-1)} />
      <IconButton icon="left" label={t("replay.step_back")} onClick={() => steps.by(-1)} />
      <IconButton icon="right" label={t("replay.step_on")} onClick={() => steps.by(1)} />
      <IconButton icon="forward" label={t("review.next_fault")} onClick={() => steps.toFault(1)} />
      <span class="spacer" />
      <a class="button" href={positionLink(move.position)}>
        {t("practise_from_here")}
      </a>
    </div>
  );
}

function useReviewKeys(steps: Steps): void {
  const keys: Record<string, () => void> = {
    ArrowLeft: () => steps.by(-1),
    ArrowRight: () => steps.by(1),
    ArrowUp: () => steps.toFault(-1),
    ArrowDown: () => steps.toFault(1),
    Pad4: () => steps.by(-1),
    Pad5: () => steps.by(1),
    Pad6: () => steps.toFault(-1),
    Pad7: () => steps.toFault(1),
    Home: () => steps.by(-Infinity),
    End: () => steps.by(Infinity),
  };
  useEdges(({ code, down }) => {
    if (down) {
      keys[code]?.();
    }
    return code in keys || (down && steerMenu(code));
  });
}

interface StudyProps {
  review: GameReview;
  picked: number | null;
  onPick: (number: number) => void;
  onRetry: () => void;
  children: ComponentChildren;
}

function Study({ review, picked, onPick, onRetry, children }: StudyProps): JSX.Element {
  const { totals, state, opening_move, worst_moves } = review.progress.value;
  const { moves, result } = review;
  const chosen = picked ?? opening_move;
  const move = moves[chosen - 1] ?? moves.at(-1);
  const choose = (number: number): void => onPick(Math.max(Math.min(number, moves.length), 1));
  // On a phone the lists are a long way below the boards.
  const moment = useRef<HTMLElement>(null);
  const show = (number: number): void => {
    choose(number);
    moment.current?.scrollIntoView({ block: "nearest" });
  };
  const steps: Steps = {
    by: (count) => choose(chosen + count),
    toFault: (direction) => choose(review.nextFault(chosen, direction) ?? chosen),
  };
  useReviewKeys(steps);
  const Compared = catalogue.games[result.game].real_time ? WellsCompared : CubesCompared;
  return (
    <main class="study">
      <section class="moment" ref={moment}>
        {move && (
          <Compared move={move}>
            <Verdict move={move} />
          </Compared>
        )}
      </section>
      <section class="console">
        {children}
        <Totals totals={totals} />
        {result.game === "cube" && <p class="about">{t("review.by_stakes")}</p>}
        <ProgressBar review={review} />
        {state !== "running" && totals && (
          <Summary game={result.game} totals={totals} chosen={chosen} onChoose={show} />
        )}
        {state !== "running" && worst_moves.length === 0 && <p>{t("review.flawless")}</p>}
        {state !== "running" && worst_moves.length > 0 && (
          <button type="button" class="primary" onClick={onRetry}>
            <Icon name="target" />
            {t("retry")}
          </button>
        )}
        <Graph moves={moves} total={result.moves} chosen={chosen} onChoose={choose} />
        {move && <Stepper steps={steps} move={move} />}
        <MoveList key={state} moves={moves} chosen={chosen} onChoose={show} />
      </section>
    </main>
  );
}

interface Opened {
  review: GameReview;
  part?: MatchPart;
}

function Reviewing({ review, part, query }: Opened & { query: URLSearchParams }): JSX.Element {
  const [picked, setPicked] = usePlace(review);
  const [isRetrying, setRetrying] = useOwnEntry();
  const { game, variant } = review.result;
  const { variants } = catalogue.games[game];
  const mode = variantName(variants[variant] ?? variants[0]);
  const detail = <p class="about detail">{`${named("game", game)} · ${mode}`}</p>;
  return (
    <div class={`screen review ${game} ${isRetrying ? "practice" : ""}`}>
      <Bar
        title={t("review")}
        detail={detail}
        back={isRetrying ? () => setRetrying(false) : wayBack(query)}
      >
        <a
          class="icon-button"
          href={`#/replay?${query}`}
          aria-label={t("replay")}
          title={t("replay")}
        >
          <Icon name="play" />
        </a>
        <MuteButton />
      </Bar>
      {isRetrying ? (
        <Retry review={review} onLeave={() => setRetrying(false)} />
      ) : (
        <Study review={review} picked={picked} onPick={setPicked} onRetry={() => setRetrying(true)}>
          {part && <RoundPicker {...part} page="review" query={query} />}
        </Study>
      )}
    </div>
  );
}

function openReview(file: Uint8Array, query: URLSearchParams): Opened | string {
  const side = parse<OrError<(MatchPart & { replay: string }) | { replay: undefined }>>(
    core.replay_of_side(file, roundIn(query), sideIn(query) === "right"),
  );
  if (side.error) {
    return describeError(side.error);
  }
  const part = side.replay === undefined ? undefined : side;
  const replay = part ? new TextEncoder().encode(part.replay) : file;
  const review = keptReview(replay) ?? GameReview.open(replay);
  if (!(review instanceof GameReview)) {
    return describeError(review);
  }
  if (review.result.moves === 0) {
    review.close();
    return t("review.no_moves");
  }
  return { review, part };
}

export function ReviewScreen({ query }: { query: URLSearchParams }): JSX.Element {
  const opened = useReplay(query, openReview);
  if (typeof opened === "string") {
    return <ReplayRefusal title={t("review")} cause={opened} />;
  }
  return opened ? <Reviewing {...opened} query={query} /> : <div class="screen" />;
}
