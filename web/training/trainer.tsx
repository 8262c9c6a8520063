// A trainer, round after round. See src/hosts/wasm/screens/trainers.c.
import type { JSX } from "preact";
import type { Keystroke } from "../coach/answers";
import { core, page } from "../core/core";
import { formatNumber, named, t } from "../i18n/text";
import { useEdges } from "../input/edges";
import { Icon, IconButton, KeyHint } from "../ui/icons";
import { describeKeys } from "../ui/keystrokes";
import { Exercise, ExerciseScreen, Proceed, Refused, useExercise } from "./exercise";
import { Level } from "./parts";
import type { TrainerKind } from "./standing";

interface TrainerState {
  name: string;
  kind: TrainerKind;
  state: "open" | "right" | "wrong";
  fault: string | null;
  /** The fewest, in finesse. */
  keys: Keystroke[];
  /** That a question is about. */
  move: string;
  is_mirrored: boolean;
  is_faded: boolean;
  level: number;
  top_level: number;
  run: number;
  rounds: number;
  right: number;
  choices: { tile: number; is_chosen: boolean; is_right?: boolean }[];
}

type Training = Exercise<TrainerState>;

function Task({ training }: { training: Training }): JSX.Element {
  const { kind, name, move, is_mirrored } = training.state.value;
  const { game } = training.presenter.session;
  const button = training.presenter.status.value.move_buttons[move];
  if (kind === "question" && button) {
    return (
      <span class="condition">
        <Icon name={button} />
        {t("trainer.task.question", { direction: named("action.cube", button) })}
      </span>
    );
  }
  return (
    <>
      <span class="condition">
        <Icon name="target" />
        {named("trainer.task", kind, { name: named("trainer", name) })}
      </span>
      {kind === "shape" && game === "stones" && <span class="rule">{t("trainer.letters")}</span>}
      {is_mirrored && <span class="rule">{t("trainer.mirrored")}</span>}
    </>
  );
}

function Strip({ training }: { training: Training }): JSX.Element {
  const { kind, state, fault, keys, is_faded } = training.state.value;
  const tone = { open: "", right: "solved", wrong: "problem" }[state];
  const asks = kind === "question";
  const onward = { open: asks && "slide", right: false, wrong: asks ? "next" : "back" }[state];
  return (
    <div class={`goal-strip ${tone}`}>
      <p role="status">
        {state === "open" && <Task training={training} />}
        {state === "right" && <strong>{named("trainer.right", kind)}</strong>}
        {state === "wrong" && <strong>{named("trainer.fault", fault ?? "")}</strong>}
        {state === "wrong" && kind === "keys" && (
          <span>{keys.length > 0 ? describeKeys(keys) : t("review.no_keys")}</span>
        )}
      </p>
      {state === "open" && kind === "shape" && is_faded && (
        <IconButton
          icon="eye"
          label={t("trainer.guide")}
          onClick={() => training.command("hint")}
        />
      )}
      {state === "wrong" && asks && (
        <IconButton
          icon="undo"
          label={t("trainer.again")}
          onClick={() => training.command("undo")}
        />
      )}
      {state !== "right" && kind === "shape" && (
        <IconButton
          icon="forward"
          label={t("new_deal")}
          onClick={() => training.command("restart")}
        />
      )}
      {typeof onward === "string" && (
        <Proceed
          label={named("trainer.proceed", onward)}
          onClick={() => training.command("proceed")}
        />
      )}
    </div>
  );
}

function Choices({ training }: { training: Training }): JSX.Element {
  const { choices } = training.state.value;
  const choose = (index: number): void =>
    training.presenter.send(core.trainer_choose, index, performance.now());
  return (
    <fieldset class="move-buttons tile-choices" aria-label={t("trainer.choices")}>
      {choices.map(({ tile, is_chosen, is_right }, index) => (
        <button
          key={tile}
          type="button"
          class={is_right ? "merges" : ""}
          aria-pressed={is_chosen}
          onClick={() => choose(index)}
        >
          <strong>
            {is_right && <Icon name="tick" />}
            {formatNumber(tile)}
          </strong>
          <KeyHint name={String(index + 1)} />
        </button>
      ))}
    </fieldset>
  );
}

function Drilling({ training }: { training: Training }): JSX.Element {
  const { name, kind, level, top_level, run, rounds, right } = training.state.value;
  const screen = (
    <ExerciseScreen
      exercise={training}
      title={named("trainer", name)}
      strip={<Strip training={training} />}
      answers={kind === "question" ? <Choices training={training} /> : undefined}
    >
      <p class="figure">
        <small>{t("trainer.run")}</small>
        {run}
      </p>
      <p class="figure">
        <small>{t("trainer.right")}</small>
        {`${right} / ${rounds}`}
      </p>
      {kind !== "keys" && (
        <p class="figure">
          <small>{t("trainer.learned")}</small>
          <Level level={level} top={top_level} />
        </p>
      )}
      <p class="roomy">{named("trainer.about", name)}</p>
      <p class="roomy about">{named("trainer.how", kind)}</p>
    </ExerciseScreen>
  );
  // It listens after the screen does, so the digits are its own whatever they are bound to.
  useEdges(({ code, down, repeat }) => {
    const digit = kind === "question" && down && /^(?:Digit|Numpad)([1-9])$/.exec(code);
    if (digit && !repeat) {
      training.presenter.send(core.trainer_choose, Number(digit[1]) - 1, performance.now());
    }
    return Boolean(digit);
  });
  return screen;
}

export function TrainerScreen({ query }: { query: URLSearchParams }): JSX.Element {
  const training = useExercise<TrainerState>(
    () =>
      core.trainer_open(page, query.get("game") ?? "", query.get("name") ?? "", performance.now()),
    { state: core.trainer_state, command: core.trainer_command },
  );
  return training instanceof Exercise ? (
    <Drilling training={training} />
  ) : (
    <Refused title={t("trainer")} error={training} />
  );
}
