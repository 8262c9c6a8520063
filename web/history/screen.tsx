// Past games, personal bests and progress, by mode.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { GAME_NAMES, type GameName, isGameName } from "../core/catalogue";
import { catalogue } from "../core/core";
import { bestOf } from "../core/profile";
import { formatBest, formatNumber, formatTime, language, named, t } from "../i18n/text";
import { useEdges } from "../input/edges";
import { steerMenu } from "../input/menu";
import { pastReplayLink } from "../replay/source";
import { Bar } from "../ui/bar";
import { Icon } from "../ui/icons";
import { variantName } from "../ui/modes";
import { type PastGame, pastGames } from "./past-games";
import { Plot } from "./plot";
import { Transfer } from "./transfer";

function Row({ game, isRace }: { game: PastGame; isRace: boolean }): JSX.Element {
  const when = new Date(game.playedAt).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const notes = [
    game.is_best && t("stat.best"),
    game.date && t("daily.short"),
    !game.over && t("history.unfinished"),
    !game.ranked && t("unranked"),
  ];
  const time = catalogue.games[game.game].real_time ? ` · ${formatTime(game.time, 0)}` : "";
  return (
    <li>
      <a href={pastReplayLink(game.id)} class={game.is_best ? "watch best" : "watch"}>
        <strong>
          {isRace && game.record > 0 ? formatTime(game.record, 2) : formatNumber(game.score)}
        </strong>
        <span class="tags">{notes.filter(Boolean).join(" · ")}</span>
        <span class="about">{`${when} · ${t("moves_made", { moves: game.moves })}${time}`}</span>
        <Icon name="play" />
      </a>
      <a class="button" href={pastReplayLink(game.id, "review")}>
        {t("review")}
      </a>
    </li>
  );
}

interface Chosen {
  game: GameName;
  variant: number;
}

function Chooser({
  chosen,
  bests,
  onChoose,
}: {
  chosen: Chosen;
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
            onClick={() => onChoose({ game: name, variant: 0 })}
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
            <strong>{formatBest(bests[variant] ?? 0, each.race)}</strong>
          </button>
        ))}
      </div>
    </div>
  );
}

export function HistoryScreen({ query }: { query: URLSearchParams }): JSX.Element {
  const asked = query.get("game") ?? "";
  const [all, setAll] = useState<PastGame[]>([]);
  const [picked, setPicked] = useState<Chosen | null>(
    isGameName(asked) ? { game: asked, variant: 0 } : null,
  );
  const load = (): void => void pastGames().then(setAll);
  useLayoutEffect(load, []);
  useEdges((edge) => edge.down && steerMenu(edge.code));

  const chosen = picked ?? all[0] ?? { game: "stones", variant: 0 };
  const games = all.filter(
    ({ game, variant }) => game === chosen.game && variant === chosen.variant,
  );
  const isRace = catalogue.games[chosen.game].variants[chosen.variant]?.race ?? false;
  const records = catalogue.games[chosen.game].variants.map((_, index) =>
    bestOf(chosen.game, index),
  );
  return (
    <div class="screen history">
      <Bar title={t("history")} />
      <main>
        <Chooser chosen={chosen} bests={records} onChoose={setPicked} />
        <section class="past">
          <Plot games={games} isRace={isRace} />
          <ol>
            {games.map((game) => (
              <Row key={game.id} game={game} isRace={isRace} />
            ))}
          </ol>
        </section>
        <footer>
          <Transfer onImported={load} />
          <p class="about">{t("history.kept", { games: catalogue.games_kept })}</p>
        </footer>
      </main>
    </div>
  );
}
