// The cards that cover a room: its lobby, a match's result, and the way to resign.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { SIDES, type Side } from "../core/catalogue";
import { named, t } from "../i18n/text";
import { Icon, KeyHint } from "../ui/icons";
import { Figures, PastLinks } from "../versus/cards";
import { GamePicker, Length } from "../versus/lobby";
import { nameOnline, otherSide, ownName, playerName } from "../versus/players";
import { Invitation } from "./invitation";
import type { Lobby, Room } from "./room";

const MOST_NAME_LENGTH = 16;

interface Props {
  room: Room;
}

function standingOf({ presence, ready }: Lobby[Side]): "vacant" | "away" | "ready" | "here" {
  return presence === "here" && ready ? "ready" : presence;
}

function NameField({ room, side }: Props & { side: Side }): JSX.Element {
  return (
    <input
      type="text"
      aria-label={t("online.name")}
      placeholder={t("online.name")}
      title={t("online.unnamed", { name: nameOnline("", side) })}
      maxLength={MOST_NAME_LENGTH}
      autocomplete="nickname"
      enterKeyHint="done"
      value={ownName.value}
      onInput={(event) => ownName.set(event.currentTarget.value)}
      onKeyDown={(event) => {
        // In Japanese, Enter also confirms a conversion.
        if (event.key === "Enter" && !event.isComposing && event.keyCode !== 229) {
          room.setReady(true);
        }
      }}
    />
  );
}

function Seats({ room }: Props): JSX.Element {
  const lobby = room.lobby.value;
  const hasScore = lobby.left.won + lobby.right.won > 0;
  return (
    <ul class="room-seats">
      {SIDES.map((side) => {
        const seat = lobby[side];
        const standing = standingOf(seat);
        return (
          <li key={side} class={standing}>
            {side === lobby.side ? (
              <NameField room={room} side={side} />
            ) : (
              <bdi>{standing === "vacant" ? t("online.friend") : nameOnline(seat.name, side)}</bdi>
            )}
            {hasScore && <b title={t("online.matches_won")}>{seat.won}</b>}
            <span role="status">
              {standing === "ready" && <Icon name="tick" />}
              {t(`online.seat.${standing}`)}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

function Terms({ room }: Props): JSX.Element {
  const { side, game, wins, seed } = room.lobby.value;
  return (
    <div class="room-terms">
      {side === "left" ? (
        <>
          <GamePicker game={game} onPick={(picked) => room.setTerms(picked, wins)} />
          <Length wins={wins} onPick={(picked) => room.setTerms(game, picked)} />
        </>
      ) : (
        <h2 class="small">{`${named("game", game)} · ${t("versus.first_to", { wins })}`}</h2>
      )}
      {side !== "left" && <p class="about">{t(`versus.about.${game}`)}</p>}
      {seed && <p class="about">{t("online.fixed_deal", { seed })}</p>}
    </div>
  );
}

function Ready({ room, label }: Props & { label: string }): JSX.Element {
  const lobby = room.lobby.value;
  const { side } = lobby;
  if (side === null) {
    return <p class="about wide">{t("online.watching_next")}</p>;
  }
  const isReady = lobby[side].ready;
  return (
    <button
      type="button"
      class={isReady ? "wide ready" : "primary"}
      disabled={lobby.link !== "joined"}
      onClick={() => room.setReady(!isReady)}
    >
      {isReady ? t("online.not_ready") : label}
      {!isReady && <KeyHint name="Enter" />}
    </button>
  );
}

function LobbyCard({ room }: Props): JSX.Element {
  const lobby = room.lobby.value;
  const isFull = SIDES.every((side) => lobby[side].presence !== "vacant");
  return (
    <div class="room">
      <Invitation code={lobby.code} isFull={isFull} />
      <div class="room-table">
        {lobby.void && <p role="alert">{t("online.void_match")}</p>}
        <Terms room={room} />
        <Seats room={room} />
        <div class="choices">
          <Ready room={room} label={t("online.ready")} />
        </div>
      </div>
    </div>
  );
}

/** What the other player is up to, and any change to the terms, before a rematch. */
function rematchNote(lobby: Lobby, last: { game: string; wins: number }): string {
  const notes: string[] = [];
  if (lobby.game !== last.game || lobby.wins !== last.wins) {
    const terms = `${named("game", lobby.game)} · ${t("versus.first_to", { wins: lobby.wins })}`;
    notes.push(t("online.next_match", { terms }));
  }
  if (lobby.side !== null) {
    const other = otherSide(lobby.side);
    const standing = standingOf(lobby[other]);
    const name = nameOnline(lobby[other].name, other);
    if (standing !== "here") {
      notes.push(t(standing === "ready" ? "online.wants_rematch" : "online.has_left", { name }));
    } else if (lobby[lobby.side].ready) {
      notes.push(t("online.waiting_for", { name }));
    }
  }
  return notes.join(" · ");
}

function ResultCard({ room, onLobby }: Props & { onLobby: () => void }): JSX.Element {
  const lobby = room.lobby.value;
  const { past_game: past, forfeited } = room.status.value;
  const summary = room.summary();
  const { game, players, winner } = summary;
  const nameOf = (side: Side): string => playerName(game, players, side);
  const verdict = winner && t("versus.wins", { name: nameOf(winner) });
  const score = { left: lobby.left.won, right: lobby.right.won };
  return (
    <div class="match-menu">
      <div class="verdict-line" role="alert">
        <h2>
          {winner && winner === lobby.side
            ? t("versus.you_win")
            : (verdict ?? t("versus.stamp.draw"))}
        </h2>
        <p class="about">
          {forfeited && `${t("online.forfeited", { name: nameOf(forfeited) })} · `}
          {t("online.running_score", score)}
        </p>
      </div>
      <Figures summary={summary} />
      <div class="choices">
        <p class="wide rematch-note" role="status">
          {rematchNote(lobby, { game, wins: summary.wins.needed })}
        </p>
        <Ready room={room} label={t("versus.rematch")} />
        {past && <PastLinks id={past} ending={`&side=${lobby.side}&room=${lobby.code}`} />}
        <button type="button" onClick={onLobby}>
          {t("online.room")}
        </button>
        <a class="button" href="#/">
          {t("quit")}
        </a>
      </div>
    </div>
  );
}

function ResignCard({ room, onClose }: Props & { onClose: () => void }): JSX.Element {
  return (
    <>
      <h2 class="small">{t("online.resign_ask")}</h2>
      <p>{t("online.no_pause")}</p>
      <div class="choices">
        <button type="button" class="primary" onClick={onClose}>
          {t("online.play_on")}
          <KeyHint name="Escape" />
        </button>
        <button type="button" onClick={() => room.resign()}>
          {t("online.resign")}
        </button>
      </div>
    </>
  );
}

export function RoomCards(
  props: Props & { isMenuOpen: boolean; onCloseMenu: () => void },
): JSX.Element | null {
  const { room, isMenuOpen, onCloseMenu } = props;
  const { stage } = room.status.value;
  const [wantsLobby, setWantsLobby] = useState(false);
  useLayoutEffect(() => setWantsLobby(false), [stage]);
  const isLive = stage === "round" || stage === "between";
  if (isLive && !isMenuOpen) {
    return null;
  }
  const atRest = wantsLobby ? "title" : stage;
  const card = isLive ? "resign" : atRest;
  return (
    <div class={`overlay match ${card}`} key={card} data-menu>
      <section class="card" data-card={card}>
        {card === "resign" && <ResignCard room={room} onClose={onCloseMenu} />}
        {card === "title" && <LobbyCard room={room} />}
        {card === "over" && <ResultCard room={room} onLobby={() => setWantsLobby(true)} />}
      </section>
    </div>
  );
}
