// The coach's place in a real game: a hint, or its own play while it is watched.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { HintStrip } from "../coach/hint-strip";
import { Stage } from "../coach/hints";
import { MoveLabel } from "../coach/move-label";
import { catalogue } from "../core/core";
import { describeReasons, named, t } from "../i18n/text";
import { Icon } from "../ui/icons";
import { type GameController, watchingPace } from "./game-controller";

function WatchStrip({ game }: { game: GameController }): JSX.Element {
  const { choice } = game.state.value;
  const pace = watchingPace();
  return (
    <div class="coach-strip watching">
      <Icon name="eye" />
      <p class="coach-words">
        {choice && <MoveLabel presenter={game.presenter} move={choice.move} />}{" "}
        {choice ? describeReasons(choice.reasons.slice(0, 1)) : t("coach.playing")}
      </p>
      <fieldset class="segments" aria-label={t("replay.speed")}>
        {catalogue.paces.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === pace.value}
            onClick={() => pace.set(name)}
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
  const { piloted, phase } = game.presenter.status.value;
  const { serial } = game.state.value;
  const isHinting = game.hints.state.value.stage !== Stage.None;
  // Once the coach has spoken it keeps its room, so that the board does not jump at each move.
  const helped = useRef(0);
  if (piloted || isHinting) {
    helped.current = serial;
  }
  if (helped.current !== serial) {
    return null;
  }
  const strip = piloted ? <WatchStrip game={game} /> : <RestingStrip game={game} />;
  const isAdvising = phase === "playing" && (piloted || isHinting);
  return (
    <aside class={isAdvising ? "coach-room advising" : "coach-room"} aria-label={t("coach")}>
      {phase === "playing" && (isHinting && !piloted ? <HintStrip hints={game.hints} /> : strip)}
    </aside>
  );
}
