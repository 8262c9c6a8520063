// Puzzles, one after another. See src/hosts/wasm/screens/puzzles.c.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { catalogue, core, page, text } from "../core/core";
import { formatTime, named, t } from "../i18n/text";
import { Conditions } from "../practice/goal";
import { withRows } from "../storage/history";
import { CopyButton } from "../ui/copy-button";
import { GameTabs } from "../ui/game-tabs";
import { Icon, IconButton } from "../ui/icons";
import { positionLink } from "../ui/route";
import { Exercise, ExerciseScreen, Proceed, Refused, useExercise } from "./exercise";
import { nextStepLink } from "./links";
import { describeRating } from "./parts";

interface PuzzleState {
  mode: "rated" | "today" | "rush" | "set-ups";
  theme: string | null;
  all_themes: string[];
  state: "mining" | "ready" | "open" | "wrong" | "solved" | "shown" | "rush_over" | "failed";
  news: string;
  onward: string | null;
  serial: number;
  offers_help: boolean;
  wants_game: boolean;
  rating: number;
  provisional: boolean;
  change: number;
  solved: number;
  missed: number;
  most_misses: number;
  planned: number;
  planned_done: number;
  seconds_left: number;
  best_rush: number;
  puzzle: {
    seed: string;
    /** The move of the player's own game that it is from, or 0. */
    turn: number;
    is_repeat: boolean;
    /** These two come once it is over. */
    rating?: number;
    themes?: string[];
  } | null;
}

type Puzzles = Exercise<PuzzleState>;

function Onward({ puzzles }: { puzzles: Puzzles }): JSX.Element | null {
  const { mode, onward, planned, planned_done } = puzzles.state.value;
  const proceed = (): void => puzzles.command("proceed");
  if (onward === "next" && mode === "today" && planned_done === planned) {
    const link = nextStepLink(puzzles.presenter.session.game);
    return <Proceed label={t("today.onward")} onClick={() => location.assign(link)} />;
  }
  return onward ? <Proceed label={named("puzzles.proceed", onward)} onClick={proceed} /> : null;
}

function Strip({ puzzles }: { puzzles: Puzzles }): JSX.Element {
  const now = puzzles.state.value;
  const { state, offers_help, puzzle } = now;
  const summary = puzzles.summary.value;
  const { game } = puzzles.presenter.session;
  const mode = catalogue.games[game].variants[summary.variant]?.mode ?? "";
  const tone = { solved: "solved", wrong: "problem", failed: "problem" }[state as string] ?? "";
  return (
    <div class={`goal-strip ${tone}`}>
      <p role="status">
        {state === "open" ? (
          <Conditions summary={summary}>
            {game === "stones" && <span class="rule">{named("puzzles.rule.stones", mode)}</span>}
          </Conditions>
        ) : (
          <strong>{named("puzzles.state", now.news, { count: now.solved })}</strong>
        )}
        {puzzle?.themes && state !== "rush_over" && (
          <span>{puzzle.themes.map((theme) => named("theme", theme)).join(" · ")}</span>
        )}
      </p>
      {offers_help && summary.can_undo && state !== "wrong" && (
        <IconButton icon="rewind" label={t("reset")} onClick={() => puzzles.command("restart")} />
      )}
      {offers_help && (state === "open" || state === "wrong") && (
        <IconButton icon="eye" label={t("puzzles.show")} onClick={() => puzzles.command("hint")} />
      )}
      <Onward puzzles={puzzles} />
    </div>
  );
}

function RushFigures({ state }: { state: PuzzleState }): JSX.Element {
  const { seconds_left, solved, missed, most_misses, best_rush } = state;
  return (
    <>
      <p class="figure">
        <small>{t("puzzles.time_left")}</small>
        {formatTime(1000 * seconds_left, 0)}
      </p>
      <p class="figure">
        <small>{t("puzzles.solved")}</small>
        {solved}
      </p>
      <p class="misses" role="img" aria-label={t("puzzles.misses", { missed, most: most_misses })}>
        {Array.from({ length: most_misses }, (_, index) => (
          <span key={index} class={index < missed ? "lit" : ""}>
            <Icon name="close" />
          </span>
        ))}
      </p>
      {best_rush > 0 && <p class="about">{t("puzzles.best", { count: best_rush })}</p>}
    </>
  );
}

function ThemeChoice({ puzzles }: { puzzles: Puzzles }): JSX.Element {
  const { theme, all_themes } = puzzles.state.value;
  const base = `#/puzzles?game=${puzzles.presenter.session.game}`;
  return (
    <select
      aria-label={t("puzzles.theme")}
      value={theme ?? ""}
      onChange={({ currentTarget: { value } }) =>
        location.assign(value ? `${base}&theme=${value}` : base)
      }
    >
      <option value="">{t("puzzles.any_theme")}</option>
      {all_themes.map((name) => (
        <option key={name} value={name}>
          {named("theme", name)}
        </option>
      ))}
    </select>
  );
}

function AboutPuzzle({ puzzles }: { puzzles: Puzzles }): JSX.Element | null {
  const { puzzle, serial } = puzzles.state.value;
  const { game, pointer } = puzzles.presenter.session;
  if (!puzzle) {
    return null;
  }
  const position = positionLink(text(core.puzzles_text(pointer)));
  const link = puzzle.turn > 0 ? position : `#/puzzles?game=${game}&seed=${puzzle.seed}`;
  return (
    <div class="about-puzzle" key={serial}>
      {puzzle.turn > 0 && <p class="own-game">{t("puzzles.own", { move: puzzle.turn })}</p>}
      {puzzle.is_repeat && <p class="about">{t("puzzles.repeat")}</p>}
      {puzzle.rating && <p class="about">{t("puzzles.its_rating", { rating: puzzle.rating })}</p>}
      {puzzle.themes?.map((theme) => (
        <p key={theme} class="roomy">
          <strong>{named("theme", theme)}</strong> {named(`theme.about.${game}`, theme)}
        </p>
      ))}
      {puzzle.themes && (
        <a class="button quiet" href={position}>
          {t("puzzles.study")}
        </a>
      )}
      <CopyButton label={t("puzzles.copy")} text={() => new URL(link, location.href).href} />
    </div>
  );
}

function Figures({ puzzles }: { puzzles: Puzzles }): JSX.Element {
  const state = puzzles.state.value;
  const { mode, change, solved, missed, planned, planned_done } = state;
  if (mode === "rush") {
    return <RushFigures state={state} />;
  }
  return (
    <>
      {mode === "set-ups" ? (
        <p class="figure">
          <small>{t("puzzles.solved")}</small>
          {`${solved} / ${solved + missed}`}
        </p>
      ) : (
        <p class="figure">
          <small>{t("puzzles.rating")}</small>
          {describeRating(state)}
          {change !== 0 && (
            <span class={change > 0 ? "gain" : "loss"}>
              {`${change > 0 ? "+" : "−"}${Math.abs(change)}`}
            </span>
          )}
        </p>
      )}
      {mode === "today" && (
        <p class="figure">
          <small>{t("today")}</small>
          {`${planned_done} / ${planned}`}
        </p>
      )}
      {mode === "rated" && <ThemeChoice puzzles={puzzles} />}
      <AboutPuzzle puzzles={puzzles} />
    </>
  );
}

/** The history cannot be waited for, so a game is fetched ahead of the puzzle that needs it. */
function useOwnGames(puzzles: Puzzles): void {
  const { wants_game } = puzzles.state.value;
  useLayoutEffect(() => {
    const { presenter } = puzzles;
    const fetch = async (): Promise<void> => {
      const id = await withRows(() => presenter.send(core.puzzles_choose_game));
      if (id) {
        await withRows(() => presenter.send(core.puzzles_add_game, id), id);
      }
    };
    void (wants_game && fetch());
  }, [wants_game]);
}

function Solving({ puzzles }: { puzzles: Puzzles }): JSX.Element {
  const { mode } = puzzles.state.value;
  const keptMode = mode === "rush" ? "&mode=rush" : "";
  const tabs = (
    <GameTabs
      game={puzzles.presenter.session.game}
      link={(game) => `#/puzzles?game=${game}${keptMode}`}
    />
  );
  useOwnGames(puzzles);
  return (
    <ExerciseScreen
      exercise={puzzles}
      title={mode === "rated" || mode === "today" ? t("puzzles") : named("puzzles", mode)}
      tabs={mode !== "set-ups" && tabs}
      strip={<Strip puzzles={puzzles} />}
    >
      <Figures puzzles={puzzles} />
    </ExerciseScreen>
  );
}

export function PuzzlesScreen({ query }: { query: URLSearchParams }): JSX.Element {
  const part = (name: string): string => query.get(name) ?? "";
  const puzzles = useExercise<PuzzleState>(
    () =>
      core.puzzles_open(
        page,
        part("game"),
        part("mode"),
        part("theme"),
        part("seed"),
        performance.now(),
      ),
    { state: core.puzzles_state, command: core.puzzles_command },
  );
  return puzzles instanceof Exercise ? (
    <Solving puzzles={puzzles} />
  ) : (
    <Refused title={t("puzzles")} error={puzzles} />
  );
}
