// The middle of the arena: the goal, the board, and what plays and rewinds it.
import type { JSX } from "preact";
import { AnyBoard } from "../board/any-board";
import type { CubeView } from "../board/cube-view";
import { HintStrip } from "../coach/hint-strip";
import { Stage as HintStage } from "../coach/hints";
import { t } from "../i18n/text";
import { IconButton } from "../ui/icons";
import { padShown } from "../ui/look";
import { BoardRoom } from "./board-room";
import { PaintCells, Painting } from "./painting";
import type { Practice } from "./practice";

function Toolbar({ practice }: { practice: Practice }): JSX.Element {
  const { can_undo, can_redo, can_reset, options } = practice.summary.value;
  const { game, info } = practice.session;
  const toggle = (name: "dealing" | "gravity" | "stepwise", label: string): JSX.Element => (
    <button
      type="button"
      class="switch"
      aria-pressed={options[name]}
      onClick={() => practice.setOptions({ [name]: !options[name] })}
    >
      {label}
    </button>
  );
  return (
    <div class="toolbar">
      <IconButton
        icon="undo"
        label={t("action.undo")}
        disabled={!can_undo}
        onClick={() => practice.command("undo")}
      />
      <IconButton
        icon="redo"
        label={t("redo")}
        disabled={!can_redo}
        onClick={() => practice.command("redo")}
      />
      <IconButton
        icon="rewind"
        label={t("reset")}
        disabled={!can_reset}
        onClick={() => practice.command("reset")}
      />
      <span class="spacer" />
      {toggle("dealing", t(info.real_time ? "option.dealing" : "option.new_tiles"))}
      {info.real_time && toggle("gravity", t("option.gravity"))}
      {game === "stones" && toggle("stepwise", t("option.stepwise"))}
    </div>
  );
}

interface Props {
  practice: Practice;
  view: CubeView;
  /** Above the board, whenever no hint is. */
  strip: JSX.Element;
  /** Given where the position may be edited. */
  painting?: { brush: number; onProblem: (problem: string) => void };
}

export function Stage({ practice, view, strip, painting }: Props): JSX.Element {
  const { presenter } = practice;
  const { options, variant, verdict } = practice.summary.value;
  const isHinting = practice.hints.state.value.stage !== HintStage.None;
  const editor = options.editing && painting && (
    <Painting practice={practice} {...painting}>
      <AnyBoard key={variant} presenter={presenter} view={view} flat legend={!padShown.value}>
        <PaintCells scene={presenter.scene} />
      </AnyBoard>
    </Painting>
  );
  return (
    <BoardRoom
      presenter={presenter}
      view={view}
      variant={variant}
      class={`${verdict === "lost" ? "over" : ""} ${editor ? "editing" : ""}`}
      strip={isHinting ? <HintStrip hints={practice.hints} /> : strip}
      editor={editor}
    >
      {painting && <Toolbar practice={practice} />}
    </BoardRoom>
  );
}
