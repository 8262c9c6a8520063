// A planned line, as a row of steps that each show their moment on the board.
import type { JSX } from "preact";
import type { Presenter } from "../board/presenter";
import { t } from "../i18n/text";
import { MoveLabel } from "./move-label";

interface Props {
  presenter: Presenter;
  line: string[];
  step: number;
  onStep: (step: number) => void;
}

export function PlanLine({ presenter, line, step, onStep }: Props): JSX.Element {
  return (
    <fieldset class="plan-line" aria-label={t("coach.line")}>
      {[...line, null].map((move, index) => (
        <button
          key={index}
          type="button"
          aria-pressed={index === step}
          onClick={() => onStep(index)}
        >
          {move === null ? t("coach.result") : <MoveLabel presenter={presenter} move={move} />}
        </button>
      ))}
    </fieldset>
  );
}
