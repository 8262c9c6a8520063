// The card before a match: the game, the opponent and the length.
import type { JSX } from "preact";
import { type Button, SIDES, type Side, VERSUS_GAMES, type VersusGame } from "../core/catalogue";
import { named, t } from "../i18n/text";
import { actionsOf } from "../input/bindings";
import { keyCaps } from "../input/key-names";
import { settingsSide, settingsTab } from "../settings/place";
import { Icon, IconButton, KeyHint } from "../ui/icons";
import { joinedPads, swapPads } from "./controls";
import { Emblem } from "./emblem";
import type { Match, MatchRequest } from "./match";
import { levelOf, rivalName } from "./players";
import type { Standings } from "./standings";

const MOST_WINS = 7;

export interface CardProps {
  match: Match;
  standings: Standings;
  /** Opens another match, which differs in these ways. */
  onChoose: (change: Partial<MatchRequest>) => void;
}

function Rivals({ match, standings, onChoose }: CardProps): JSX.Element {
  const { game } = match;
  const { against } = match.status.value;
  const chosen = standings.rivals[levelOf(against) - 1];
  return (
    <div class="opponent">
      <fieldset class="rivals" aria-label={t("versus.against")}>
        {standings.rivals.map(({ level, won }) => (
          <button
            key={level}
            type="button"
            class={level === standings.suggested ? "suggested" : ""}
            aria-pressed={level === chosen?.level}
            aria-label={`${t("versus.level", { level })} ${rivalName(game, level)}`}
            title={rivalName(game, level)}
            onClick={() => onChoose({ against: `level:${level}` })}
          >
            <Emblem game={game} player={`level:${level}`} />
            <small>
              {level}
              {won > 0 && <Icon name="tick" />}
            </small>
          </button>
        ))}
      </fieldset>
      {chosen && (
        <div class="profile" aria-live="polite">
          <h2>
            {rivalName(game, chosen.level)}
            {chosen.level === standings.suggested && <mark>{t("versus.suggested")}</mark>}
          </h2>
          <p>{named(`rival.${game}.${chosen.level}`, "style")}</p>
          <p class="about">
            {`${t("versus.rating")} ${chosen.rating} · ${t("versus.record", { ...chosen })}`}
          </p>
        </div>
      )}
    </div>
  );
}

function SeatKeys({ match, side }: { match: Match; side: Side }): JSX.Element {
  const keyset = match.keyset(side);
  const pad = joinedPads.value[side];
  const openSettings = (): void => {
    settingsSide.value = side;
    settingsTab.value = match.game;
  };
  return (
    <section class={`seat ${side}`}>
      <h2>
        {t(`versus.player.${side}`)}
        <IconButton icon="settings" label={t("versus.controls")} onClick={openSettings} />
      </h2>
      <ul>
        {(actionsOf(keyset) as Button[]).map((button) => (
          <li key={button} title={named(`action.${match.game}`, button)}>
            <Icon name={button} />
            <span class="unseen">{named(`action.${match.game}`, button)}</span>
            <kbd>{keyCaps(keyset, button, 1)[0] ?? "–"}</kbd>
          </li>
        ))}
      </ul>
      {pad !== undefined && (
        <button type="button" class="quiet" title={t("versus.swap_pads")} onClick={swapPads}>
          {t("versus.gamepad", { number: pad + 1 })}
          <Icon name="hold" />
        </button>
      )}
    </section>
  );
}

function Seats({ match }: { match: Match }): JSX.Element {
  return (
    <div class="opponent">
      <div class="seats">
        {SIDES.map((side) => (
          <SeatKeys key={side} match={match} side={side} />
        ))}
      </div>
      <p class="about">{t("versus.local_about")}</p>
    </div>
  );
}

interface PickerProps<T> {
  onPick: (choice: T) => void;
}

export function GamePicker({
  game,
  onPick,
}: PickerProps<VersusGame> & { game: VersusGame }): JSX.Element {
  return (
    <fieldset class="segments" aria-label={t("game")}>
      {VERSUS_GAMES.map((each) => (
        <button key={each} type="button" aria-pressed={each === game} onClick={() => onPick(each)}>
          {named("game", each)}
        </button>
      ))}
    </fieldset>
  );
}

export function Length({ wins, onPick }: PickerProps<number> & { wins: number }): JSX.Element {
  const step = (by: number): void => onPick(((wins - 1 + by + MOST_WINS) % MOST_WINS) + 1);
  return (
    <div class="level-picker length">
      <IconButton icon="minus" label={t("versus.fewer_wins")} onClick={() => step(-1)} />
      <output>{t("versus.first_to", { wins })}</output>
      <IconButton icon="plus" label={t("versus.more_wins")} onClick={() => step(1)} />
    </div>
  );
}

export function Lobby(props: CardProps & { onStart: () => void }): JSX.Element {
  const { match, standings, onChoose, onStart } = props;
  const { isLocal } = match;
  return (
    <div class="lobby">
      <div class="kinds">
        <GamePicker
          game={match.game}
          onPick={(game) => onChoose({ game, against: isLocal ? "local" : "" })}
        />
        <fieldset class="segments" aria-label={t("versus.against")}>
          <button type="button" aria-pressed={!isLocal} onClick={() => onChoose({ against: "" })}>
            {t("versus.computer")}
          </button>
          <button
            type="button"
            aria-pressed={isLocal}
            onClick={() => onChoose({ against: "local" })}
          >
            {t("versus.local")}
          </button>
          <button type="button" onClick={() => onChoose({ against: "online" })}>
            {t("online")}
          </button>
        </fieldset>
        <p class="about">{t(`versus.about.${match.game}`)}</p>
      </div>
      {isLocal ? <Seats match={match} /> : <Rivals {...props} />}
      <div class="terms">
        <Length
          wins={match.status.value.wins}
          onPick={(wins) => onChoose({ wins: String(wins) })}
        />
        {!isLocal && standings.matches > 0 && (
          <p class="about">{t("versus.your_rating", { rating: standings.rating })}</p>
        )}
      </div>
      <button type="button" class="primary" onClick={onStart}>
        {t(match.phase.value === "paused" ? "resume" : "start")}
        <KeyHint name="Enter" />
      </button>
    </div>
  );
}
