// The cards that cover a match: its lobby, the pause menu and the result.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { SIDES } from "../core/catalogue";
import { formatNumber, formatTime, t } from "../i18n/text";
import { pastReplayLink } from "../replay/source";
import { Icon, KeyHint } from "../ui/icons";
import { Emblem } from "./emblem";
import { type CardProps, Lobby } from "./lobby";
import { levelOf, playerName, rivalName, type Summary } from "./players";
import { type Standings, useStandings } from "./standings";

type MenuProps = CardProps & { onLobby: () => void };

export function Figures({ summary }: { summary: Summary }): JSX.Element {
  const { game, players, hundredths } = summary;
  const rows = {
    "versus.attack": SIDES.map((side) => formatNumber(summary[side].attack)),
    "versus.attack_a_minute": SIDES.map((side) =>
      (hundredths[side].attack_a_minute / 100).toFixed(1),
    ),
    "versus.pieces_a_second": SIDES.map((side) =>
      (hundredths[side].pieces_a_second / 100).toFixed(2),
    ),
  };
  const [left, right] = SIDES.map((side) => (
    <th key={side} scope="col" class={side}>
      <Emblem game={game} player={players[side]} />
      {playerName(game, players, side)}
    </th>
  ));
  return (
    <table class="match-figures">
      <thead>
        <tr>
          {left}
          <td>
            <strong class="result">{`${summary.wins.left}–${summary.wins.right}`}</strong>
            <span class="about">{formatTime(summary.time, 0)}</span>
          </td>
          {right}
        </tr>
      </thead>
      <tbody>
        {Object.entries(rows).map(([key, values]) => (
          <tr key={key}>
            <td>{values[0]}</td>
            <th scope="row">{t(key as keyof typeof rows)}</th>
            <td>{values[1]}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function PastLinks({ id, ending = "" }: { id: string; ending?: string }): JSX.Element {
  return (
    <>
      <a class="button" href={pastReplayLink(id, "review") + ending}>
        <Icon name="bulb" />
        {t("review")}
      </a>
      <a class="button" href={pastReplayLink(id) + ending}>
        {t("replay")}
      </a>
    </>
  );
}

function Proceed({ match, label }: CardProps & { label: string }): JSX.Element {
  return (
    <button type="button" class="primary" onClick={() => match.proceed()}>
      {label}
      <KeyHint name="Enter" />
    </button>
  );
}

function WaysOut({ onLobby }: MenuProps): JSX.Element {
  return (
    <>
      <button type="button" onClick={onLobby}>
        {t("versus.change")}
      </button>
      <a class="button" href="#/">
        {t("quit")}
      </a>
    </>
  );
}

function PauseCard(props: MenuProps): JSX.Element {
  return (
    <div class="match-menu">
      <h2>{t("paused")}</h2>
      <Figures summary={props.match.summary()} />
      <div class="choices">
        <Proceed {...props} label={t("resume")} />
        <button type="button" onClick={() => props.match.restart()}>
          {t("versus.new_match")}
        </button>
        <WaysOut {...props} />
      </div>
    </div>
  );
}

function verdictOf({ game, players, winner }: Summary): string {
  if (winner === null) {
    return t("versus.stamp.draw");
  }
  const isOwn = winner === "left" && players.right !== "local";
  return isOwn
    ? t("versus.you_win")
    : t("versus.wins", { name: playerName(game, players, winner) });
}

function RatingChange({ before, after }: { before: Standings; after: Standings }): JSX.Element {
  const change = after.rating - before.rating;
  return (
    <p class="about">
      {t("versus.your_rating", { rating: after.rating })}
      {before.matches > 0 && change !== 0 && (
        <b
          class={change > 0 ? "ahead" : "behind"}
        >{` ${change > 0 ? "+" : "−"}${Math.abs(change)}`}</b>
      )}
    </p>
  );
}

function ResultCard(props: MenuProps & { before: Standings }): JSX.Element {
  const { match, standings, before, onChoose } = props;
  const { past_game: past, against } = match.status.value;
  const summary = match.summary();
  const level = levelOf(against);
  const next = summary.winner === "left" ? level + 1 : standings.suggested;
  const hasNext = level > 0 && next !== level && next <= standings.rivals.length;
  return (
    <div class="match-menu">
      <div class="verdict-line" role="alert">
        <h2>{verdictOf(summary)}</h2>
        {level > 0 && standings.matches > 0 && <RatingChange before={before} after={standings} />}
      </div>
      <Figures summary={summary} />
      <div class="choices">
        <Proceed {...props} label={t("versus.rematch")} />
        {hasNext && (
          <button type="button" class="wide" onClick={() => onChoose({ against: `level:${next}` })}>
            <Emblem game={match.game} player={`level:${next}`} />
            {t("versus.next_rival", { name: rivalName(match.game, next) })}
          </button>
        )}
        {past && <PastLinks id={past} />}
        <WaysOut {...props} />
      </div>
    </div>
  );
}

/** `standings` are as the match was opened. */
export function MatchCards(props: CardProps): JSX.Element | null {
  const { match } = props;
  const phase = match.phase.value;
  const isLive = phase === "round" || phase === "between";
  // Once in the lobby, the player stays there, even if their choice has a match in progress.
  const [wantsLobby, setWantsLobby] = useState(false);
  useLayoutEffect(() => setWantsLobby((was) => (was || phase === "title") && !isLive), [phase]);
  const latest = useStandings(match.game, phase === "over");
  const standings = latest?.game === match.game ? latest : props.standings;
  const before = useRef(standings);
  if (isLive) {
    before.current = standings;
    return null;
  }
  const card = wantsLobby ? "title" : phase;
  const menu = { ...props, standings, onLobby: () => setWantsLobby(true) };
  return (
    <div class={`overlay match ${card}`} key={card} data-menu>
      <section class="card" data-card={card}>
        {card === "title" && <Lobby {...menu} onStart={() => match.proceed()} />}
        {card === "paused" && <PauseCard {...menu} />}
        {card === "over" && <ResultCard {...menu} before={before.current} />}
      </section>
    </div>
  );
}
