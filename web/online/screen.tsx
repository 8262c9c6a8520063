// The screen of a room online, for those who play in it and those who watch.
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Pad } from "../board/pad";
import { exposeAs } from "../board/script-interface";
import { describeError, named, t } from "../i18n/text";
import { SettingsButton } from "../settings/button";
import { settingsTab } from "../settings/place";
import { Bar, MuteButton } from "../ui/bar";
import { IconButton } from "../ui/icons";
import { padShown } from "../ui/look";
import { Refusal } from "../ui/refusal";
import { DuelScenery, LiveDuel } from "../versus/live-duel";
import type { MatchRequest } from "../versus/match";
import { Banner } from "./banner";
import { RoomCards } from "./cards";
import { useRoomControls } from "./controls";
import { Room } from "./room";
import { hasServer, roomRoute } from "./server";

interface BarProps {
  room: Room;
  onResign: () => void;
}

function RoomBar({ room, onResign }: BarProps): JSX.Element {
  const { stage, round, wins } = room.status.value;
  const { side, watchers } = room.lobby.value;
  const isLive = stage === "round" || stage === "between";
  const details = [
    side === null && t("online.watching"),
    isLive && `${t("versus.round", { round })} · ${t("versus.first_to", { wins })}`,
    side !== null && watchers > 0 && t("online.watchers", { count: watchers }),
  ];
  return (
    <Bar
      title={t("online")}
      detail={<p class="about detail">{details.filter(Boolean).join(" · ")}</p>}
    >
      <MuteButton />
      {isLive && side !== null ? (
        <IconButton icon="target" label={t("online.resign")} onClick={onResign} />
      ) : (
        <SettingsButton tab="general" />
      )}
    </Bar>
  );
}

function Entering({ room }: { room: Room }): JSX.Element {
  const isLost = room.lobby.value.link === "unreachable";
  return (
    <div class="overlay match title" data-menu>
      <section class="card" data-card="entering">
        <p role="status">{t(isLost ? "online.unreachable" : "online.connecting")}</p>
      </section>
    </div>
  );
}

function RoomView({ room }: { room: Room }): JSX.Element {
  const boards = room.boards.value;
  const { game } = boards.left.session;
  const { side, entered } = room.lobby.value;
  const stage = useComputed(() => room.status.value.stage).value;
  const [isMenuOpen, setMenuOpen] = useState(false);
  const toggleMenu = (): void => setMenuOpen((was) => !was);
  const hasPad = padShown.value && side !== null;
  const main = useRef<HTMLElement>(null);
  useRoomControls(room, isMenuOpen, toggleMenu);
  useLayoutEffect(() => {
    setMenuOpen(false);
    if (stage === "round") {
      settingsTab.value = null;
    }
    main.current?.focus({ preventScroll: true });
  }, [stage]);
  return (
    <div class={`screen play versus online ${game} ${hasPad ? "with-pad" : ""}`}>
      <DuelScenery key={game} boards={boards} near={side ?? "left"} />
      <RoomBar room={room} onResign={toggleMenu} />
      <main ref={main} tabIndex={-1}>
        {entered ? (
          <RoomCards room={room} isMenuOpen={isMenuOpen} onCloseMenu={toggleMenu} />
        ) : (
          <Entering room={room} />
        )}
        <LiveDuel
          key={`${game} ${side}`}
          boards={boards}
          status={room.status}
          near={side ?? "both"}
          marksNear
        />
        {hasPad && <Pad key={game} presenter={boards[side]} />}
        {entered && <Banner room={room} />}
      </main>
    </div>
  );
}

function Unavailable({ heading, cause }: { heading?: string; cause: string }): JSX.Element {
  return (
    <Refusal
      title={t("online")}
      heading={heading}
      cause={cause}
      href="#/versus"
      label={t("online.other_ways")}
    />
  );
}

function OpenRoom({ room }: { room: Room }): JSX.Element {
  useLayoutEffect(() => {
    history.replaceState(null, "", roomRoute(room.lobby.peek().code));
    const hide = exposeAs({ state: () => room.state(), replay: () => room.file() });
    return () => {
      hide();
      room.close();
    };
  }, [room]);
  const { link, denial } = room.lobby.value;
  if (link === "ended") {
    const about = `online.denial.${denial}`;
    return <Unavailable heading={named(about, "heading")} cause={named(about, "cause")} />;
  }
  return <RoomView room={room} />;
}

export function RoomScreen({
  code,
  request,
}: {
  code: string;
  request: MatchRequest;
}): JSX.Element {
  const [room] = useState(() => (hasServer ? Room.open(code, request) : undefined));
  if (room === undefined) {
    return <Unavailable heading={t("online.no_server")} cause={t("online.how_to_serve")} />;
  }
  return room instanceof Room ? (
    <OpenRoom room={room} />
  ) : (
    <Unavailable cause={describeError(room)} />
  );
}
