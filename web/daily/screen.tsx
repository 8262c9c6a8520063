// The daily challenges: one seed for everyone in each game, by UTC date.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { GAME_NAMES, type GameName } from "../core/catalogue";
import { dailyChallenge } from "../core/profile";
import { named, t } from "../i18n/text";
import { useEdges } from "../input/edges";
import { steerMenu } from "../input/menu";
import { Bar } from "../ui/bar";
import { CopyDailyResult, describeDay } from "./result";

// The date is looked at again and again, since a timer set for midnight stops during a sleep.
const DATE_CHECK_MS = 1000;

function useToday(): string {
  const today = (): string => dailyChallenge("cube", Date.now()).date;
  const [date, setDate] = useState(today);
  useLayoutEffect(() => {
    const timer = setInterval(() => setDate(today()), DATE_CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  return date;
}

function Challenge({ game, date }: { game: GameName; date: string }): JSX.Element {
  const { mode, result, played, streak, longest } = describeDay(game, date);
  const figures = { today: result, streak, longest };
  return (
    <section class="card">
      <div>
        <h2>{named("game", game)}</h2>
        <p class="about">{mode}</p>
      </div>
      <dl class="statistics">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{named("daily", name)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div class="choices">
        <a class="button primary" href={`#/${game}?daily=${date}`}>
          {t(played ? "daily.again" : "play")}
        </a>
        <CopyDailyResult game={game} date={date} />
      </div>
    </section>
  );
}

export function DailyScreen(): JSX.Element {
  const date = useToday();
  useEdges((edge) => edge.down && steerMenu(edge.code));
  return (
    <div class="screen daily">
      <Bar title={t("daily")} detail={<p class="about detail">{date}</p>} />
      <main>
        <p class="about">{t("daily.about")}</p>
        <div class="challenges">
          {GAME_NAMES.map((game) => (
            <Challenge key={game} game={game} date={date} />
          ))}
        </div>
      </main>
    </div>
  );
}
