// Past games, personal bests and progress, by mode.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { GAME_NAMES, type GameName, isGameName } from "../core/catalogue";
import { catalogue } from "../core/core";
import { bestOf, gamesInProgress } from "../core/profile";
import { formatBest, formatDate, formatNumber, formatTime, named, t } from "../i18n/text";
import { useEdges } from "../input/edges";
import { steerMenu } from "../input/menu";
import { pastReplayLink } from "../replay/source";
import { Bar } from "../ui/bar";
import { Icon, IconButton } from "../ui/icons";
import { variantName } from "../ui/modes";
import { usePaging } from "../ui/paging";
import { rivalName } from "../versus/players";
import { Rating, Records } from "../versus/standings";
import { DeletionMenu } from "./deletion";
import { useNames } from "./names";
import { ignoreDoubleClick, useOutcome } from "./outcome";
import { deletePastGame, type ModeHistory, modeHistory, type PastGame } from "./past-games";
import { keepPlace, scrollToPlace, takePlace } from "./place";
import { Plot } from "./plot";
import { exportFile, Transfer } from "./transfer";

const PAGE = 50;

interface RowProps {
  game: PastGame;
  isRace: boolean;
  onDelete: () => void;
}

function Row({ game, isRace, onDelete }: RowProps): JSX.Element {
  const when = formatDate(game.playedAt);
  const { match } = game;
  const names = useNames(game);
  const figure = isRace && game.record > 0 ? formatTime(game.record, 2) : formatNumber(game.score);
  const notes = [
    match &&
      !match.online &&
      (match.level > 0 ? rivalName(game.game, match.level) : t("versus.no_rival")),
    match?.online && (names ?? t("online.match")),
    game.is_best && t("stat.best"),
    game.in_part && t("history.counted", { score: formatNumber(game.record) }),
    game.date && t(game.closed ? "daily.closed_short" : "daily.short"),
    !game.over && t("history.unfinished"),
    !match && !game.ranked && game.record === 0 && t("unranked"),
  ];
  // Those of a match are the left side's, which online may be the other player.
  const moves = match?.online ? "" : ` · ${t("moves_made", { moves: game.moves })}`;
  const time = catalogue.games[game.game].real_time ? ` · ${formatTime(game.time, 0)}` : "";
  return (
    <li>
      <a href={pastReplayLink(game.id)} class={game.is_best ? "watch best" : "watch"}>
        <strong>{match ? `${match.left}–${match.right}` : figure}</strong>
        <span class="tags">{notes.filter(Boolean).join(" · ")}</span>
        <span class="about">{`${when}${moves}${time}`}</span>
        <Icon name="play" />
      </a>
      <a class="button" href={pastReplayLink(game.id, "review")}>
        {t("review")}
      </a>
      <IconButton icon="bin" label={t("delete")} onClick={onDelete} />
    </li>
  );
}

/** A best may be in one of these, so they are not left unmentioned. */
function InProgress({ game, variant }: { game: GameName; variant: number }): JSX.Element | null {
  const games = gamesInProgress().filter(
    (each) => each.request.game === game && each.variant === variant,
  );
  const key = games.some(({ is_best }) => is_best) ? "history.playing_best" : "history.playing";
  return games.length > 0 ? (
    <a class="button quiet show-more" href="#/playing">
      {t(key, { count: games.length })}
    </a>
  ) : null;
}

interface Chosen {
  game?: GameName;
  variant?: number;
}

function Chooser({
  chosen,
  bests,
  onChoose,
}: {
  chosen: Required<Chosen>;
  /** By variant. */
  bests: number[];
  onChoose: (chosen: Chosen) => void;
}): JSX.Element {
  const { game } = chosen;
  return (
    <div class="chooser">
      <div class="segments">
        {GAME_NAMES.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === game}
            onClick={() => onChoose({ game: name })}
          >
            {named("game", name)}
          </button>
        ))}
      </div>
      <div class="best-list">
        {catalogue.games[game].variants.map((each, variant) => (
          <button
            key={variant}
            type="button"
            aria-pressed={variant === chosen.variant}
            onClick={() => onChoose({ game, variant })}
          >
            <span>{variantName(each)}</span>
            <strong>
              {each.versus ? (
                <Rating key={chosen} game={game} />
              ) : (
                formatBest(bests[variant] ?? 0, each.race)
              )}
            </strong>
          </button>
        ))}
      </div>
    </div>
  );
}

function chosenIn(query: URLSearchParams): Chosen {
  const game = query.get("game") ?? "";
  if (!isGameName(game)) {
    return {};
  }
  const variant = Number(query.get("variant") ?? Number.NaN);
  return variant in catalogue.games[game].variants ? { game, variant } : { game };
}

/** Null until it is first loaded. The function loads it again. */
function useHistory(chosen: Chosen, count: number): [ModeHistory | null, () => void] {
  const [loaded, setLoaded] = useState<ModeHistory | null>(null);
  const [loads, setLoads] = useState(0);
  useLayoutEffect(() => {
    let isWanted = true;
    void modeHistory(count, chosen.game, chosen.variant).then((it) => isWanted && setLoaded(it));
    return () => {
      isWanted = false;
    };
  }, [chosen, count, loads]);
  return [loaded, () => setLoads((before) => before + 1)];
}

export function HistoryScreen({ query }: { query: URLSearchParams }): JSX.Element {
  const [place] = useState(() => takePlace(chosenIn(query)));
  const [chosen, setChosen] = useState<Chosen>(() => place ?? chosenIn(query));
  const paging = usePaging(PAGE, place?.count);
  const [loaded, reload] = useHistory(chosen, paging.count);
  // The mode stays on show when its last game is deleted.
  const outcome = useOutcome(() => (loaded ? choose(loaded) : reload()));
  useEdges((edge) => edge.down && steerMenu(edge.code));
  useLayoutEffect(() => {
    if (query.has("export")) {
      history.replaceState(null, "", "#/history");
      void exportFile().then(outcome.tell);
    }
  }, []);
  useLayoutEffect(() => {
    if (place && loaded) {
      scrollToPlace(place);
    }
  }, [loaded === null]);
  const choose = ({ game, variant }: Chosen): void => {
    setChosen({ game, variant });
    history.replaceState(null, "", `#/history?game=${game}&variant=${variant ?? "latest"}`);
  };

  const { variants } = catalogue.games[loaded?.game ?? "stones"];
  const variant = variants[loaded?.variant ?? 0] ?? variants[0];
  return (
    <div class="screen history">
      <Bar title={t("history")} />
      {loaded && (
        <main>
          <Chooser
            chosen={loaded}
            bests={variants.map((_, index) => bestOf(loaded.game, index))}
            onChoose={(next) => {
              paging.reset();
              choose(next);
            }}
          />
          <section class="past" onClickCapture={() => keepPlace(loaded, paging.count)}>
            {!loaded.is_whole && <p class="plot about">{t("history.unread")}</p>}
            {loaded.is_whole && variant.versus && <Records key={loaded} game={loaded.game} />}
            {loaded.is_whole && !variant.versus && <Plot history={loaded} isRace={variant.race} />}
            <div class="rows">
              <InProgress game={loaded.game} variant={loaded.variant} />
              <ol onClickCapture={ignoreDoubleClick}>
                {loaded.rows.map((game) => (
                  <Row
                    key={game.id}
                    game={game}
                    isRace={variant.race}
                    onDelete={() => outcome.delete(deletePastGame(game.id))}
                  />
                ))}
              </ol>
              {paging.button(loaded.total)}
            </div>
          </section>
          <footer>
            <Transfer tell={outcome.tell} onImported={reload} />
            <DeletionMenu
              game={loaded.game}
              variant={loaded.variant}
              mode={`${named("game", loaded.game)} ${variantName(variant)}`}
              isOpen={query.has("delete")}
              outcome={outcome}
            />
            {outcome.undoButton}
          </footer>
        </main>
      )}
      {outcome.toast}
    </div>
  );
}
