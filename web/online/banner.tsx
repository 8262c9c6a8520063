// Says whom or what a room is waiting for.
import type { JSX } from "preact";
import { t } from "../i18n/text";
import { nameOnline } from "../versus/players";
import type { Lobby, Room, RoomStatus } from "./room";

function waitOf(lobby: Lobby, status: RoomStatus): string {
  const { awaited, forfeits_in, resumes_in } = status;
  if (lobby.link !== "joined") {
    return t(lobby.link === "unreachable" ? "online.lost_server" : "online.reconnecting");
  }
  if (awaited === null) {
    const note = status.repeated ? t("online.void_round") : "";
    return resumes_in > 0 ? t("online.resumes_in", { seconds: resumes_in }) : note;
  }
  if (awaited === lobby.side) {
    return t("online.waiting_for_you");
  }
  const name = nameOnline(lobby[awaited].name, awaited);
  return forfeits_in > 0
    ? t("online.away", { name, seconds: forfeits_in })
    : t("online.waiting_for", { name });
}

export function Banner({ room }: { room: Room }): JSX.Element {
  const words = waitOf(room.lobby.value, room.status.value);
  return (
    <div class="room-banner" role="status">
      {words && <p>{words}</p>}
    </div>
  );
}
