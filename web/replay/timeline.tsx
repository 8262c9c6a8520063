// The viewer's timeline and transport buttons.

import type { JSX } from "preact";
import { catalogue } from "../core/core";
import { formatNumber, formatTime, named, t } from "../i18n/text";
import { offerEdge } from "../input/edges";
import { IconButton } from "../ui/icons";
import type { Viewer } from "./viewer";

function Marks({ viewer }: { viewer: Viewer }): JSX.Element {
  const { marks, duration } = viewer.replay;
  const largest = Math.max(...marks.map(({ amount }) => amount), 1);
  return (
    <div class="marks">
      {marks.map(({ kind, amount, move, time }) => {
        const words = named("mark", kind, { amount, tile: formatNumber(2 ** amount) });
        return (
          <button
            key={move}
            type="button"
            tabIndex={-1}
            class={kind}
            title={words}
            aria-label={words}
            style={{ "--at": time / duration, "--height": amount > 0 ? amount / largest : 1 }}
            onClick={() => viewer.seekMove(move - 1)}
          />
        );
      })}
    </div>
  );
}

// The slider has the focus after a drag, and would keep these keys from the viewer.
function passKeyOn(event: KeyboardEvent): void {
  const { code, repeat, timeStamp: time } = event;
  const isChord = event.ctrlKey || event.metaKey || event.altKey;
  const isViewers = /^(Space|ArrowLeft|ArrowRight)$/.test(code) && !isChord;
  if (isViewers && offerEdge({ code, down: true, repeat, time })) {
    event.preventDefault();
  }
}

function Scrubber({ viewer }: { viewer: Viewer }): JSX.Element {
  const time = viewer.time.value;
  const move = viewer.move.value;
  const { duration, moves } = viewer.replay;
  const clock = `${formatTime(time, 0)} / ${formatTime(duration, 0)}`;
  return (
    <div class="amount">
      <input
        type="range"
        aria-label={t("replay.timeline")}
        aria-valuetext={clock}
        max={duration}
        step="any"
        value={time}
        style={{ "--filled": time / duration }}
        onInput={(event) => viewer.seek(event.currentTarget.valueAsNumber)}
        onKeyDown={passKeyOn}
      />
      <p class="about">
        <span>{clock}</span>
        <span>{t("moves_of", { moves: move, limit: moves })}</span>
      </p>
    </div>
  );
}

export function Timeline({ viewer }: { viewer: Viewer }): JSX.Element {
  const playing = viewer.playing.value;
  const speed = viewer.speed.value;
  return (
    <div class="timeline">
      <Marks viewer={viewer} />
      <Scrubber viewer={viewer} />
      <div class="transport">
        <IconButton icon="rewind" label={t("replay.step_back")} onClick={() => viewer.step(-1)} />
        <IconButton
          icon={playing ? "pause" : "play"}
          label={t(playing ? "pause" : "replay.play")}
          onClick={() => viewer.toggle()}
        />
        <IconButton icon="forward" label={t("replay.step_on")} onClick={() => viewer.step(1)} />
        <fieldset class="segments" aria-label={t("replay.speed")}>
          {catalogue.replay_speeds.map((each) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === speed}
              onClick={() => viewer.setSpeed(each)}
            >
              {`${{ 25: "¼", 50: "½" }[each] ?? each / 100}×`}
            </button>
          ))}
        </fieldset>
      </div>
    </div>
  );
}
