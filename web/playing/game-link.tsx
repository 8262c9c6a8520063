// A game in progress as a link, with its board, mode and score.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { BlocksBoard } from "../board/blocks";
import { CubeSketch } from "../board/cube-sketch";
import { useCellSize } from "../board/fit";
import { Presenter } from "../board/presenter";
import { StonesBoard } from "../board/stones";
import { catalogue, core, page, parse } from "../core/core";
import type { GameInProgress } from "../core/profile";
import type { Opened } from "../core/session";
import { formatNumber, named, t } from "../i18n/text";
import { variantName } from "../ui/modes";
import { continueLink } from "../ui/route";

function Board({ presenter }: { presenter: Presenter }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const { game } = presenter.session;
  const { columns, rows } = game === "cube" ? { columns: 1, rows: 1 } : presenter.scene;
  const cell = useCellSize(frame, columns, rows);
  return (
    <div class="thumbnail" ref={frame} style={{ "--cell": `${cell}px` }} aria-hidden="true">
      {game === "stones" && <StonesBoard presenter={presenter} />}
      {game === "blocks" && <BlocksBoard presenter={presenter} cell={cell} />}
      {game === "cube" && <CubeSketch presenter={presenter} size={cell} />}
    </div>
  );
}

function Thumbnail({ game }: { game: GameInProgress }): JSX.Element {
  const presenter = useMemo(() => {
    const opened = parse<Opened | null>(core.player_picture(page, game.id));
    return opened && new Presenter(opened);
  }, [game.id, game.played_at]);
  useLayoutEffect(() => () => presenter?.close(), [presenter]);
  return presenter ? (
    <Board key={game.played_at} presenter={presenter} />
  ) : (
    <div class="thumbnail" />
  );
}

/** How far a game has come. A race has no score to show. */
export function describeStanding({
  request,
  variant,
  match,
  moves,
  score,
}: GameInProgress): string {
  if (match) {
    return `${match.left}–${match.right}`;
  }
  const isRace = catalogue.games[request.game].variants[variant]?.race;
  return isRace ? t("moves_made", { moves }) : formatNumber(score);
}

export function GameLink({ game, about }: { game: GameInProgress; about?: string }): JSX.Element {
  const { request } = game;
  const variant = catalogue.games[request.game].variants[game.variant];
  const mode = request.daily
    ? `${t("daily.short")} ${request.daily}`
    : variant && variantName(variant);
  return (
    <a class="in-progress" href={continueLink(game)}>
      <Thumbnail game={game} />
      <span>{`${named("game", request.game)} · ${mode}`}</span>
      <strong>{describeStanding(game)}</strong>
      {about && <span class="about">{about}</span>}
    </a>
  );
}
