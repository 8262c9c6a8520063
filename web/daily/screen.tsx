// The daily challenges: one seed for everyone in each game, by UTC date.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { GAME_NAMES, type GameName } from "../core/catalogue";
import { dailyChallenge, gamesInProgress } from "../core/profile";
import { formatNumber, named, t } from "../i18n/text";
import { useEdges } from "../input/edges";
import { steerMenu } from "../input/menu";
import { MedalRow } from "../training/medals";
import { Bar } from "../ui/bar";
import { continueLink } from "../ui/route";
import { CopyDailyResult, describeDay } from "./result";

// The date is looked at again and again, since a timer set for midnight stops during a sleep.
const DATE_CHECK_MS = 1000;
const MINUTE_MS = 60_000;

function useToday(): { date: string; minutesLeft: number } {
  const thisMinute = (): number => Math.floor(Date.now() / MINUTE_MS);
  const [minute, setMinute] = useState(thisMinute);
  useLayoutEffect(() => {
    const timer = setInterval(() => setMinute(thisMinute()), DATE_CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  const { date, closes_at } = dailyChallenge("cube", minute * MINUTE_MS);
  return { date, minutesLeft: closes_at / MINUTE_MS - minute };
}

function Challenge({ game, date }: { game: GameName; date: string }): JSX.Element {
  const { mode, result, played, streak, longest } = describeDay(game, date);
  const figures = { today: result, streak, longest };
  const unfinished = gamesInProgress().find(
    ({ request, parked }) => request.game === game && request.daily === date && !parked,
  );
  const link = `#/${game}?daily=${date}`;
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
      <MedalRow game={game} date={date} />
      <div class="choices">
        {unfinished && (
          <a class="button primary" href={continueLink(unfinished)}>
            {t("continue", { score: formatNumber(unfinished.score) })}
          </a>
        )}
        <a
          class={unfinished ? "button" : "button primary"}
          href={unfinished ? `${link}&new` : link}
        >
          {t(played || unfinished ? "daily.again" : "play")}
        </a>
        <CopyDailyResult game={game} date={date} />
      </div>
    </section>
  );
}

export function DailyScreen(): JSX.Element {
  const { date, minutesLeft } = useToday();
  useEdges((edge) => edge.down && steerMenu(edge.code));
  return (
    <div class="screen daily">
      <Bar title={t("daily")} detail={<p class="about detail">{date}</p>} />
      <main>
        <p class="about">{`${t("daily.about")} ${t("medals.about")}`}</p>
        <div class="challenges">
          {GAME_NAMES.map((game) => (
            <Challenge key={game} game={game} date={date} />
          ))}
        </div>
        <p class="about">
          {t("daily.next", { hours: Math.floor(minutesLeft / 60), minutes: minutesLeft % 60 })}
        </p>
      </main>
    </div>
  );
}
