// The first game on a touch screen: a tip for each gesture, and then the choice of controls.
// See src/app/gesture_lesson.h.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { core, page } from "../core/core";
import { named, t } from "../i18n/text";
import { gesturesTaught, settings } from "../storage/settings";
import { hasTouchScreen } from "../ui/look";
import type { GameController } from "./game-controller";

interface Progress {
  state: "teaching" | "learned" | "ignored";
  gesture?: string;
}

export interface GestureLesson {
  /** The gesture to show. */
  tip?: string;
  /** The player is being asked which controls to keep. */
  isAsking: boolean;
}

export function useGestureLesson(game: GameController): GestureLesson {
  const { presenter } = game;
  const { session, status } = presenter;
  const taught = gesturesTaught[session.game];
  const isDue = taught?.value === false && hasTouchScreen.value && settings.gestures.value === "on";
  const [progress] = useState(() => {
    core.touch_begin_lesson(page, session.pointer);
    return isDue ? presenter.follow<Progress>((board) => core.touch_lesson(page, board)) : null;
  });
  const [isAsking, setAsking] = useState(false);
  const { state, gesture } = (isDue && progress?.value) || {};
  const { phase, piloted, counting_down } = status.value;
  useLayoutEffect(() => {
    if (state === "learned" || state === "ignored") {
      taught?.set(true);
    }
    if (state === "learned" && settings.pad.value === "auto") {
      game.pause();
      setAsking(true);
    }
  }, [state]);
  // Playing on is no answer, and leaves both.
  useLayoutEffect(() => setAsking((was) => was && phase === "paused"), [phase]);
  const isSteering = phase === "playing" && !piloted && !counting_down;
  return { tip: isSteering ? gesture : undefined, isAsking };
}

export function GestureTip({ gesture }: { gesture?: string }): JSX.Element {
  return (
    <div class="gesture-room" role="status">
      {gesture && (
        <p class="gesture-tip" key={gesture} data-gesture={gesture}>
          <span class="fingertip" />
          <span class="gesture-words">{named("gesture", gesture)}</span>
        </p>
      )}
    </div>
  );
}

const CONTROLS = [
  { name: "gestures", pad: "hidden", gestures: "on" },
  { name: "both", pad: "shown", gestures: "on" },
  { name: "pad", pad: "shown", gestures: "off" },
] as const;

export function ControlsCard({ game }: { game: GameController }): JSX.Element {
  const choose = ({ pad, gestures }: (typeof CONTROLS)[number]): void => {
    settings.pad.set(pad);
    settings.gestures.set(gestures);
    game.proceed();
  };
  return (
    <>
      <div class="heading">
        <h2 class="small">{t("controls.ask")}</h2>
        <p class="about">{t("controls.about")}</p>
      </div>
      <div class="choices">
        {CONTROLS.map((controls, index) => (
          <button
            key={controls.name}
            type="button"
            class={index === 0 ? "primary" : undefined}
            onClick={() => choose(controls)}
          >
            {named("controls", controls.name)}
          </button>
        ))}
      </div>
    </>
  );
}
