// The coach's place in a real game: a hint, or its own play while it is watched.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { PACES, type PaceName, watchingPace } from "../coach/autoplay";
import { HintStrip } from "../coach/hint-strip";
import { Stage } from "../coach/hints";
import { MoveLabel } from "../coach/move-label";
import { describeReasons, named, t } from "../i18n/text";
import { Icon } from "../ui/icons";
import type { GameController } from "./game-controller";

function WatchStrip({ game }: { game: GameController }): JSX.Element {
  const choice = game.pilot.choice.value;
  const pace = watchingPace.value;
  // Faster than this, nobody could read it.
  const explains = choice && (pace === "slow" || pace === "steady");
  return (
    <div class="coach-strip watching">
      <Icon name="eye" />
      <p class="coach-words">
        {explains && <MoveLabel presenter={game.presenter} move={choice.move} />}{" "}
        {explains ? describeReasons(choice.reasons.slice(0, 1)) : t("coach.playing")}
      </p>
      <fieldset class="segments" aria-label={t("replay.speed")}>
        {(Object.keys(PACES) as PaceName[]).map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === pace}
            onClick={() => watchingPace.set(name)}
          >
            {named("pace", name)}
          </button>
        ))}
      </fieldset>
      <button type="button" class="primary" onClick={() => game.setPiloted(false)}>
        {t("coach.take_over")}
      </button>
    </div>
  );
}

function RestingStrip({ game }: { game: GameController }): JSX.Element {
  return (
    <div class="coach-strip resting">
      <p class="coach-words about">{t("coach.assisted")}</p>
      <button type="button" onClick={() => game.setPiloted(true)}>
        <Icon name="eye" />
        {t("coach.hand_over")}
      </button>
    </div>
  );
}

export function CoachBesideGame({ game }: { game: GameController }): JSX.Element | null {
  const { session, status } = game.presenter;
  const { piloted, phase } = status.value;
  const isHinting = game.hints.stage.value !== Stage.None;
  // Once the coach has spoken it keeps its room, so that the board does not jump at each move.
  const helped = useRef(new WeakSet<object>()).current;
  if (piloted || isHinting) {
    helped.add(session);
  }
  if (!helped.has(session)) {
    return null;
  }
  const strip = piloted ? <WatchStrip game={game} /> : <RestingStrip game={game} />;
  return (
    <aside class="coach-room" aria-label={t("coach")}>
      {phase === "playing" && (isHinting && !piloted ? <HintStrip hints={game.hints} /> : strip)}
    </aside>
  );
}
