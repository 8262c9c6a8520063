// Where training starts: the day's plan, and every way to train in one game.
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { GameName } from "../core/catalogue";
import { courseOf, drills } from "../core/profile";
import { named, t } from "../i18n/text";
import { useEdges } from "../input/edges";
import { steerMenu } from "../input/menu";
import { Bar } from "../ui/bar";
import { GameTabs } from "../ui/game-tabs";
import { ENDLESS_LINK } from "../ui/route";
import { useIdleReviews } from "./idle";
import { gameIn } from "./links";
import { describeRating, Level } from "./parts";
import { type Skill, skillIn, todaysPlan } from "./standing";
import { TodaySteps } from "./today";

interface RowProps {
  href: string;
  name: string;
  about: string;
  children?: ComponentChildren;
}

function Row({ href, name, about, children }: RowProps): JSX.Element {
  return (
    <a class="row" href={href}>
      <span class="name">
        {name}
        <small>{about}</small>
      </span>
      <span class="figure">{children}</span>
    </a>
  );
}

function Trainers({ game, skill }: { game: GameName; skill: Skill }): JSX.Element {
  const link = (name: string): string => `#/trainer?game=${game}&name=${name}`;
  const shapes = skill.trainers.filter(({ kind }) => kind === "shape");
  const others = skill.trainers.filter(({ kind }) => kind !== "shape");
  return (
    <section class="sheet">
      <h2>{t("trainers")}</h2>
      {game === "stones" && (
        <Row href={ENDLESS_LINK} name={t("endless")} about={t("endless.about")} />
      )}
      {others.map(({ name }) => (
        <Row
          key={name}
          href={link(name)}
          name={named("trainer", name)}
          about={named("trainer.about", name)}
        />
      ))}
      {skill.has_set_ups && (
        <Row
          href={`#/puzzles?game=${game}&mode=set-ups`}
          name={t("puzzles.set-ups")}
          about={t("puzzles.about.set-ups")}
        />
      )}
      {shapes.length > 0 && <h3>{named("trainer.shapes", game)}</h3>}
      <div class="shapes">
        {shapes.map(({ name, level }) => (
          <a key={name} href={link(name)}>
            {named("trainer", name)}
            <Level level={level} top={skill.top_level} />
          </a>
        ))}
      </div>
    </section>
  );
}

function Study({ game, skill }: { game: GameName; skill: Skill }): JSX.Element {
  const course = courseOf(game);
  const due = drills(game).length;
  return (
    <section class="sheet">
      <h2>{t("train.learn")}</h2>
      <Row href={`#/practice?game=${game}`} name={t("lessons")} about={t("train.about_lessons")}>
        {`${course.filter(({ done }) => done).length} / ${course.length}`}
      </Row>
      {due > 0 && (
        <Row
          href={`#/practice?game=${game}&drill`}
          name={t("drills")}
          about={t("train.about_drills")}
        >
          {due}
        </Row>
      )}
      <Row
        href={`#/progress?game=${game}`}
        name={t("progress")}
        about={
          skill.habits[0]
            ? t("train.costliest", { habit: named(`habit.${game}`, skill.habits[0].habit) })
            : t("train.about_progress")
        }
      />
    </section>
  );
}

export function TrainScreen({ query }: { query: URLSearchParams }): JSX.Element {
  const game = useMemo(() => gameIn(query), [query]);
  const { reviewed } = useIdleReviews();
  const [plan, skill] = useMemo(() => [todaysPlan(game), skillIn(game)] as const, [game, reviewed]);
  useEdges((edge) => edge.down && steerMenu(edge.code));
  return (
    <div class="screen train">
      <Bar
        title={t("train")}
        detail={<GameTabs game={game} link={(name) => `#/train?game=${name}`} />}
      />
      <main>
        <TodaySteps plan={plan} />
        <section class="sheet">
          <h2>{t("puzzles")}</h2>
          <Row
            href={`#/puzzles?game=${game}`}
            name={t("puzzles.rated")}
            about={t("puzzles.about.rated")}
          >
            {skill.puzzles > 0 && describeRating(skill)}
          </Row>
          <Row
            href={`#/puzzles?game=${game}&mode=rush`}
            name={t("puzzles.rush")}
            about={t("puzzles.about.rush")}
          >
            {skill.best_rush > 0 && skill.best_rush}
          </Row>
        </section>
        <Trainers game={game} skill={skill} />
        <Study game={game} skill={skill} />
      </main>
    </div>
  );
}
