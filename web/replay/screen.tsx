// The replay viewer.
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { AnyBoard } from "../board/any-board";
import { CubeView } from "../board/cube-view";
import { exposeAs } from "../board/script-interface";
import type { Side } from "../core/catalogue";
import { describeError, formatNumber, named, t } from "../i18n/text";
import { useEdges } from "../input/edges";
import { placeOf } from "../input/layout";
import { steerMenu } from "../input/menu";
import { raceLink } from "../race/address";
import { download } from "../storage/files";
import { Bar, MuteButton } from "../ui/bar";
import { CopyButton } from "../ui/copy-button";
import { calm } from "../ui/look";
import { variantName } from "../ui/modes";
import { positionLink } from "../ui/route";
import { Duel, outcomesOf } from "../versus/duel";
import type { Summary } from "../versus/players";
import { RoundPicker, roundIn, sideIn, wayBack } from "../versus/round-picker";
import { ReplayRefusal, sharedReplayLink, useReplay } from "./source";
import { Timeline } from "./timeline";
import { Viewer } from "./viewer";

// Outside a secure context WebKit copies only text that is ready at the click, so it is made ahead.
function CopyLink({ viewer }: { viewer: Viewer }): JSX.Element {
  const [ready, setReady] = useState<string>();
  const make = (): Promise<string> => sharedReplayLink(viewer.file());
  useLayoutEffect(() => {
    if (!isSecureContext) {
      void make().then(setReady);
    }
  }, [viewer]);
  return <CopyButton label={t("share.copy_link")} text={() => ready ?? make()} />;
}

function useViewerKeys(viewer: Viewer): void {
  const keys: Record<string, () => void> = {
    Space: () => viewer.toggle(),
    Pad9: () => viewer.toggle(),
    ArrowLeft: () => viewer.step(-1),
    ArrowRight: () => viewer.step(1),
    Pad4: () => viewer.step(-1),
    Pad5: () => viewer.step(1),
    ArrowUp: () => viewer.changeSpeed(1),
    ArrowDown: () => viewer.changeSpeed(-1),
    Home: () => viewer.seek(0),
    End: () => viewer.seek(viewer.replay.duration),
  };
  useEdges(({ code, down, repeat }) => {
    const act = code === placeOf("P") ? keys.Space : keys[code];
    if (down && (!repeat || code.startsWith("Arrow"))) {
      act?.();
    }
    return act !== undefined || (down && steerMenu(code));
  });
}

function BothBoards({
  viewer,
  match,
  side,
}: {
  viewer: Viewer;
  match: Summary;
  side: Side;
}): JSX.Element {
  const { presenter, rival = presenter, replay } = viewer;
  const { round = 1, duration } = replay;
  const isAtEnd = useComputed(() => viewer.time.value === duration).value;
  const shown = match.rounds[round - 1];
  const decided = match.rounds.slice(0, isAtEnd ? round : round - 1);
  const winsOf = (which: Side): number => decided.filter(({ winner }) => winner === which).length;
  return (
    <Duel
      boards={
        side === "left" ? { left: presenter, right: rival } : { left: rival, right: presenter }
      }
      players={match.players}
      wins={{ left: winsOf("left"), right: winsOf("right"), needed: match.wins.needed }}
      outcomes={isAtEnd && shown?.over ? outcomesOf(shown.winner) : undefined}
      near={side}
    />
  );
}

function Watching({ viewer, query }: { viewer: Viewer; query: URLSearchParams }): JSX.Element {
  const { presenter, replay } = viewer;
  const { game, variant } = presenter.session;
  const view = useMemo(() => new CubeView(presenter), [presenter]);
  const { match, round = 1 } = replay;
  const score = match ? `${match.wins.left}–${match.wins.right}` : formatNumber(replay.score);
  const figure = match ? `${match.wins.left}-${match.wins.right}` : replay.score;
  const name = ["tsubu", game, variant.size, variant.mode, figure].filter((part) => part !== null);
  const playing = viewer.playing.value;
  const isCalm = calm.value;
  useLayoutEffect(() => {
    presenter.look({ calm: isCalm || !playing });
    viewer.rival?.look({ calm: isCalm || !playing });
  }, [isCalm, playing]);
  useLayoutEffect(() => {
    const state = (): object => ({ ...presenter.session.state(), best: null });
    const hide = exposeAs({ state, replay: () => viewer.file() });
    viewer.toggle();
    return () => {
      hide();
      viewer.close();
    };
  }, [viewer]);
  useViewerKeys(viewer);
  const detail = <p class="about detail">{`${named("game", game)} · ${variantName(variant)}`}</p>;
  return (
    <div class={`screen replay ${game} ${playing ? "" : "stopped"} ${match ? "match" : ""}`}>
      <Bar title={t("replay")} detail={detail} back={wayBack(query)}>
        <MuteButton />
      </Bar>
      <main>
        <section class="stage-room">
          {match ? (
            <BothBoards viewer={viewer} match={match} side={sideIn(query)} />
          ) : (
            <AnyBoard presenter={presenter} view={view} />
          )}
        </section>
        <div class="console">
          <p class="final">
            <span class="about">
              {t((match ?? replay).over ? "replay.final_score" : "replay.unfinished")}
            </span>
            <strong>{score}</strong>
          </p>
          {match && <RoundPicker match={match} round={round} page="replay" query={query} />}
          <Timeline viewer={viewer} />
          <div class="replay-actions">
            <a class="button primary" href={`#/review?${query}`}>
              {t("review")}
            </a>
            <button
              type="button"
              onClick={() => location.assign(positionLink(presenter.session.practiceText()))}
            >
              {t("practise_from_here")}
            </button>
            <button
              type="button"
              onClick={() => download(`${name.join("-")}.tsubu`, viewer.file())}
            >
              {t("download")}
            </button>
            <CopyLink viewer={viewer} />
            {!variant.versus && (
              <>
                <a class="button" href={raceLink(presenter.session, true, query)}>
                  {t("ghost.race_this")}
                </a>
                <a class="button" href={`#/practice?${query}`}>
                  {t("tab.study")}
                </a>
              </>
            )}
          </div>
        </div>
      </main>
    </div>
  );
}

function openViewer(replay: Uint8Array, query: URLSearchParams): Viewer | string {
  const opened = Viewer.open(replay, roundIn(query), sideIn(query));
  return opened instanceof Viewer ? opened : describeError(opened);
}

export function ReplayScreen({ query }: { query: URLSearchParams }): JSX.Element {
  const opened = useReplay(query, openViewer);
  if (typeof opened === "string") {
    return <ReplayRefusal title={t("replay")} cause={opened} />;
  }
  return opened ? <Watching viewer={opened} query={query} /> : <div class="screen" />;
}
