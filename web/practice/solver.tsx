// Asking the solver: for one solution, for all of them, or for the chance of a perfect clear.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { MoveName } from "../coach/move-name";
import { describeError, formatNumber, t } from "../i18n/text";
import { usePaging } from "../ui/paging";
import type { Listing, Odds, Practice, Solving } from "./practice";

const PAGE = 20;

interface Props {
  practice: Practice;
}

function Searching({ practice, done, of }: Props & { done: number; of: number }): JSX.Element {
  return (
    <div class="searching">
      <progress value={done} max={of} aria-label={t("solver.searching")} />
      <button type="button" onClick={() => practice.command("stop_searching")}>
        {t("review.stop")}
      </button>
    </div>
  );
}

function OneSolution({ practice, solver }: Props & { solver: Solving }): JSX.Element {
  const { moves } = practice.summary.value;
  if (solver.is_running) {
    return <Searching practice={practice} done={solver.nodes} of={solver.budget} />;
  }
  if (solver.result === "limit") {
    return <p>{t("solver.limit")}</p>;
  }
  if (solver.result === "no_solution") {
    return <p>{t(moves > 0 ? "solver.none_from_here" : "solver.none")}</p>;
  }
  return (
    <ol class="solution" aria-label={t("solver.solution")}>
      {solver.moves.map((move, index) => (
        <li key={index}>
          <MoveName presenter={practice.presenter} move={move} />
        </li>
      ))}
    </ol>
  );
}

function AllSolutions({ practice, listing }: Props & { listing: Listing }): JSX.Element {
  const { count, is_running, is_whole, nodes, budget } = listing;
  const paging = usePaging(PAGE);
  const shown = Math.min(count, paging.count);
  const solutions = useMemo(() => practice.solutions(shown), [shown, is_running]);
  const key = is_whole ? "solver.all" : is_running ? "solver.so_far" : "solver.some";
  return (
    <>
      {is_running && <Searching practice={practice} done={nodes} of={budget} />}
      <p>{t(key, { count: formatNumber(count) })}</p>
      <ol class="solutions">
        {solutions.map((moves, index) => (
          <li key={index}>
            <button type="button" onClick={() => practice.showSolution(index)}>
              {moves.map((move, at) => (
                <MoveName key={at} presenter={practice.presenter} move={move} />
              ))}
            </button>
          </li>
        ))}
      </ol>
      {paging.button(count)}
    </>
  );
}

function Chance({ practice, odds }: Props & { odds: Odds }): JSX.Element {
  const { is_running, is_whole, share, lines, pieces, deals, tried, cleared, misses } = odds;
  const figures = { lines, pieces, cleared: formatNumber(cleared), tried: formatNumber(tried) };
  return (
    <>
      {is_running && <Searching practice={practice} done={tried} of={deals} />}
      {tried > 0 && (
        <p>
          <strong class="chance">{`${(share / 100).toFixed(2)}%`}</strong>{" "}
          {t("solver.odds", figures)}{" "}
          {!is_whole && t("solver.odds_part", { deals: formatNumber(deals) })}
        </p>
      )}
      {misses.length > 0 && <p class="about">{t("solver.misses", { deals: misses.join(" ") })}</p>}
    </>
  );
}

interface SolverProps extends Props {
  /** The board is about to be played on. */
  onShow: () => void;
  /** More buttons, which come first. */
  children?: JSX.Element | false;
}

export function Solver({ practice, onShow, children }: SolverProps): JSX.Element {
  const { goal, revision } = practice.summary.value;
  const { solver, inquiry, lesson } = practice.progress.value;
  const [problem, setProblem] = useState("");
  useLayoutEffect(() => setProblem(""), [revision]);
  const answer = useRef<HTMLDivElement>(null);
  // On a phone it would be below the panel's edge.
  useLayoutEffect(() => {
    if (inquiry) {
      answer.current?.scrollIntoView({ block: "nearest" });
    }
  }, [inquiry?.is_running]);
  const ask = (command: "demonstrate" | "list_solutions"): void => {
    onShow();
    practice.command(command);
  };
  const countOdds = (): void => {
    const error = practice.countOdds();
    setProblem(error ? describeError(error) : "");
  };
  return (
    <>
      <div class="choices">
        {children}
        {goal.length > 0 && (
          <>
            <button type="button" onClick={() => ask("demonstrate")}>
              {t("show_me")}
            </button>
            <button type="button" onClick={() => ask("list_solutions")}>
              {t("solver.list")}
            </button>
          </>
        )}
        {practice.offers.has_odds && lesson === null && (
          <button type="button" onClick={countOdds}>
            {t("solver.count_odds")}
          </button>
        )}
      </div>
      {problem && <small role="alert">{problem}</small>}
      <div class="solver-answer" role="status" ref={answer}>
        {solver && inquiry?.kind !== "solutions" && (
          <OneSolution practice={practice} solver={solver} />
        )}
        {inquiry?.kind === "solutions" && <AllSolutions practice={practice} listing={inquiry} />}
        {inquiry?.kind === "odds" && <Chance practice={practice} odds={inquiry} />}
      </div>
    </>
  );
}
