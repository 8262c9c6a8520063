// The screen of puzzles or of a trainer: a board with a strip above it, and figures beside it.
import { computed, type ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { CubeView } from "../board/cube-view";
import { followHandling } from "../board/handling";
import { Presenter } from "../board/presenter";
import { expose } from "../board/script-interface";
import type { Pointer } from "../core/binding";
import { type CoreError, core, type OrError, parse } from "../core/core";
import type { Opened } from "../core/session";
import { describeError, t } from "../i18n/text";
import { useEdges } from "../input/edges";
import { steerMenu } from "../input/menu";
import { useGameKeys } from "../play/controls";
import { BoardRoom, focusBoard, handBackKeys } from "../practice/board-room";
import type { ArenaSummary } from "../practice/practice";
import { SettingsButton } from "../settings/button";
import { Bar, MuteButton } from "../ui/bar";
import { IconButton, KeyHint } from "../ui/icons";
import { Refusal } from "../ui/refusal";

type Command = "proceed" | "undo" | "restart" | "hint";

/** The core's functions for one kind of controller. */
interface Calls {
  state: (board: Pointer) => string | null;
  command: (board: Pointer, command: string, now: number) => void;
}

export class Exercise<State> {
  readonly presenter: Presenter;
  readonly summary: ReadonlySignal<ArenaSummary>;
  readonly state: ReadonlySignal<State>;

  constructor(
    opened: Opened,
    private readonly calls: Calls,
  ) {
    this.presenter = new Presenter(opened);
    this.summary = this.presenter.follow(core.exercise_summary);
    this.state = this.presenter.follow(calls.state);
    // The boards are laid out from the picture, before the next frame.
    const variant = computed(() => this.summary.value.variant);
    this.presenter.onClose(variant.subscribe(() => this.presenter.drawScene()));
    followHandling(this.presenter);
  }

  command(command: Command): void {
    this.presenter.send(this.calls.command, command, performance.now());
  }
}

/** Opens it for as long as the screen is up. */
export function useExercise<State>(
  open: () => string | null,
  calls: Calls,
): Exercise<State> | CoreError {
  const [exercise] = useState(() => {
    const opened = parse<OrError<Opened>>(open());
    return opened.error ?? new Exercise<State>(opened, calls);
  });
  useLayoutEffect(() => {
    if (!(exercise instanceof Exercise)) {
      return undefined;
    }
    const hide = expose(exercise.presenter, () => null);
    return () => {
      hide();
      exercise.presenter.close();
    };
  }, [exercise]);
  return exercise;
}

export function Refused({ title, error }: { title: string; error: CoreError }): JSX.Element {
  return <Refusal title={title} cause={describeError(error)} href="#/train" label={t("train")} />;
}

/** What Enter does. */
export function Proceed({ label, onClick }: { label: string; onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="primary" onClick={onClick}>
      {label}
      <KeyHint name="Enter" />
    </button>
  );
}

function useExerciseKeys(exercise: Exercise<unknown>, view: CubeView): void {
  const sendToGame = useGameKeys(exercise.presenter, {
    ...view.commands,
    undo: () => exercise.command("undo"),
    restart: () => exercise.command("restart"),
    hint: () => exercise.command("hint"),
  });
  useEdges((edge) => {
    const isOnControl = document.activeElement?.matches("a, button, select") ?? false;
    const isAside = document.activeElement?.closest("aside, .bar") != null;
    if (edge.down && (edge.code === "Escape" || edge.code === "Pad9")) {
      (isAside ? focusBoard : () => document.querySelector<HTMLElement>(".bar a")?.focus())();
      return true;
    }
    if (edge.down && isAside) {
      return steerMenu(edge.code);
    }
    const next = document.querySelector<HTMLElement>(".goal-strip .primary");
    const confirms = edge.down && !edge.repeat && /^(Enter|NumpadEnter|Pad0)$/.test(edge.code);
    if (next && confirms && !isOnControl) {
      next.click();
      return true;
    }
    return sendToGame(edge);
  });
}

interface Props {
  exercise: Exercise<unknown>;
  title: string;
  tabs?: ComponentChildren;
  strip: JSX.Element;
  /** Under the board, in place of the buttons that move. */
  answers?: JSX.Element;
  children: ComponentChildren;
}

export function ExerciseScreen(props: Props): JSX.Element {
  const { exercise, title, tabs, strip, answers, children } = props;
  const { presenter } = exercise;
  const { game } = presenter.session;
  const view = useMemo(() => new CubeView(presenter), [presenter]);
  const [isUnfolded, setUnfolded] = useState(false);
  useExerciseKeys(exercise, view);
  useLayoutEffect(focusBoard, []);
  return (
    <div class={`screen practice exercise ${game}`} onClickCapture={handBackKeys}>
      <Bar title={title} tabs={tabs} back={`#/train?game=${game}`}>
        <span class="unfolder">
          <IconButton
            icon="help"
            label={t("exercise.about")}
            pressed={isUnfolded}
            onClick={() => setUnfolded(!isUnfolded)}
          />
        </span>
        <MuteButton />
        <SettingsButton tab={game} />
      </Bar>
      <main>
        <BoardRoom
          presenter={presenter}
          view={view}
          variant={exercise.summary.value.variant}
          strip={strip}
          moves={answers}
        />
        <aside class={isUnfolded ? "sheet unfolded" : "sheet"}>{children}</aside>
      </main>
    </div>
  );
}
