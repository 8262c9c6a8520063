// Where training starts: the day's plan, every way to train in one game, and the progress made.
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
import { ProgressSection } from "./progress";
import { type Skill, skillIn, todaysPlan } from "./standing";
import { TodaySteps } from "./steps";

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
    <section class="sheet trainers">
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

function Study({ game }: { game: GameName }): JSX.Element {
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
    </section>
  );
}

function Puzzles({ game, skill }: { game: GameName; skill: Skill }): JSX.Element {
  const link = `#/puzzles?game=${game}`;
  return (
    <section class="sheet puzzles">
      <h2>{t("puzzles")}</h2>
      <Row href={link} name={t("puzzles.rated")} about={t("puzzles.about.rated")}>
        {skill.puzzles > 0 && describeRating(skill)}
      </Row>
      <Row href={`${link}&mode=rush`} name={t("puzzles.rush")} about={t("puzzles.about.rush")}>
        {skill.best_rush > 0 && skill.best_rush}
      </Row>
      <h3>{t("progress.themes")}</h3>
      <div class="shapes themes">
        {skill.themes.map(({ theme, tries, solved, is_weakest }) => (
          <a key={theme} href={`${link}&theme=${theme}`}>
            {named("theme", theme)}
            {is_weakest && <span class="trend growing">{t("progress.weakest")}</span>}
            {tries > 0 && <small>{`${solved} / ${tries}`}</small>}
          </a>
        ))}
      </div>
    </section>
  );
}

interface Props {
  query: URLSearchParams;
  opensAtProgress?: boolean;
}

export function TrainScreen({ query, opensAtProgress = false }: Props): JSX.Element {
  const game = useMemo(() => gameIn(query), [query]);
  const { reviewed, isBusy } = useIdleReviews();
  const [plan, skill] = useMemo(() => [todaysPlan(game), skillIn(game)] as const, [game, reviewed]);
  useEdges((edge) => edge.down && steerMenu(edge.code));
  return (
    <div class="screen train">
      <Bar
        title={t("train")}
        tabs={<GameTabs game={game} link={(name) => `#/train?game=${name}`} />}
      />
      <main>
        <TodaySteps plan={plan} />
        <Puzzles game={game} skill={skill} />
        <Study game={game} />
        <Trainers game={game} skill={skill} />
        <ProgressSection game={game} skill={skill} isBusy={isBusy} isWanted={opensAtProgress} />
      </main>
    </div>
  );
}

export function ProgressScreen({ query }: Props): JSX.Element {
  return <TrainScreen query={query} opensAtProgress />;
}
