// The figures beside a board.
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { formatBest, formatNumber, formatTime, named, t } from "../i18n/text";
import type { GameController } from "../play/game-controller";
import { type Presenter, usePainter } from "./presenter";

const IN_HUNDREDTHS = ["pace", "keys_a_piece", "attack_rate"];

export function formatGauge(name: string, value: number): string {
  return IN_HUNDREDTHS.includes(name) ? (value / 100).toFixed(2) : formatNumber(value);
}

interface PanelProps {
  name: string;
  note?: string;
  children: ComponentChildren;
}

export function Panel({ name, note, children }: PanelProps): JSX.Element {
  return (
    <section class={`panel ${name}`}>
      <h2>{named("stat", name)}</h2>
      {children}
      {note && <p class="note">{note}</p>}
    </section>
  );
}

interface GaugeProps {
  presenter: Presenter;
  name: string;
  note?: string;
}

export function Gauge({ presenter, name, note }: GaugeProps): JSX.Element {
  return <Figure name={name} value={presenter.status.value.gauges[name]} note={note} />;
}

/** Nothing, in a mode that has no such figure. */
export function Figure({
  name,
  value,
  note,
}: {
  name: string;
  value?: number;
  note?: string;
}): JSX.Element | null {
  if (value === undefined) {
    return null;
  }
  const text = formatGauge(name, value);
  return (
    <Panel name={name} note={note}>
      <p class="figure" style={{ "--digits": text.length }}>
        {text}
      </p>
    </Panel>
  );
}

export function bestNote(game: GameController): string {
  const { best: record, earned } = game.state.value;
  const best = formatBest(record, game.presenter.session.variant.race);
  if (earned > 0) {
    return t("history.counted", { score: formatNumber(earned) });
  }
  return game.presenter.status.value.ranked ? `${t("stat.best")} ${best}` : t("unranked");
}

/** Written straight to the page each frame, since nothing else changes that often. */
export function Clock({ presenter, note }: { presenter: Presenter; note?: string }): JSX.Element {
  const figure = useRef<HTMLParagraphElement>(null);
  usePainter(
    presenter,
    () => () => {
      const text = formatTime(presenter.session.clock(), 1);
      if (figure.current && figure.current.textContent !== text) {
        figure.current.textContent = text;
      }
    },
    [],
  );
  return (
    <Panel name={presenter.session.variant.timed ? "time_left" : "time"} note={note}>
      <p class="figure" style={{ "--digits": 6 }} ref={figure} />
    </Panel>
  );
}
