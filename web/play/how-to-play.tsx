import type { JSX } from "preact";
import type { GameName } from "../core/catalogue";
import { named, t } from "../i18n/text";
import { keyCaps } from "../input/key-names";
import { gesturesTaught } from "../storage/settings";

export function HowToPlay({ game }: { game: GameName }): JSX.Element {
  const keys = { away: keyCaps(game, "away", 1).join(), toward: keyCaps(game, "toward", 1).join() };
  // The first game teaches the gestures. After that, this is where to look them up.
  const isLessonDue = gesturesTaught[game]?.value === false;
  return (
    <div class="how-to-play">
      <h2>{t("how_to_play")}</h2>
      <ol>
        {["1", "2", "3"].map((step) => (
          <li key={step}>{named(`help.${game}`, step)}</li>
        ))}
      </ol>
      {game === "cube" && <p class="about for-keys">{t("help.cube.keys", keys)}</p>}
      {!isLessonDue && <p class="about for-touch">{named(`help.${game}`, "touch")}</p>}
    </div>
  );
}
