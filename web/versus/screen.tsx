// The screen on which a match is played.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Pad } from "../board/pad";
import { exposeAs } from "../board/script-interface";
import { VERSUS_GAMES } from "../core/catalogue";
import type { CoreError } from "../core/core";
import { describeError, named, t } from "../i18n/text";
import { type Edge, offerEdge, useEdges } from "../input/edges";
import { RoomScreen } from "../online/screen";
import { SettingsButton } from "../settings/button";
import { withRows } from "../storage/history";
import { Choice } from "../storage/settings";
import { Bar, MuteButton } from "../ui/bar";
import { IconButton } from "../ui/icons";
import { padShown } from "../ui/look";
import { Refusal } from "../ui/refusal";
import { address } from "../ui/route";
import { MatchCards } from "./cards";
import { useMatchControls } from "./controls";
import { DuelScenery, LiveDuel } from "./live-duel";
import type { CardProps } from "./lobby";
import { Match, type MatchRequest } from "./match";
import { readStandings, type Standings } from "./standings";

const lastGame = new Choice("versus.game", VERSUS_GAMES);

function MatchBar({ match }: { match: Match }): JSX.Element {
  const { round, wins } = match.status.value;
  const phase = match.phase.value;
  const isLive = phase === "round" || phase === "between";
  const terms = `${t("versus.round", { round })} · ${t("versus.first_to", { wins })}`;
  const detail = (
    <p class="about detail">{phase === "title" ? named("game", match.game) : terms}</p>
  );
  return (
    <Bar title={t("versus")} detail={detail}>
      <MuteButton />
      <SettingsButton tab="general" onOpen={() => match.pause()} />
      <IconButton
        icon={isLive ? "pause" : "play"}
        label={t(isLive ? "pause" : "play")}
        onClick={() => (isLive ? match.pause() : match.proceed())}
      />
    </Bar>
  );
}

function MatchScreen(props: CardProps & { serial: number }): JSX.Element {
  const { match, serial } = props;
  const { left } = match.boards;
  const phase = match.phase.value;
  const hasPad = padShown.value && !match.isLocal;
  const main = useRef<HTMLElement>(null);
  useMatchControls(match);
  // Taking the focus from whatever was pressed means that no game key can press it again.
  useLayoutEffect(() => main.current?.focus({ preventScroll: true }), [phase]);
  return (
    <div class={`screen play versus ${match.game} ${hasPad ? "with-pad" : ""}`}>
      <DuelScenery boards={match.boards} near="left" />
      <MatchBar match={match} />
      <main ref={main} tabIndex={-1}>
        <MatchCards {...props} />
        <LiveDuel
          key={serial}
          boards={match.boards}
          status={match.status}
          near={match.isLocal ? "both" : "left"}
        />
        {hasPad && <Pad presenter={left} />}
      </main>
    </div>
  );
}

function requestFrom(query: URLSearchParams): MatchRequest {
  const part = (name: string): string => query.get(name) ?? "";
  return {
    game: part("game") || lastGame.value,
    against: part("against"),
    wins: part("wins"),
    seed: part("seed"),
    save: part("save"),
  };
}

/** What asks for this match again, in full. */
function requestOf(match: Match, seed: string): MatchRequest {
  const { against, wins } = match.status.peek();
  return { game: match.game, against, wins: String(wins), seed, save: "" };
}

function linkFor(request: MatchRequest): string {
  const given = Object.entries(request).filter(([, value]) => value !== "");
  return `#/versus?${given.map(([name, value]) => `${name}=${value}`).join("&")}`;
}

interface Seated {
  match: Match;
  standings: Standings;
  /** Another number for each match that is opened. */
  serial: number;
}

/** The last match stays on show until the next can be opened, so the lobby keeps its focus. */
function useMatch(request: MatchRequest): Seated | CoreError | undefined {
  const [opened, setOpened] = useState<Seated | CoreError>();
  const current = useRef({ serial: 0, leave: () => {} }).current;
  useLayoutEffect(() => () => current.leave(), []);
  useLayoutEffect(() => {
    const { visit } = address.peek();
    let isWanted = true;
    void withRows(() => {
      if (!isWanted) {
        return;
      }
      current.leave();
      const match = Match.open(request);
      if (!(match instanceof Match)) {
        current.leave = () => {};
        setOpened(match);
        return;
      }
      const hide = exposeAs({ state: () => match.state(), replay: () => match.file() });
      current.leave = () => {
        hide();
        match.close();
      };
      lastGame.set(match.game);
      // The address may already be that of a screen which is still loading.
      if (address.peek().visit === visit) {
        history.replaceState(null, "", linkFor(requestOf(match, request.seed)));
      }
      setOpened({ match, standings: readStandings(match.game), serial: ++current.serial });
    });
    return () => {
      isWanted = false;
    };
  }, [request]);
  return opened;
}

/** Keeps what is pressed while the history is read, so that an early Enter starts the match. */
function useEarlyEdges(isWaiting: boolean): void {
  const early = useRef<Edge[]>([]).current;
  useEdges((edge) => {
    if (isWaiting) {
      early.push(edge);
    }
    return false;
  });
  useLayoutEffect(() => {
    for (const edge of isWaiting ? [] : early.splice(0)) {
      offerEdge({ ...edge, time: performance.now() });
    }
  }, [isWaiting]);
}

function LocalScreen({ query }: { query: URLSearchParams }): JSX.Element {
  const [request, setRequest] = useState(() => requestFrom(query));
  const opened = useMatch(request);
  useEarlyEdges(opened === undefined);
  if (opened === undefined) {
    return <div />;
  }
  if (!("match" in opened)) {
    return (
      <Refusal
        title={t("versus")}
        cause={describeError(opened)}
        href="#/versus"
        label={t("versus.new_match")}
      />
    );
  }
  const choose = (change: Partial<MatchRequest>): void => {
    const chosen = { ...requestOf(opened.match, request.seed), ...change };
    if (chosen.against === "online") {
      location.assign(linkFor(chosen));
    } else {
      setRequest(chosen);
    }
  };
  return <MatchScreen {...opened} onChoose={choose} />;
}

export function VersusScreen({ query }: { query: URLSearchParams }): JSX.Element {
  // Words may follow a link without a space, as they do in Japanese.
  const code = query.get("room")?.replace(/\W.*/s, "");
  return code !== undefined || query.get("against") === "online" ? (
    <RoomScreen code={code ?? ""} request={requestFrom(query)} />
  ) : (
    <LocalScreen query={query} />
  );
}
