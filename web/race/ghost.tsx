// The ghost's board beside the player's, and their lead. See src/hosts/wasm/screens/race.c.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Panel } from "../board/gauges";
import { usePainter } from "../board/presenter";
import type { Pointer } from "../core/binding";
import { core, type OrError, page, parse } from "../core/core";
import { readScene } from "../core/scene";
import { describeError, formatBest, formatNumber, t } from "../i18n/text";
import { formatGap } from "../play/figures";
import type { GameController, Split } from "../play/game-controller";
import { fetchReplay } from "../replay/source";
import { withRows } from "../storage/history";
import { ghostPainter } from "./ghost-art";

interface Lead {
  progress: number;
  time?: number;
}

async function fetchGhost(game: GameController): Promise<Uint8Array> {
  const { ghostQuery: query, presenter } = game;
  if (query && query.get("ghost") !== "best") {
    return fetchReplay(query);
  }
  const { game: name, info, variant } = presenter.session;
  const { id } = await withRows(() =>
    parse<{ id: string | null }>(core.race_best(page, name, info.variants.indexOf(variant))),
  );
  if (id === null) {
    throw new Error(t("ghost.no_best"));
  }
  return fetchReplay(new URLSearchParams({ id }));
}

function openGhost(game: GameController, replay: Uint8Array): Pointer {
  const opened = parse<OrError<{ pointer: Pointer; splits: Split[]; result: number }>>(
    core.race_open(game.presenter.session.pointer, replay),
  );
  if (opened.error) {
    throw new Error(describeError(opened.error));
  }
  game.rivalSplits.value = opened.splits;
  if (game.ghostQuery) {
    const result = formatBest(opened.result, game.presenter.session.variant.race);
    game.ghostResult.value = t("ghost.result", { result });
  }
  if (game.ghostQuery?.get("deal") === "same") {
    game.presenter.act(() => core.race_share_deal(opened.pointer, performance.now()));
  }
  return opened.pointer;
}

/** The ghost, or why there is none. */
function useGhost(game: GameController, best: number): Pointer | string | undefined {
  const [ghost, setGhost] = useState<Pointer | string>();
  const followsBest = (game.ghostQuery?.get("ghost") ?? "best") === "best";
  useLayoutEffect(() => {
    let isWanted = true;
    let opened: Pointer | undefined;
    const open = (replay: Uint8Array): void => {
      opened = isWanted ? openGhost(game, replay) : undefined;
      setGhost(opened);
    };
    fetchGhost(game)
      .then(open)
      .catch((error: Error) => setGhost(error.message));
    return () => {
      isWanted = false;
      setGhost(undefined);
      if (opened) {
        core.race_close(opened);
      }
    };
  }, [game, followsBest && best]);
  return ghost;
}

function describeLead({ progress, time }: Lead, isRace: boolean): string {
  if (time !== undefined) {
    return formatGap(-time);
  }
  const amount = `${progress < 0 ? "−" : "+"}${formatNumber(Math.abs(progress))}`;
  return isRace ? t("ghost.lines", { lines: amount }) : amount;
}

function GhostBoard({ game, ghost }: { game: GameController; ghost: Pointer }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const figure = useRef<HTMLParagraphElement>(null);
  const { presenter } = game;
  usePainter(presenter, () => {
    const paint = ghostPainter(canvas.current, presenter.scene);
    return () => {
      paint(readScene(core.race_draw(page, ghost)));
      const lead = parse<Lead>(core.race_lead(ghost));
      const text = describeLead(lead, presenter.session.variant.race);
      if (figure.current && figure.current.textContent !== text) {
        figure.current.textContent = text;
        figure.current.className = `figure ${(lead.time ?? lead.progress) < 0 ? "behind" : "ahead"}`;
      }
    };
  }, [ghost]);
  return (
    <>
      <p class="figure" style={{ "--digits": 7 }} ref={figure} />
      <canvas ref={canvas} />
    </>
  );
}

export function Ghost({ game, best }: { game: GameController; best: number }): JSX.Element | null {
  const ghost = useGhost(game, best);
  if (!game.ghostQuery || ghost === undefined) {
    return null;
  }
  return typeof ghost === "string" ? (
    <Panel name="ghost" note={ghost}>
      {null}
    </Panel>
  ) : (
    <Panel name="ghost">
      <GhostBoard game={game} ghost={ghost} />
    </Panel>
  );
}
