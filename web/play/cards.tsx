// The cards that cover a game: its title, the pause menu and the result.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { formatGauge } from "../board/gauges";
import type { Phase } from "../core/session";
import { CopyDailyResult, DayBest } from "../daily/result";
import { formatBest, formatNumber, formatTime, named, t } from "../i18n/text";
import { RaceChoices } from "../race/choices";
import { pastReplayLink } from "../replay/source";
import { figureShown } from "../storage/settings";
import { Icon, KeyHint } from "../ui/icons";
import { LevelPicker, ModePicker } from "../ui/modes";
import { positionLink, watchLink } from "../ui/route";
import { PacePlot } from "./figures";
import type { GameController } from "./game-controller";
import { ControlsCard } from "./gesture-lesson";
import { HowToPlay } from "./how-to-play";

const TOAST_MS = 6000;

interface Props {
  game: GameController;
}

function Statistics({ game }: Props): JSX.Element {
  const { session, status } = game.presenter;
  const { totals } = status.value;
  const rows: [string, string][] = Object.entries(totals).flatMap(([name, value]) =>
    typeof value === "number"
      ? [[name === "moves" ? `${session.game}_moves` : name, formatNumber(value)]]
      : [],
  );
  if (session.info.real_time) {
    rows.unshift(["time", formatTime(session.time(), 0)]);
    for (const [name, value] of Object.entries(game.log.value.figures)) {
      if (name === "pace" || figureShown[name as keyof typeof figureShown].value === "shown") {
        rows.push([name, formatGauge(name, value)]);
      }
    }
  }
  return (
    <dl class="statistics">
      {rows.map(([name, value]) => (
        <div key={name}>
          <dt>{named("stat", name)}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Proceed({ game, label }: Props & { label: string }): JSX.Element {
  return (
    <button type="button" class="primary" onClick={() => game.proceed()}>
      {label}
      <KeyHint name="Enter" />
    </button>
  );
}

function PractiseLink({ game }: Props): JSX.Element {
  return (
    <a class="button" href={positionLink(game.presenter.session.practiceText())}>
      {t("practise_from_here")}
    </a>
  );
}

function WatchLink({ game }: Props): JSX.Element {
  const { session } = game.presenter;
  return (
    <a class="button" href={watchLink(session.game, session.variant)}>
      <Icon name="eye" />
      {t("coach.watch")}
    </a>
  );
}

function Quit(): JSX.Element {
  return (
    <a class="button" href="#/">
      {t("quit")}
    </a>
  );
}

/** What the game counts for, where that is less than usual. */
function Standing({ game }: Props): JSX.Element {
  const { earned, closed } = game.state.value;
  return (
    <>
      {earned > 0 && <p class="about">{t("counts_in_part", { score: formatNumber(earned) })}</p>}
      {closed && (
        <p class="about">
          {t("daily.closed")} <a href="#/daily">{t("daily.todays")}</a>
        </p>
      )}
    </>
  );
}

function StartLevel({ game }: Props): JSX.Element | null {
  const levels = game.state.value.start_levels;
  return levels > 0 ? (
    <LevelPicker highest={levels} onChange={(level) => game.setLevel(level)} />
  ) : null;
}

function NextGame({ game }: Props): JSX.Element {
  const link = game.state.value.watched ? watchLink : undefined;
  return (
    <div class="next-game">
      <ModePicker session={game.presenter.session} link={link} />
      <StartLevel game={game} />
    </div>
  );
}

function TitleCard({ game, brief }: Props & { brief: boolean }): JSX.Element {
  const { session } = game.presenter;
  return (
    <>
      <div class="heading">
        <h2 class={session.game === "blocks" ? "beckoning" : ""}>{named("title", session.game)}</h2>
        {game.ghostResult.value && <p class="about">{game.ghostResult.value}</p>}
        <Standing game={game} />
      </div>
      <NextGame game={game} />
      <div class="choices">
        <Proceed game={game} label={t("start")} />
        <WatchLink game={game} />
        {!brief && <RaceChoices game={game} />}
      </div>
    </>
  );
}

function PauseCard({ game, brief }: Props & { brief: boolean }): JSX.Element {
  const { interrupted, watched: isWatched } = game.state.value;
  return (
    <>
      <div class="heading">
        <h2>{t("paused")}</h2>
        <Standing game={game} />
      </div>
      {!brief && <Statistics game={game} />}
      {!brief && <NextGame game={game} />}
      <div class="choices">
        <Proceed game={game} label={t("resume")} />
        <button type="button" onClick={() => game.restart()}>
          {t("new_game")}
        </button>
        <Quit />
        <PractiseLink game={game} />
        {!isWatched && !brief && <WatchLink game={game} />}
        {!game.presenter.session.info.real_time && !brief && <RaceChoices game={game} />}
        {interrupted > 0 && (
          <button type="button" class="quiet wide" onClick={() => game.takeBack()}>
            {t("take_back_restart")}
          </button>
        )}
      </div>
    </>
  );
}

function ResultCard({ game }: Props): JSX.Element {
  const { session, status } = game.presenter;
  const { ending, gauges, ranked, can_undo } = status.value;
  const { request, earned, closed, best, holds_best: isRecord, past_game: past } = game.state.value;
  const raced =
    ending === "finished"
      ? formatTime(session.time(), 2)
      : t("lines_short", { lines: gauges.lines_left ?? 0 });
  const result = session.variant.race ? raced : formatNumber(gauges.score ?? 0);
  const newBest = earned > 0 ? `${t("new_best")} ${formatNumber(earned)}` : t("new_best");
  const bestLine =
    ranked || earned > 0
      ? `${t("stat.best")} ${formatBest(best, session.variant.race)}`
      : t("unranked");
  return (
    <>
      <div class="heading" role="alert">
        <h2>
          {ending === "game_over"
            ? named("game_over", session.game)
            : named("ending", ending ?? "")}
        </h2>
        <p class="result">{result}</p>
        <p class={isRecord ? "record" : "about"}>{isRecord ? newBest : bestLine}</p>
        <Standing game={game} />
        {request.daily && !closed && <DayBest game={session.game} date={request.daily} />}
      </div>
      <Statistics game={game} />
      {session.variant.counts_down && <PacePlot game={game} />}
      <div class="choices">
        <Proceed game={game} label={t("new_game")} />
        {past && (
          <a class="button wide" href={pastReplayLink(past, "review")}>
            <Icon name="bulb" />
            {t("review.open")}
          </a>
        )}
        {can_undo && (
          <button type="button" onClick={() => game.undo()}>
            {t("action.undo")}
          </button>
        )}
        <Quit />
        {past && (
          <a class="button" href={pastReplayLink(past)}>
            {t("replay")}
          </a>
        )}
        <PractiseLink game={game} />
        <RaceChoices game={game} />
        {request.daily && !closed && <CopyDailyResult game={session.game} date={request.daily} />}
      </div>
    </>
  );
}

function ModesCard({ game, onClose }: Props & { onClose: () => void }): JSX.Element {
  return (
    <>
      <h2 class="heading">{t("mode")}</h2>
      <NextGame game={game} />
      <div class="choices">
        <Proceed game={game} label={t("new_game")} />
        <button type="button" onClick={onClose}>
          {t("back")}
        </button>
      </div>
    </>
  );
}

interface CardsProps extends Props {
  help: boolean;
  onCloseHelp: () => void;
  /** In place of the result. */
  modes: boolean;
  onCloseModes: () => void;
  /** In place of the pause card. */
  asksControls: boolean;
}

function cardFor({ game, help, modes, asksControls }: CardsProps): Phase | "modes" | "controls" {
  const { phase } = game.presenter.status.value;
  if (phase === "over" && modes) {
    return "modes";
  }
  return phase === "paused" && asksControls && !help && !modes ? "controls" : phase;
}

export function Cards(props: CardsProps): JSX.Element | null {
  const { game, help, onCloseHelp, onCloseModes } = props;
  const { phase } = game.presenter.status.value;
  const card = cardFor(props);
  if (card === "playing" && !help) {
    return null;
  }
  return (
    <div class={`overlay ${phase}`} key={phase} data-menu={phase !== "playing" || undefined}>
      <section class={help && phase !== "playing" ? "card with-help" : "card"} data-card={card}>
        {help && <HowToPlay game={game.presenter.session.game} />}
        <div class="card-main">
          {card === "title" && <TitleCard game={game} brief={help} />}
          {card === "paused" && <PauseCard game={game} brief={help} />}
          {card === "controls" && <ControlsCard game={game} />}
          {card === "over" && <ResultCard game={game} />}
          {card === "modes" && <ModesCard game={game} onClose={onCloseModes} />}
          {card === "playing" && (
            <button type="button" class="primary" onClick={onCloseHelp}>
              {t("got_it")}
            </button>
          )}
        </div>
      </section>
    </div>
  );
}

export function TakeBackToast({ game }: Props): JSX.Element {
  const { interrupted } = game.state.value;
  // Against the clock, restarts are part of play. The pause card still offers to take one back.
  const isQuiet = game.presenter.session.variant.counts_down;
  // One that was interrupted on an earlier visit is no news.
  const [expired, setExpired] = useState(interrupted);
  useLayoutEffect(() => {
    const timer = interrupted ? setTimeout(() => setExpired(interrupted), TOAST_MS) : undefined;
    return () => clearTimeout(timer);
  }, [interrupted]);
  return (
    <div class="take-back" role="status">
      {interrupted > 0 && interrupted !== expired && !isQuiet && (
        <div class="toast">
          {t("restarted")}
          <button type="button" class="quiet" onClick={() => game.takeBack()}>
            {t("take_back")}
          </button>
        </div>
      )}
    </div>
  );
}
